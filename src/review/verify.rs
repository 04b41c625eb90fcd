//! Whether a record's rolls and draws are the ones that its seed deals.

use skerry_engine::{Played, Record, RecordError};

use crate::redeal::{check, redeal};

/// What dealing a game again from its seed showed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The record has no seed, or only one that took over after its last move.
    NoSeed,
    /// Every outcome that the seed could have dealt is the seed's.
    Matches {
        /// How many rolls and draws were compared.
        outcomes: usize,
        /// How many moves came before the seed took over, and so could not be checked.
        unchecked: usize,
    },
    /// An outcome is not the seed's.
    Differs {
        /// The first such move, counted from 1.
        number: usize,
        /// That move in the record.
        written: String,
        /// That move as the seed deals it.
        dealt: String,
    },
}

/// Deals every roll and draw again from the seed.
///
/// An altered roll often makes a later move illegal, so a difference is reported ahead of any error that follows it.
pub fn verify(record: &Record) -> Result<Verdict, RecordError> {
    let (mut number, mut outcomes, mut difference) = (0, 0, None);
    redeal(record, &mut |board, written, dealt| {
        number += 1;
        if dealt.is_some() && written.outcome.is_some() && difference.is_none() {
            outcomes += 1;
            if written.outcome != dealt {
                let dealt = Played { outcome: dealt, ..written }.write(board);
                difference = Some(Verdict::Differs { number, written: written.write(board), dealt });
            }
        }
    });
    if let Some(difference) = difference {
        return Ok(difference);
    }
    check(record.clone())?;
    let unchecked = record.seed_from.unwrap_or(0).min(record.moves.len());
    let is_seeded = record.seed.is_some() && (unchecked == 0 || unchecked < record.moves.len());
    Ok(if is_seeded { Verdict::Matches { outcomes, unchecked } } else { Verdict::NoSeed })
}

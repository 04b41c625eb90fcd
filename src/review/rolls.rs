//! How often each total was rolled.

use skerry_engine::board::dots;
use skerry_engine::{Outcome, Production};

use crate::Timeline;

/// The ways in which two dice can fall, which are also the cards of the dice deck.
pub(crate) const WAYS: u32 = 36;

/// What a game has in place of dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NoDice {
    /// Every building earns a little each turn.
    Steady,
    /// The players choose the numbers.
    NumberCards,
}

/// One total of the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RollCount {
    /// The total, from 2 to 12.
    pub total: u8,
    /// How often it came up.
    pub count: u32,
    /// How often it comes up on average in so many rolls, in tenths.
    pub expected_tenths: u32,
}

/// The totals from 2 to 12. The dice deck has the averages of dice, and only strays less from them.
pub fn rolls(timeline: &Timeline) -> Result<[RollCount; 11], NoDice> {
    deck_cycle(timeline)?;
    let mut counts = [0; 13];
    for played in timeline.moves() {
        if let Some(Outcome::Dice([first, second])) = played.outcome {
            counts[usize::from(first + second)] += 1;
        }
    }
    let all: u32 = counts.iter().sum();
    Ok(std::array::from_fn(|place| {
        let total = place as u8 + 2;
        RollCount { total, count: counts[place + 2], expected_tenths: tenths(all * u32::from(dots(total))) }
    }))
}

/// The draws between two shuffles of the dice deck (B60), or `None` for real dice.
pub(crate) fn deck_cycle(timeline: &Timeline) -> Result<Option<usize>, NoDice> {
    match timeline.scenario().rules.production {
        Production::Steady => Err(NoDice::Steady),
        Production::Cards => Err(NoDice::NumberCards),
        dice @ (Production::Dice | Production::Deck | Production::WholeDeck) => {
            Ok(dice.deck_cycle().map(|draws| draws as usize))
        }
    }
}

/// So many 36ths, to the nearest tenth.
pub(crate) fn tenths(ways: u32) -> u32 {
    (10 * ways + WAYS / 2) / WAYS
}

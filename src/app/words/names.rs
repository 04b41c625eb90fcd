//! What players and games are called.

use skerry_engine::record::MAX_NAME_CHARS;
use skerry_engine::{BySeat, Record, Seat};

use super::{capitalised, listed};

/// Each seat's name, which is its colour unless the player gave another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names(BySeat<String>);

impl Names {
    pub fn of(record: &Record) -> Self {
        let given = |seat: Seat| tidy_name(record.names.get(&seat)?);
        Self(BySeat::from_fn(|seat| given(seat).unwrap_or_else(|| capitalised(seat.word()))))
    }

    pub fn get(&self, seat: Seat) -> String {
        self.0[seat].clone()
    }
}

/// A name on one line and within the record's limit. `None` if nothing is left of it.
pub fn tidy_name(name: &str) -> Option<String> {
    let words: Vec<&str> = name.split_whitespace().collect();
    // Direction overrides would turn the sentence round the name backwards.
    let is_shown = |letter: &char| {
        !letter.is_control() && !matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let name: String = words.join(" ").chars().filter(is_shown).take(MAX_NAME_CHARS).collect();
    (!name.trim().is_empty()).then_some(name)
}

pub fn game_title(record: &Record) -> String {
    let names = Names::of(record);
    record
        .title
        .as_deref()
        .and_then(tidy_name)
        .unwrap_or_else(|| listed(record.seats.iter().map(|&seat| names.get(seat))))
}

//! What players and games are called.

use skerry_engine::record::MAX_NAME_CHARS;
use skerry_engine::{BySeat, Record, Seat};

use super::{colour_name, listed};
use crate::t;

/// A name fits a phone's screen only so far.
pub const LONGEST_NAME: usize = 24;

/// Each seat's name, which is its colour unless the player gave another. Namesakes get their colours too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Names(BySeat<String>);

impl Names {
    pub fn of(record: &Record) -> Self {
        let given = |seat: Seat| tidy_name(record.names.get(&seat)?);
        let names = BySeat::from_fn(|seat| given(seat).map_or_else(|| colour_name(seat), shortened));
        let is_shared =
            |seat: Seat| record.seats.iter().any(|&other| other != seat && names[other] == names[seat]);
        Self(BySeat::from_fn(|seat| {
            if is_shared(seat) {
                t!("namesake", name = &names[seat], colour = seat)
            } else {
                names[seat].clone()
            }
        }))
    }

    pub fn get(&self, seat: Seat) -> String {
        self.0[seat].clone()
    }

    pub fn listed(&self, seats: impl IntoIterator<Item = Seat>) -> String {
        listed(seats.into_iter().map(|seat| self.get(seat)))
    }
}

fn shortened(name: String) -> String {
    if name.chars().count() > LONGEST_NAME {
        name.chars().take(LONGEST_NAME - 1).chain(['…']).collect()
    } else {
        name
    }
}

/// A name on one line and within the record's limit. `None` if nothing is left of it.
pub fn tidy_name(name: &str) -> Option<String> {
    let name = skerry_table::one_line(name, MAX_NAME_CHARS);
    (!name.trim().is_empty()).then_some(name)
}

pub fn name_or_colour(name: &str, seat: Seat) -> String {
    tidy_name(name).unwrap_or_else(|| colour_name(seat))
}

pub fn game_title(record: &Record) -> String {
    let names = Names::of(record);
    record.title.as_deref().and_then(tidy_name).unwrap_or_else(|| names.listed(record.seats.iter().copied()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_short_distinct_and_on_one_line() {
        let mut record = Record::new(Default::default(), Seat::ALL[..5].to_vec(), Default::default());
        let given = ["Sam", " Sam\n", "\u{202e}A\tb", " ", &"x".repeat(200)];
        record.names = Seat::ALL.into_iter().zip(given.map(String::from)).collect();
        let names: Vec<String> = record.seats.iter().map(|&seat| Names::of(&record).get(seat)).collect();
        assert_eq!(names, ["Sam (red)", "Sam (blue)", "A b", "Orange", &("x".repeat(23) + "…")]);
    }
}

//! What the table must put right after an earlier entry has changed.

use serde::{Deserialize, Serialize};
use skerry_engine::Seat;
use skerry_engine::record::Pairs;

use skerry_screen::t;
use skerry_screen::words::colour_name;

use super::{Companion, Entry, Start};
use crate::pages::companion::settling::settlement;

/// All that decides what the turns pay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Books {
    starts: Pairs<Seat, Start>,
    entries: Vec<Entry>,
}

impl Companion {
    /// Takes every turn so far as paid as it stands, with any earlier correction made.
    pub fn begin_correction(&mut self) {
        self.paid_by = Some(Books { starts: self.starts.clone(), entries: self.entries.clone() });
    }

    /// What the latest correction leaves to do, if anything.
    pub fn amends(&self) -> Option<String> {
        let Books { starts, entries } = self.paid_by.clone()?;
        let turn = self.furthest_turn();
        let cards = self.amends_since(&Self { starts, entries, turn, ..self.clone() });
        (!cards.is_empty()).then(|| t!("companion-amends", turn, cards))
    }

    /// The cards that change hands, if every turn up to `before`'s was paid as it has them.
    pub(super) fn amends_since(&self, before: &Self) -> String {
        let turns: Vec<_> = self.incomes().zip(before.incomes()).take(before.turn).collect();
        let sentence = |&seat: &Seat| {
            settlement(colour_name(seat), &mut turns.iter().map(|(due, paid)| (due[seat], paid[seat])))
        };
        self.seats.iter().filter_map(sentence).collect::<Vec<_>>().join(" ")
    }
}

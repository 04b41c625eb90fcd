//! What the table must put right after an earlier entry has changed.

use serde::{Deserialize, Serialize};
use skerry_engine::Seat;
use skerry_engine::record::Pairs;
use skerry_engine::steady::Income;
use skerry_screen::t;
use skerry_screen::words::{colour_name, income_words};

use super::{Companion, Entry, Start};

/// All that decides what the turns pay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Books {
    starts: Pairs<Seat, Start>,
    entries: Vec<Entry>,
}

fn together(mut income: Income, other: Income) -> Income {
    income.cards += other.cards;
    Income { gold: income.gold.saturating_add(other.gold), ..income }
}

fn beyond(income: Income, other: Income) -> Income {
    Income { cards: income.cards.without(other.cards), gold: income.gold.saturating_sub(other.gold) }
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
            let (mut owed, mut overpaid) = (Income::default(), Income::default());
            for (due, paid) in &turns {
                let (more, less) = (together(owed, due[seat]), together(overpaid, paid[seat]));
                (owed, overpaid) = (beyond(more, less), beyond(less, more));
            }
            let id = match [owed, overpaid].map(|cards| cards != Income::default()) {
                [true, true] => "companion-takes-and-gives",
                [true, false] => "companion-takes",
                [false, true] => "companion-gives-back",
                [false, false] => return None,
            };
            Some(t!(
                id,
                name = colour_name(seat),
                owed = income_words(owed),
                overpaid = income_words(overpaid)
            ))
        };
        self.seats.iter().filter_map(sentence).collect::<Vec<_>>().join(" ")
    }
}

//! What the table must put right after an earlier entry has changed.

use skerry_engine::Seat;
use skerry_engine::steady::Income;

use super::{Companion, colour_name};
use crate::words::{income_words, listed};

fn together(mut income: Income, other: Income) -> Income {
    income.cards += other.cards;
    Income { gold: income.gold.saturating_add(other.gold), ..income }
}

fn beyond(income: Income, other: Income) -> Income {
    Income { cards: income.cards.without(other.cards), gold: income.gold.saturating_sub(other.gold) }
}

impl Companion {
    /// Whether the table has now played on from `paid`, or begun another game.
    pub fn supersedes(&self, paid: &Self) -> bool {
        self.turn > paid.turn || paid.turn == 1 || self.seats != paid.seats
    }

    /// The cards that change hands, if every turn up to `before`'s was paid as it has them.
    pub fn amends_since(&self, before: &Self) -> String {
        let turns: Vec<_> = self.incomes().zip(before.incomes()).take(before.turn).collect();
        let sentence = |&seat: &Seat| {
            let (mut owed, mut overpaid) = (Income::default(), Income::default());
            for (due, paid) in &turns {
                let (more, less) = (together(owed, due[seat]), together(overpaid, paid[seat]));
                (owed, overpaid) = (beyond(more, less), beyond(less, more));
            }
            let clause = |(verb, cards): (&str, Income)| {
                (cards != Income::default()).then(|| format!("{verb} {}", income_words(cards)))
            };
            let clauses = listed([("takes", owed), ("gives back", overpaid)].into_iter().filter_map(clause));
            (!clauses.is_empty()).then(|| format!("{} {clauses}.", colour_name(seat)))
        };
        self.seats.iter().filter_map(sentence).collect::<Vec<_>>().join(" ")
    }
}

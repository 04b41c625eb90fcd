//! A turn of steady production, as it is said aloud (A7).

use skerry_engine::steady::Income;
use skerry_engine::{BySeat, Seat};

use super::{in_a_row, listed};
use crate::t;

/// "one brick and two ore"
pub fn income_words(income: Income) -> String {
    let cards = income.cards.kinds().map(|(resource, count)| t!("spoken-resource", count, resource));
    listed(cards.chain((income.gold > 0).then(|| t!("spoken-gold", count = income.gold))))
}

/// Its sentences, each with the seat that it is about. `seats` are in turn order from the active one.
pub fn announcement(seats: &[(Seat, String)], incomes: &BySeat<Income>) -> Vec<(Option<Seat>, String)> {
    let opening = seats.first().map(|(seat, name)| (Some(*seat), t!("call-turn", name)));
    let paid = seats.iter().filter(|(seat, _)| incomes[*seat] != Income::default());
    let calls =
        paid.map(|(seat, name)| (Some(*seat), t!("call-cards", name, cards = income_words(incomes[*seat]))));
    let mut sentences: Vec<_> = opening.into_iter().chain(calls).collect();
    if sentences.len() == 1 {
        sentences.push((None, t!("call-nothing")));
    }
    sentences
}

pub fn spoken(sentences: &[(Option<Seat>, String)]) -> String {
    in_a_row(sentences.iter().map(|(_, sentence)| sentence.clone()))
}

//! A turn of steady production, as it is said aloud (A7).

use skerry_engine::steady::Income;
use skerry_engine::{BySeat, Seat};

use super::listed;

fn in_words(count: u8) -> String {
    const WORDS: [&str; 10] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(usize::from(count)).map_or(count.to_string(), |&word| word.to_owned())
}

/// "one brick and two ore"
pub fn income_words(income: Income) -> String {
    let cards = income.cards.kinds().map(|(resource, count)| format!("{} {resource}", in_words(count)));
    listed(cards.chain((income.gold > 0).then(|| format!("{} of your choice", in_words(income.gold)))))
}

/// Its sentences, each with the seat that it is about. `seats` are in turn order from the active one.
pub fn announcement(seats: &[(Seat, String)], incomes: &BySeat<Income>) -> Vec<(Option<Seat>, String)> {
    let opening = seats.first().map(|(seat, name)| (Some(*seat), format!("{name} to play.")));
    let paid = seats.iter().filter(|(seat, _)| incomes[*seat] != Income::default());
    let mut sentences: Vec<_> = opening
        .into_iter()
        .chain(paid.map(|(seat, name)| (Some(*seat), format!("{name}, {}.", income_words(incomes[*seat])))))
        .collect();
    if sentences.len() == 1 {
        sentences.push((None, "No cards this turn.".into()));
    }
    sentences
}

pub fn spoken(sentences: &[(Option<Seat>, String)]) -> String {
    sentences.iter().map(|(_, sentence)| sentence.as_str()).collect::<Vec<_>>().join(" ")
}

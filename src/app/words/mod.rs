//! The app's English: what things are called, and what happened, in plain sentences.

mod announcement;
mod names;
mod places;
mod sentences;
mod things;

pub use announcement::{announcement, income_words, spoken};
pub use names::{LONGEST_NAME, Names, game_title, tidy_name};
pub use places::{place_name, printed_place_name};
pub use sentences::{Teller, subject};
pub use things::{award_name, card_name, card_text, harbour_name, preset_credit, preset_name, rules_summary};

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// A fault as a sentence for players, without the id of its rule.
pub fn sentence(fault: impl std::fmt::Display) -> String {
    let text = fault.to_string();
    capitalised(text.split(" (rule ").next().unwrap_or_default()) + "."
}

/// "1 card", "2 cards"
pub fn counted(count: impl Into<u32>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "a", "a and b", "a, b and c"
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    let mut items: Vec<String> = items.into_iter().collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

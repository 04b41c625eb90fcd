//! The app's English: what things are called, and what happened, in plain sentences.

mod announcement;
pub mod knights;
mod names;
mod places;
mod sentences;
mod things;

pub use announcement::{announcement, income_words, spoken};
pub use names::{LONGEST_NAME, Names, game_title, tidy_name};
pub use places::{place_name, printed_place_name};
pub use sentences::{Teller, subject};
pub use things::{
    award_name, card_name, card_text, harbour_name, player_kind, preset_credit, preset_name, rules_summary,
};

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .map(|first| format!("{}{}", first.to_ascii_uppercase(), letters.as_str()))
        .unwrap_or_default()
}

/// [`skerry_engine::sentence`] by value, to pass to `map`.
pub fn sentence(fault: impl std::fmt::Display) -> String {
    skerry_engine::sentence(&fault)
}

/// A number to one decimal place. Rust's own formatting of floats would add 10 KB to the download.
pub struct Tenths(pub f64);

impl std::fmt::Display for Tenths {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let tenths = (self.0 * 10.0).round() as i32;
        let (sign, size) = (if tenths < 0 { "-" } else { "" }, tenths.unsigned_abs());
        match size % 10 {
            0 => write!(f, "{sign}{}", size / 10),
            rest => write!(f, "{sign}{}.{rest}", size / 10),
        }
    }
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

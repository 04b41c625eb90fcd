//! The wording that error messages share.

use std::fmt;

/// A refusal or an error as a sentence for players. It ends where the id of a rule begins.
///
/// ```
/// use skerry_engine::record::MoveError;
/// use skerry_engine::{Refusal, sentence};
///
/// let error = MoveError::from(Refusal::TooClose);
/// assert_eq!(error.to_string(), "too close to a settlement (rule B34)");
/// assert_eq!(sentence(&error), "Too close to a settlement.");
/// ```
pub fn sentence(fault: &dyn fmt::Display) -> String {
    let message = fault.to_string();
    let mut text = message.split(" (rule").next().unwrap_or_default().to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text + "."
}

/// The start of `text`, so that a message never repeats a whole file.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A message names no more faults than this.
pub(crate) const MOST_FAULTS: usize = 20;

pub(crate) struct Faults<'a, T>(pub &'a [T]);

impl<T: fmt::Display> fmt::Display for Faults<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, fault) in self.0.iter().take(MOST_FAULTS).enumerate() {
            write!(f, "{}{fault}", if index == 0 { "" } else { "; " })?;
        }
        match self.0.len().saturating_sub(MOST_FAULTS) {
            0 => Ok(()),
            more => write!(f, "; and {more} more"),
        }
    }
}

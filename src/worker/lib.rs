//! Internal to Skerry, and promises nothing: what the page asks of the bots, and the code that answers in a Web Worker.
//!
//! A message is a [`Question`] or a [`Study`] on one line and a record on the next, so the worker keeps nothing and can
//! be started afresh at any time. Page and worker are always one build, so the messages have no version.

mod reasons;
mod respond;
mod study;

use serde::{Deserialize, Serialize};
use skerry_engine::{Record, Seat};

pub use respond::respond;
pub use skerry_bots::{Answer, Level, Terms, as_words};
pub use study::Study;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub seat: Seat,
    pub level: Level,
    pub matter: Matter,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Matter {
    /// Its next move.
    Move,
    /// Its next move or else an offer, given how many it has made this turn, and those that were refused.
    MoveOrOffer(usize, Vec<Terms>),
    /// Its answer to the active seat's offer.
    Answer(Terms),
    /// Whom it deals with, now that everyone has answered its offer.
    Deal(Terms, Vec<(Seat, Answer)>),
    /// The move that it would make, and why.
    Hint,
}

/// Moves are in the notation, without their outcomes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reply {
    Move(String),
    Offer(Terms),
    Answer(Answer),
    NoDeal,
    /// A move, the reason for it, and the seat whose name takes the place of `{}` in that.
    Hint(String, String, Option<Seat>),
}

/// It leaves out the seed, and with it the dice to come.
// This and its callers are inlined, so that they share the app's writer of records.
#[inline]
fn message(question: serde_json::Result<String>, record: &Record) -> String {
    let mut record = record.clone();
    (record.seed, record.seed_from) = (None, None);
    [question, serde_json::to_string(&record)].map(Result::unwrap_or_default).join("\n")
}

impl Question {
    /// The message that asks this about a game.
    #[inline]
    pub fn about(&self, record: &Record) -> String {
        message(serde_json::to_string(self), record)
    }
}

impl Reply {
    /// `None` if the worker had no answer.
    pub fn read(message: &str) -> Option<Self> {
        serde_json::from_str(message).ok()
    }
}

#[cfg(test)]
mod tests;

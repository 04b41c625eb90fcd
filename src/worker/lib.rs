//! Internal to Skerry, and promises nothing: what the page asks of the bots, and the code that answers in a Web Worker.
//!
//! A message is a [`Question`](skerry_table::Question) or a [`Study`] on one line and a record on the next, so the worker keeps nothing and can
//! be started afresh at any time. Page and worker are always one build, so the messages have no version.

mod respond;
mod study;

use serde::Serialize;
use skerry_engine::Record;
use skerry_table::Reply;

pub use respond::respond;
pub use study::Study;

/// The worker's first message. It hears nothing that is sent before it.
pub const READY: &str = "ready";

/// The message that asks something about a game. It leaves out the seed, and with it the dice to come.
pub fn message(question: &impl Serialize, record: &Record) -> String {
    let mut record = record.clone();
    (record.seed, record.seed_from) = (None, None);
    [serde_json::to_string(question), serde_json::to_string(&record)]
        .map(Result::unwrap_or_default)
        .join("\n")
}

/// `None` if the worker had no answer.
pub fn read_reply(message: &str) -> Option<Reply> {
    serde_json::from_str(message).ok()
}

#[cfg(test)]
mod tests;

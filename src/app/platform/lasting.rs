//! Asking the browser not to erase the saves when it runs short of space.

use js_sys::Promise;

use super::bindings::navigator;
use super::browser::asks_about_lasting_storage;
use super::events::{let_run, settled};

fn persist() -> Option<Promise> {
    navigator().storage()?.persist().ok()
}

fn persisted() -> Option<Promise> {
    navigator().storage()?.persisted().ok()
}

/// Asks where no prompt will come of it.
pub fn ask_quietly() {
    if !asks_about_lasting_storage() {
        let_run(persist());
    }
}

/// Whether asking would bring up a prompt, which needs a button and a reason first.
pub async fn needs_consent() -> bool {
    asks_about_lasting_storage() && settled(persisted()).await.is_some_and(|is_so| is_so.is_falsy())
}

/// Says whether it was granted.
pub async fn ask() -> bool {
    settled(persist()).await.is_some_and(|is_granted| is_granted.is_truthy())
}

//! Asking the browser not to erase the saves when it runs short of space.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::browser::asks_about_lasting_storage;
use super::script::{call, get, let_run, settled};

fn manager(method: &str) -> Option<JsValue> {
    call(&get(&window().navigator(), "storage")?, method, &[])
}

/// Asks where no prompt will come of it.
pub fn ask_quietly() {
    if !asks_about_lasting_storage() {
        let_run(manager("persist"));
    }
}

/// Whether asking would bring up a prompt, which needs a button and a reason first.
pub async fn needs_consent() -> bool {
    asks_about_lasting_storage() && settled(manager("persisted")).await.is_some_and(|is_so| is_so.is_falsy())
}

/// Says whether it was granted.
pub async fn ask() -> bool {
    settled(manager("persist")).await.is_some_and(|is_granted| is_granted.is_truthy())
}

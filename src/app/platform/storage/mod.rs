//! What is kept between visits. Storage may be blocked or full, so what cannot be stored is held in memory, and is
//! stored as soon as there is room.

mod raw;

use std::cell::{Cell, RefCell};
use std::time::Duration;

use js_sys::JsString;
use leptos::ev;
use leptos::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;
use skerry_engine::Arrange;
use skerry_engine::record::Pairs;
use skerry_screen::t;

pub use raw::is_open;

/// Keys that begin with these give way when room is short: first what can be worked out again, then what was deleted.
pub const CACHE_PREFIX: &str = "cache.";
pub const BIN_PREFIX: &str = "deleted.";
const RETRY: Duration = Duration::from_secs(1);

/// A text that could not be stored.
struct Unstored {
    key: String,
    text: JsString,
    /// What storage held under its key at the time. Anything else there now is newer, from another tab.
    over: Option<JsString>,
    /// A preference is not worth a warning.
    is_work: bool,
}

thread_local! {
    static UNSTORED: RefCell<Vec<Unstored>> = RefCell::default();
    static IS_RETRY_DUE: Cell<bool> = const { Cell::new(false) };
    /// The key and the text that were stored last.
    static LAST_STORED: RefCell<Option<(String, JsString)>> = RefCell::default();
    static CHANGES: ArcTrigger = ArcTrigger::new();
}

/// Why something was not stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageFault {
    Blocked,
    Full,
}

impl StorageFault {
    fn present() -> Self {
        if is_open() { Self::Full } else { Self::Blocked }
    }

    pub fn cause(self) -> String {
        match self {
            Self::Blocked => t!("saves-blocked"),
            Self::Full => t!("saves-full"),
        }
    }
}

/// Subscribes to every change but a plain write: another tab's, a restore, a deletion, and a fault that comes or goes.
pub fn track() {
    CHANGES.with(|changes| changes.track());
}

pub fn announce_change() {
    CHANGES.with(|changes| changes.notify());
}

pub fn start() {
    // A page that was frozen has heard nothing of other tabs.
    for event in ["storage", "pageshow", "visibilitychange"] {
        window_event_listener_untyped(event, |_| {
            store_the_rest();
            announce_change();
        });
    }
    window_event_listener(ev::beforeunload, |event| {
        store_the_rest();
        if untrack(has_unstored_work) {
            event.prevent_default();
        }
    });
}

fn newest(key: &str) -> Option<JsString> {
    let stored = raw::get(key);
    UNSTORED.with_borrow_mut(|unstored| {
        unstored.retain(|it| it.key != key || it.over == stored);
        unstored.iter().find(|it| it.key == key).map(|it| it.text.clone()).or(stored)
    })
}

pub fn read_text(key: &str) -> Option<String> {
    newest(key).map(String::from)
}

/// A text's first `count` characters, and its length. The cost does not depend on that length.
pub fn read_start(key: &str, count: u32) -> Option<(String, u32)> {
    newest(key).map(|text| (text.slice(0, count).into(), text.length()))
}

pub fn read<T: DeserializeOwned>(key: &str) -> Option<T> {
    serde_json::from_str(&read_text(key)?).ok()
}

/// Reads an object whose keys all have defaults. A value that cannot be read costs only itself.
pub fn read_preferences<T: DeserializeOwned>(key: &str) -> Option<T> {
    readable_part(&read_text(key)?)
}

fn readable_part<T: DeserializeOwned>(text: &str) -> Option<T> {
    let parse = |keys: &[String]| serde_json::from_str::<T>(&format!("{{{}}}", keys.join(","))).ok();
    let written: Pairs<String, Box<RawValue>> = serde_json::from_str(text).ok()?;
    let mut keys: Vec<String> =
        written.iter().map(|(key, value)| format!("\"{key}\":{}", value.get())).collect();
    keys.retain(|key| parse(std::slice::from_ref(key)).is_some());
    parse(&keys)
}

/// Stores a text, at the cost of what gives way, the oldest first. If that does not help, nothing is given up.
fn store(key: &str, text: &JsString) -> bool {
    let gives_way = |key: &str| key.starts_with(CACHE_PREFIX) || key.starts_with(BIN_PREFIX);
    if raw::set(key, text) {
        return true;
    }
    let mut spare: Vec<String> = [CACHE_PREFIX, BIN_PREFIX].map(raw::keys).concat();
    spare.retain(|other| other != key && (!gives_way(key) || other.starts_with(CACHE_PREFIX)));
    spare.arrange();
    let mut removed = Vec::new();
    for other in spare {
        removed.extend(raw::get(&other).map(|text| (other.clone(), text)));
        raw::remove(&other);
        if raw::set(key, text) {
            announce_change();
            return true;
        }
    }
    removed.iter().for_each(|(other, text)| _ = raw::set(other, text));
    false
}

/// Says whether the key had been waiting to be stored.
fn forget_unstored(key: &str) -> bool {
    UNSTORED.with_borrow_mut(|unstored| unstored.extract_if(.., |it| it.key == key).count() > 0)
}

fn write(key: &str, text: JsString, is_work: bool) -> Result<(), StorageFault> {
    let is_stored = store(key, &text);
    if forget_unstored(key) == is_stored {
        announce_change();
    }
    LAST_STORED.set(is_stored.then(|| (key.to_owned(), text.clone())));
    if is_stored {
        return Ok(());
    }
    let held = Unstored { key: key.to_owned(), text, over: raw::get(key), is_work };
    UNSTORED.with_borrow_mut(|unstored| unstored.push(held));
    // Nothing tells a page when room has been made.
    if is_open() && !IS_RETRY_DUE.replace(true) {
        set_timeout(
            || {
                IS_RETRY_DUE.set(false);
                store_the_rest();
            },
            RETRY,
        );
    }
    Err(StorageFault::present())
}

fn store_the_rest() {
    let waiting: Vec<(String, bool)> =
        UNSTORED.with_borrow(|unstored| unstored.iter().map(|it| (it.key.clone(), it.is_work)).collect());
    for (key, is_work) in waiting {
        if let Some(text) = newest(&key).filter(|_| is_unstored(&key)) {
            write(&key, text, is_work).ok();
        }
    }
}

/// Stores somebody's work, or else holds it in memory until it can be.
pub fn write_text(key: &str, text: &str) -> Result<(), StorageFault> {
    write(key, text.into(), true)
}

pub fn write_work(key: &str, value: &impl Serialize) {
    write_text(key, &serde_json::to_string(value).unwrap_or_default()).ok();
}

/// `key`, unless that holds what this version cannot read and so must not replace: then a key beside it.
pub fn place_for<T: DeserializeOwned>(mut key: String) -> String {
    while read_text(&key).is_some_and(|text| serde_json::from_str::<T>(&text).is_err()) {
        key.push('+');
    }
    key
}

/// Stores a text of which there is another copy, or else does nothing.
pub fn write_copy(key: &str, text: &str) -> Result<(), StorageFault> {
    if store(key, &text.into()) { Ok(()) } else { Err(StorageFault::present()) }
}

/// Stores a preference. If that fails it still holds for this visit.
pub fn remember(key: &str, value: &impl Serialize) {
    if let Ok(text) = serde_json::to_string(value) {
        write(key, text.into(), false).ok();
    }
}

/// Moves a text to another key. It takes no room for a second copy.
pub fn rename(key: &str, new_key: &str) {
    let Some(text) = newest(key) else { return };
    forget_unstored(key);
    raw::remove(key);
    write(new_key, text, !new_key.starts_with(BIN_PREFIX)).ok();
    store_the_rest();
    announce_change();
}

pub fn remove(key: &str) {
    forget_unstored(key);
    raw::remove(key);
    store_the_rest();
    announce_change();
}

/// Whether `key` surely still holds what this tab stored last. It is far quicker than reading a long text.
pub fn is_as_written(key: &str) -> bool {
    LAST_STORED.with_borrow(|last| {
        last.as_ref().is_some_and(|(last_key, text)| last_key == key && raw::get(key).as_ref() == Some(text))
    })
}

fn is_unstored(key: &str) -> bool {
    UNSTORED.with_borrow(|unstored| unstored.iter().any(|it| it.key == key))
}

/// Why the newest value of `key` is only in memory, if it is.
pub fn fault(key: &str) -> Option<StorageFault> {
    track();
    is_unstored(key).then(StorageFault::present)
}

/// Whether closing the page would lose a game or a design.
pub fn has_unstored_work() -> bool {
    track();
    UNSTORED.with_borrow(|unstored| unstored.iter().any(|it| it.is_work))
}

/// The keys that begin with `start`, in order.
pub fn keys(start: &str) -> Vec<String> {
    let mut keys = raw::keys(start);
    UNSTORED.with_borrow(|unstored| {
        keys.extend(unstored.iter().filter(|it| it.key.starts_with(start)).map(|it| it.key.clone()))
    });
    keys.arrange();
    keys.dedup();
    keys
}

/// What follows `start` in each key that begins with it.
pub fn names(start: &str) -> impl Iterator<Item = String> {
    keys(start).into_iter().map(|mut key| key.split_off(start.len()))
}

#[cfg(test)]
mod tests {
    #[derive(Debug, Default, PartialEq, serde::Deserialize)]
    #[serde(default)]
    struct Preferences {
        muted: bool,
        pace: u8,
        name: String,
    }

    #[test]
    fn a_preference_that_cannot_be_read_costs_only_itself() {
        let read = super::readable_part(r#"{"muted":true,"pace":"warp","odd\"key":[1],"name":"Ada"}"#);
        assert_eq!(read, Some(Preferences { muted: true, pace: 0, name: "Ada".into() }));
    }
}

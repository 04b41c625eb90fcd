//! `localStorage`, which may be blocked or full. What cannot be stored is held in memory, so that play goes on.

use std::cell::RefCell;

use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;
use skerry_engine::record::Pairs;
use wasm_bindgen::JsValue;

use super::script::call;
use crate::sorting::sort_by_key;

/// Other apps may share the origin.
const PREFIX: &str = "skerry.";

thread_local! {
    /// What could not be stored, each with what storage held under its key at the time.
    static UNSTORED: RefCell<Pairs<String, (String, Option<String>)>> = RefCell::default();
    /// The key and the text that were stored last, as the browser holds them.
    static LAST_STORED: RefCell<Option<(String, JsValue)>> = RefCell::default();
}

/// Why something was not stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageFault {
    Blocked,
    Full,
}

/// `gloo-storage` panics when the browser denies storage, so this is asked first.
pub fn is_open() -> bool {
    matches!(window().local_storage(), Ok(Some(_)))
}

fn read_stored(key: &str) -> Option<String> {
    is_open().then(|| LocalStorage::raw().get_item(&format!("{PREFIX}{key}")).ok()?)?
}

pub fn read_text(key: &str) -> Option<String> {
    let stored = read_stored(key);
    UNSTORED.with_borrow_mut(|unstored| match unstored.get(&key.to_owned()) {
        Some((text, then_stored)) if *then_stored == stored => Some(text.clone()),
        // Another tab has stored something newer.
        _ => {
            unstored.remove(&key.to_owned());
            stored
        }
    })
}

pub fn read<T: DeserializeOwned>(key: &str) -> Option<T> {
    serde_json::from_str(&read_text(key)?).ok()
}

/// A write that fails leaves the stored value as it was.
pub fn write_text(key: &str, text: &str) -> Result<(), StorageFault> {
    let result = if is_open() {
        let held = JsValue::from(text);
        let stored = call(&LocalStorage::raw(), "setItem", &[format!("{PREFIX}{key}").into(), held.clone()]);
        LAST_STORED.set(stored.map(|_| (key.to_owned(), held)));
        if LAST_STORED.with_borrow(Option::is_some) { Ok(()) } else { Err(StorageFault::Full) }
    } else {
        Err(StorageFault::Blocked)
    };
    UNSTORED.with_borrow_mut(|unstored| match result {
        Ok(()) => _ = unstored.remove(&key.to_owned()),
        Err(_) => unstored.insert(key.to_owned(), (text.to_owned(), read_stored(key))),
    });
    result
}

/// Whether `key` surely still holds what this tab stored last. It is far quicker than reading a long text.
pub fn is_as_written(key: &str) -> bool {
    let stored = || call(&LocalStorage::raw(), "getItem", &[format!("{PREFIX}{key}").into()]);
    LAST_STORED.with_borrow(|last| {
        last.as_ref()
            .is_some_and(|(last_key, text)| last_key == key && is_open() && stored().as_ref() == Some(text))
    })
}

/// Stores a preference. If that fails it still holds for this visit, which is not worth a warning.
pub fn remember(key: &str, value: &impl Serialize) {
    if let Ok(text) = serde_json::to_string(value) {
        write_text(key, &text).ok();
    }
}

pub fn remove(key: &str) {
    UNSTORED.with_borrow_mut(|unstored| unstored.remove(&key.to_owned()));
    if is_open() {
        LocalStorage::delete(format!("{PREFIX}{key}"));
    }
}

/// Why the newest value of `key` is only in memory, if it is.
pub fn fault(key: &str) -> Option<StorageFault> {
    let is_unstored = UNSTORED.with_borrow(|unstored| unstored.iter().any(|(other, _)| other == key));
    is_unstored.then(|| if is_open() { StorageFault::Full } else { StorageFault::Blocked })
}

pub fn keys() -> Vec<String> {
    let mut keys: Vec<String> =
        UNSTORED.with_borrow(|unstored| unstored.iter().map(|(key, _)| key.clone()).collect());
    if is_open() {
        let stored = (0..LocalStorage::length()).filter_map(|index| LocalStorage::raw().key(index).ok()?);
        keys.extend(stored.filter_map(|key| key.strip_prefix(PREFIX).map(str::to_owned)));
    }
    sort_by_key(&mut keys, String::clone);
    keys.dedup();
    keys
}

//! `localStorage` itself, under Skerry's prefix.

use gloo_storage::{LocalStorage, Storage};
use js_sys::JsString;
use leptos::prelude::window;
use wasm_bindgen::JsCast;

use crate::platform::bindings::TextStorage;

/// Other apps may share the origin.
const PREFIX: &str = "skerry.";

/// `gloo-storage` panics when the browser denies storage, so this is asked first.
pub fn is_open() -> bool {
    matches!(window().local_storage(), Ok(Some(_)))
}

fn texts() -> Option<TextStorage> {
    is_open().then(|| LocalStorage::raw().unchecked_into())
}

/// The browser's own string, which costs nothing until it is copied.
pub fn get(key: &str) -> Option<JsString> {
    texts()?.get_item(&format!("{PREFIX}{key}")).ok()?
}

/// Says whether it was stored. A write that fails leaves the stored value as it was.
pub fn set(key: &str, text: &JsString) -> bool {
    texts().is_some_and(|texts| texts.set_item(&format!("{PREFIX}{key}"), text).is_ok())
}

pub fn remove(key: &str) {
    if is_open() {
        LocalStorage::delete(format!("{PREFIX}{key}"));
    }
}

pub fn keys() -> Vec<String> {
    let count = if is_open() { LocalStorage::length() } else { 0 };
    let all = (0..count).filter_map(|index| LocalStorage::raw().key(index).ok()?);
    all.filter_map(|key| key.strip_prefix(PREFIX).map(str::to_owned)).collect()
}

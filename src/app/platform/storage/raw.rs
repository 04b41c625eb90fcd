//! `localStorage` itself, under Skerry's prefix.

use gloo_storage::{LocalStorage, Storage};
use js_sys::{JsString, Object};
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

/// Those that begin with `start`. There may be thousands of others, so the browser does the picking.
pub fn keys(start: &str) -> Vec<String> {
    let (all, start) = (
        texts().map(|texts| Object::keys(texts.unchecked_ref::<Object>())).unwrap_or_default(),
        format!("{PREFIX}{start}"),
    );
    let wanted = all.iter().map(JsString::unchecked_from_js).filter(|key| key.starts_with(&start, 0));
    wanted.filter_map(|key| String::from(key).strip_prefix(PREFIX).map(str::to_owned)).collect()
}

//! The page's elements, and what its screen is like.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, MediaQueryList, SvgElement};

use super::events::{listen, listener};

/// The first element of the page that matches `selector`.
pub fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

/// Moves the focus to the first match of `selector`, and says whether there was one.
pub fn focus(selector: &str) -> bool {
    let Some(element) = find(selector) else { return false };
    match element.dyn_into::<HtmlElement>() {
        Ok(element) => element.focus().is_ok(),
        Err(element) => element.dyn_into::<SvgElement>().is_ok_and(|element| element.focus().is_ok()),
    }
}

fn is_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|query| query.matches())
}

pub fn prefers_reduced_motion() -> bool {
    is_media("(prefers-reduced-motion: reduce)")
}

/// Whether the window's size matches a media query.
pub fn screen_is(query: &'static str) -> Memo<bool> {
    let resized = RwSignal::new(());
    listen(leptos::ev::resize, move |_| resized.set(()));
    Memo::new(move |_| resized.with(|()| is_media(query)))
}

/// Whether the system asks for dark colours.
pub fn prefers_dark() -> Signal<bool> {
    let query = window().match_media("(prefers-color-scheme: dark)").ok().flatten();
    let is_dark = RwSignal::new(query.as_ref().is_some_and(MediaQueryList::matches));
    if let Some(query) = query {
        let watched = query.clone();
        query.set_onchange(Some(&listener(move |_: Event| is_dark.set(watched.matches()))));
    }
    is_dark.into()
}

/// iOS has no such thing, and the others refuse until the page has been tapped.
pub fn vibrate() {
    let navigator = super::bindings::navigator();
    if navigator.user_activation().is_some_and(|activation| activation.has_been_active()) {
        navigator.vibrate(200).ok();
    }
}

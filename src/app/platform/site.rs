//! Where the site is hosted.

use std::sync::OnceLock;

use leptos_router::NavigateOptions;
use leptos_router::hooks::use_navigate;
use percent_encoding::percent_decode_str;
use wasm_bindgen::{JsCast, JsValue};

use super::script::get;
use crate::html::*;

/// The element that starts the app.
pub(super) const SCRIPT: &str = "script[type=module][src]";

/// The path of the front page, without its last slash. Each packaged page has a relative link to it, which is read
/// once, before the router changes the address that it is relative to.
pub fn root() -> &'static str {
    static ROOT: OnceLock<String> = OnceLock::new();
    ROOT.get_or_init(|| {
        let home =
            super::find("link[rel=home]").and_then(|link| link.dyn_into::<web_sys::HtmlLinkElement>().ok());
        let path = home.and_then(|link| web_sys::Url::new(&link.href()).ok()).map(|url| url.pathname());
        path.unwrap_or_default().trim_end_matches('/').to_owned()
    })
}

/// Writes out the page's relative addresses in full, since the router will change what they are relative to.
pub fn pin_addresses() {
    let parts = [
        ("link[rel=icon]", "href"),
        ("link[rel=apple-touch-icon]", "href"),
        ("link[rel=manifest]", "href"),
        (SCRIPT, "src"),
    ];
    for (selector, name) in parts {
        super::find(selector).and_then(|part| part.set_attribute(name, &get(&part, name)?.as_string()?).ok());
    }
}

/// The address of a route, such as `/play/`, for a link. With its last slash, any host can serve it.
pub fn href(route: &str) -> String {
    format!("{}{route}", root())
}

fn navigator_that(replaces: bool) -> impl Fn(&str) + Copy + Send + Sync {
    let navigate = StoredValue::new_local(use_navigate());
    // The router's own resolving would drop the front page's last slash.
    let options = move || NavigateOptions { resolve: false, replace: replaces, ..Default::default() };
    move |route| navigate.get_value()(&href(route), options())
}

/// A function that goes to a route.
pub fn navigator() -> impl Fn(&str) + Copy + Send + Sync {
    navigator_that(false)
}

/// The same, but Back will not return to the present page.
pub fn replacer() -> impl Fn(&str) + Copy + Send + Sync {
    navigator_that(true)
}

/// What follows an address's `#`, however often a mail or chat program has percent-encoded it.
pub fn fragment(hash: &str) -> String {
    let decoded = |text: String| percent_decode_str(&text).decode_utf8_lossy().into_owned();
    (0..4).fold(hash.trim_start_matches('#').to_owned(), |text, _| decoded(text))
}

/// The route that is shown, with its fragment.
pub fn present_route() -> String {
    let location = window().location();
    let path = location.pathname().unwrap_or_default();
    format!("{}{}", path.strip_prefix(root()).unwrap_or(&path), location.hash().unwrap_or_default())
}

pub fn set_title(page: &str) {
    document().set_title(&if page.is_empty() { "Skerry".to_owned() } else { format!("{page} · Skerry") });
}

/// Puts `fragment` in the address, with no step in the history, if the page is still at `route`.
pub fn set_fragment(route: &str, fragment: String) {
    let path = window().location().pathname().unwrap_or_default();
    if path.trim_end_matches('/') == href(route).trim_end_matches('/') {
        let address = if fragment.is_empty() { path } else { format!("{path}#{fragment}") };
        window()
            .history()
            .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address)))
            .ok();
    }
}

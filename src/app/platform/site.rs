//! Where the site is hosted.

use std::sync::OnceLock;

use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_location, use_navigate};
use percent_encoding::percent_decode_str;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Element, HtmlLinkElement, HtmlScriptElement, MouseEvent, RequestCache, RequestInit, Response, Url,
};

use super::events::settled;
use super::find;

fn link(kind: &str) -> Option<HtmlLinkElement> {
    find(&format!("link[rel={kind}]"))?.dyn_into().ok()
}

/// The element that starts the app.
fn script() -> Option<HtmlScriptElement> {
    find("script[type=module][src]")?.dyn_into().ok()
}

/// The path of the front page, without its last slash. Each packaged page has a relative link to it, which is read
/// once, before the router changes the address that it is relative to.
pub fn root() -> &'static str {
    static ROOT: OnceLock<String> = OnceLock::new();
    ROOT.get_or_init(|| {
        let path = link("home").and_then(|link| Url::new(&link.href()).ok()).map(|url| url.pathname());
        path.unwrap_or_default().trim_end_matches('/').to_owned()
    })
}

/// Writes out the page's relative addresses in full, since the router will change what they are relative to.
pub fn pin_addresses() {
    for kind in ["icon", "apple-touch-icon", "manifest"] {
        if let Some(link) = link(kind) {
            link.set_href(&link.href());
        }
    }
    if let Some(script) = script() {
        script.set_src(&script.src());
    }
}

/// The address of a file of this very build.
pub(super) fn build_file(name: &str) -> Option<String> {
    Url::new_with_base(name, &script()?.src()).ok().map(|address| address.href())
}

fn replace_address(address: &str) {
    window()
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(address)))
        .ok();
}

/// Turns `play/index.html` into `play/`, which is what the router knows.
pub fn drop_index_html() {
    let (root, location) = (root(), window().location());
    let path = location.pathname().unwrap_or_default();
    if let Some(route) = path.strip_prefix(root).and_then(|route| route.strip_suffix("/index.html")) {
        let rest = [location.search(), location.hash()].map(Result::unwrap_or_default).concat();
        replace_address(&format!("{root}{route}/{rest}"));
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

/// The route that a click on a link within the site asks for.
fn route_of(click: &MouseEvent) -> Option<String> {
    let wants_a_new_tab = click.meta_key() || click.ctrl_key() || click.shift_key() || click.alt_key();
    let link = event_target::<Element>(click).closest("a[href^='/']:not([download])").ok()??;
    let route = link.get_attribute("href")?.strip_prefix(root())?.to_owned();
    (!wants_a_new_tab && !click.default_prevented()).then_some(route)
}

/// A listener that follows links at once. Left to itself, the router changes the address only after the new page is
/// drawn, which would undo a [`set_fragment`], and it ignores links under a path with an encoded letter.
pub fn link_follower() -> impl Fn(MouseEvent) + Copy {
    let go = navigator();
    move |click| {
        if let Some(route) = route_of(&click) {
            click.prevent_default();
            go(&route);
        }
    }
}

/// The address's `#` and what follows, for the present page. The address changes a moment before a page goes, and that
/// page must not act on the next one's.
pub fn use_hash() -> Memo<String> {
    let location = use_location();
    let own = location.pathname.get_untracked();
    Memo::new(move |shown: Option<&String>| match shown {
        Some(shown) if location.pathname.read().trim_end_matches('/') != own.trim_end_matches('/') => {
            shown.clone()
        }
        _ => location.hash.get(),
    })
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
        replace_address(&if fragment.is_empty() { path } else { format!("{path}#{fragment}") });
    }
}

async fn fetch(address: &str, cache: RequestCache) -> Option<String> {
    let options = RequestInit::new();
    options.set_cache(cache);
    let response = settled(Some(window().fetch_with_str_and_init(address, &options))).await?;
    settled(response.dyn_into::<Response>().ok().filter(Response::ok)?.text().ok()).await?.as_string()
}

/// A file at the site's root, as it is now and not as a cache has it.
pub async fn fetch_text(name: &str) -> Option<String> {
    fetch(&href(&format!("/{name}")), RequestCache::NoCache).await
}

/// A file of one of this build's languages.
pub async fn fetch_language_file(code: &str, name: &str) -> Option<String> {
    fetch(&build_file(&format!("languages/{code}/{name}"))?, RequestCache::Default).await
}

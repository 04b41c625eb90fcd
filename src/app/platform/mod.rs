//! What the browser provides. Any of it may be missing or refuse, and nothing here panics when it does.

use crate::html::*;
pub mod back;
pub mod browser;
pub mod chance;
pub mod crash;
pub mod files;
pub mod lasting;
pub mod lead;
pub mod offline;
pub mod presses;
mod script;
pub mod sharing;
pub mod site;
pub mod sound;
pub mod speech;
pub mod storage;
pub mod wake_lock;
pub mod worker;

/// Milliseconds since 1970.
pub fn now() -> f64 {
    js_sys::Date::now()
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
    memo(move || resized.with(|()| is_media(query)))
}

/// Whether the system asks for dark colours.
pub fn prefers_dark() -> Signal<bool> {
    let query = window().match_media("(prefers-color-scheme: dark)").ok().flatten();
    let is_dark = RwSignal::new(query.as_ref().is_some_and(web_sys::MediaQueryList::matches));
    if let Some(query) = query {
        let watched = query.clone();
        script::on(&query, "change", move |_| is_dark.set(watched.matches()));
    }
    is_dark.into()
}

/// A moment as "27 Dec, 18:05".
pub fn written_time(time: f64) -> String {
    let options = js_sys::Object::new();
    let parts = [("day", "numeric"), ("month", "short"), ("hour", "2-digit"), ("minute", "2-digit")];
    for (part, style) in parts {
        script::set(&options, part, &style.into());
    }
    js_sys::Date::new(&time.into()).to_locale_string("en-GB", &options).into()
}

/// The first element of the page that matches `selector`.
pub fn find(selector: &str) -> Option<web_sys::Element> {
    document().query_selector(selector).ok().flatten()
}

/// Moves the focus to the first match of `selector`, and says whether there was one.
pub fn focus(selector: &str) -> bool {
    use wasm_bindgen::JsCast;
    let Some(element) = find(selector) else { return false };
    match element.dyn_into::<web_sys::HtmlElement>() {
        Ok(element) => element.focus().is_ok(),
        Err(element) => {
            element.dyn_into::<web_sys::SvgElement>().is_ok_and(|element| element.focus().is_ok())
        }
    }
}

/// Listens on the window for as long as the present component lives.
pub fn listen<E>(event: E, handler: impl Fn(E::EventType) + 'static)
where
    E: leptos::ev::EventDescriptor<EventType: wasm_bindgen::JsCast> + 'static,
{
    let listener = window_event_listener(event, handler);
    on_cleanup(move || listener.remove());
}

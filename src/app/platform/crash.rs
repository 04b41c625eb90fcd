//! What the player sees if the app ever panics: `index.html`'s plain page, which needs no more code to work.

use std::cell::Cell;

use js_sys::{JSON, Reflect};
use leptos::prelude::*;
use skerry_screen::t;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlTemplateElement};

use super::{files, find};

thread_local! {
    /// A cell, since a panic may come while anything else is borrowed.
    static OPEN_SAVE: Cell<Option<String>> = const { Cell::new(None) };
}

/// Notes the save of the game that is open, whose record is offered after a panic.
pub fn note_save(text: &str) {
    OPEN_SAVE.set(Some(text.to_owned()));
}

fn record_address() -> Option<String> {
    let save = JSON::parse(&OPEN_SAVE.take()?).ok()?;
    let record = JSON::stringify(&Reflect::get(&save, &"record".into()).ok()?).ok()?.as_string()?;
    web_sys::Url::create_object_url_with_blob(&files::blob(&record, "application/json")?).ok()
}

fn show_page() -> Option<()> {
    let page = find("#crash")?.inner_html();
    document().body()?.insert_adjacent_html("afterbegin", &page).ok()?;
    // The app's own nodes are only hidden: taking them out would fire its listeners.
    document().body()?.set_class_name("crashed");
    while let Some(dialog) = find("dialog:modal") {
        dialog.remove();
    }
    let address = window().location();
    // The same address with only a fragment would not load the page again.
    let query = if address.search().ok()?.is_empty() { "?restart" } else { "" };
    find("#crash-restart")?
        .set_attribute("href", &format!("{}{query}{}", address.pathname().ok()?, address.hash().ok()?))
        .ok()?;
    let link = find("#crash-record")?;
    link.set_attribute("href", &record_address()?).ok()?;
    link.remove_attribute("hidden").ok()
}

/// Puts the page into the language that is now in use.
pub fn reword() -> Option<()> {
    let page = find("#crash")?.dyn_into::<HtmlTemplateElement>().ok()?.content();
    let worded = page.query_selector_all("[data-words]").ok()?;
    for node in (0..worded.length()).filter_map(|index| worded.get(index)) {
        node.set_text_content(Some(&t!(&node.dyn_ref::<Element>()?.get_attribute("data-words")?)));
    }
    Some(())
}

pub fn catch_panics() {
    std::panic::set_hook(Box::new(|panic| {
        console_error_panic_hook::hook(panic);
        if find("#crash-restart").is_none() {
            show_page();
        }
    }));
}

//! Skerry in the browser. Its routes, hooks and stored formats are promised, and its code is not.
//!
//! A tap becomes a [`skerry_screen::Command`], which [`handle::GameHandle`] gives to the game. The game is saved, and
//! the panels redraw from the screen that follows.

mod bin;
mod board;
mod faults;
mod forecast;
mod handle;
mod league;
mod pages;
mod panels;
mod platform;
mod saves;
mod settings;
mod share;
mod ui;

use leptos::prelude::*;
use leptos_router::components::Router;
use skerry_screen::words::Catalogue;
use wasm_bindgen::prelude::wasm_bindgen;

use pages::Pages;
use settings::{Language, Offer};

/// The pictures that `<use>` elements show.
const SPRITES: &str = concat!(
    include_str!("../../art/terrain.svg"),
    include_str!("../../art/pieces.svg"),
    include_str!("../../art/cards.svg"),
    include_str!("../../art/icons.svg"),
    include_str!("../../art/coast.svg"),
    include_str!("../../art/knights.svg"),
    include_str!("../../art/faces.svg"),
    r#"<svg id="stamps" class="sprite" aria-hidden="true"></svg>"#,
);

fn app(offer: Offer) -> impl IntoView {
    settings::provide();
    Language::provide(offer);
    platform::offline::Offline::provide();
    view! { <Router base=platform::site::root()><Pages /></Router> }
}

fn main() {
    platform::crash::catch_panics();
}

/// `boot.js` calls this with the languages on offer, as JSON, and the messages of the one that `<html lang>` names.
/// It is false if they cannot be read.
#[wasm_bindgen]
pub fn start(offer: &str, words: String) -> bool {
    let words = Catalogue::read(&platform::language::code(), words);
    let Some((offer, words)) = serde_json::from_str::<Offer>(offer).ok().zip(words) else { return false };
    words.speak();
    platform::site::pin_addresses();
    platform::site::drop_index_html();
    platform::back::watch_history();
    platform::presses::guard();
    platform::storage::start();
    bin::forget_the_old();
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.insert_adjacent_html("afterend", SPRITES).ok();
        splash.remove();
    }
    mount_to_body(move || app(offer));
    true
}

//! Skerry in the browser. Its routes, hooks and stored formats are promised, and its code is not.
//!
//! A tap becomes a [`flow::Command`]. The [`flow::Flow`] turns it into a move, the game is saved, and the panels and
//! the board redraw from what the flow lets the present viewer see.

mod almanac;
mod bin;
mod board;
mod companion;
mod designer;
mod expansion;
mod flow;
mod forecast;
mod handle;
mod html;
mod new_game;
mod pages;
mod panels;
mod parts;
mod platform;
mod review;
mod saves;
mod settings;
mod share;
mod sorting;
mod ui;
mod words;

use leptos_router::components::Router;

use html::*;

/// The pictures that `<use>` elements show.
const SPRITES: &str = concat!(
    include_str!("../../art/terrain.svg"),
    include_str!("../../art/pieces.svg"),
    include_str!("../../art/cards.svg"),
    include_str!("../../art/icons.svg"),
    include_str!("../../art/coast.svg"),
    r#"<svg id="stamps" class="sprite" aria-hidden="true"></svg>"#,
);

#[component]
fn App() -> impl IntoView {
    settings::provide();
    almanac::provide();
    platform::offline::Offline::provide();
    view! { <Router base=platform::site::root()>{pages::Routes().into_leptos()}</Router> }
}

fn main() {
    if platform::worker::is_worker() {
        return platform::worker::serve();
    }
    platform::crash::catch_panics();
    platform::site::pin_addresses();
    platform::back::watch_history();
    platform::presses::guard();
    platform::storage::start();
    bin::forget_the_old();
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.insert_adjacent_html("afterend", SPRITES).ok();
        splash.remove();
    }
    mount_to_body(App);
}

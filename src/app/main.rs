//! Skerry in the browser.
//!
//! A tap becomes a [`flow::Command`]. The [`flow::Flow`] turns it into a move, the game is saved, and the panels and
//! the board redraw from what the flow lets the present viewer see.

mod almanac;
mod board;
mod companion;
mod designer;
mod flow;
mod forecast;
mod handle;
mod new_game;
mod pages;
mod panels;
mod platform;
mod saves;
mod settings;
mod share;
mod ui;
mod words;

use leptos::prelude::*;
use leptos_router::components::{Route, Router, Routes};
use leptos_router::path;

#[component]
fn App() -> impl IntoView {
    settings::provide();
    almanac::provide();
    platform::offline::Offline::provide();
    view! {
        <Router base=platform::site::root()>
            <Routes fallback=pages::NotFound>
                <Route path=path!("/") view=pages::Front />
                <Route path=path!("/index.html") view=pages::Front />
                <Route path=path!("/play") view=pages::Play />
                <Route path=path!("/design") view=pages::DesignPage />
                <Route path=path!("/table") view=pages::TablePage />
                <Route path=path!("/almanac") view=pages::AlmanacPage />
            </Routes>
            <almanac::Sheet />
        </Router>
    }
}

fn main() {
    platform::crash::catch_panics();
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
    mount_to_body(App);
}

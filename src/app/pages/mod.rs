//! The pages, and which address shows each.

mod almanac;
mod companion;
mod designer;
mod front;
mod lazy;
mod league;
mod new_game;
mod play;
mod puzzle;
mod review;
mod room;
mod so_far;

use leptos::prelude::*;
use leptos_router::components::{Route, Routes};
use leptos_router::{Lazy, path};

use crate::platform::site;
use crate::settings::reworded;
use crate::ui::{Afresh, Notice};
use front::Home;
use new_game::NewGamePage;
use play::Play;
use skerry_screen::t;

#[component]
fn Front() -> impl IntoView {
    let hash = site::use_hash();
    let page =
        Memo::new(move |_| ["new", "duel"].into_iter().find(|&name| site::fragment(&hash.read()) == name));
    let show = move || match page.get() {
        Some("new") => reworded(|| NewGamePage().into_any()),
        Some(_) => reworded(|| lazy::duel().into_any()),
        None => Home().into_any(),
    };
    view! { <Afresh key=move || page.get()>{show()}</Afresh> }
}

#[component]
fn NotFound() -> impl IntoView {
    view! { <Notice title=t!("front-nothing-but-sea")>{t!("front-no-such-page")}</Notice> }
}

/// `scripts/package` gives each of these routes an `index.html`.
#[component]
pub fn Pages() -> impl IntoView {
    almanac::provide();
    view! {
        <div class="app" on:click=site::link_follower()>
            <Routes fallback=NotFound>
                <Route path=path!("/") view=Front />
                <Route path=path!("/play") view=Play />
                <Route path=path!("/design") view={Lazy::<lazy::Designer>::new()} />
                <Route path=path!("/table") view={Lazy::<lazy::Companion>::new()} />
                <Route path=path!("/almanac") view=lazy::almanac />
                <Route path=path!("/review") view={Lazy::<lazy::Review>::new()} />
                <Route path=path!("/room") view={Lazy::<lazy::Room>::new()} />
                <Route path=path!("/league") view={Lazy::<lazy::League>::new()} />
                <Route path=path!("/puzzle") view={Lazy::<lazy::Puzzle>::new()} />
            </Routes>
            <lazy::AlmanacSheet />
        </div>
    }
}

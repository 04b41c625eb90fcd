//! `/play`: the game that the address names, or else the one played last.

use leptos_router::hooks::use_location;

use super::{NotLoaded, Notice};
use crate::handle::GameHandle;
use crate::html::*;
use crate::panels::GameScreen;
use crate::parts::{self, when_loaded};
use crate::platform::site;
use crate::saves::Slot;

fn open(slot: Option<Slot>) -> Html {
    let Some((text, slot)) = slot.and_then(|slot| Some((slot.text()?, slot))) else {
        return html! {
            <Notice title="No game here">
                "Games are kept in the browser that they were played in, and this one has no such game. To move a game, export it there and import it here."
            </Notice>
        };
    };
    match GameHandle::open(slot, text) {
        Ok(game) if game.glance(|flow| flow.table().rules().has_knights()) => {
            when_loaded(parts::knights_screen(), game, NotLoaded)
        }
        Ok(game) => html! { <GameScreen game /> },
        Err(why) => {
            html! { <Notice title="This game cannot be opened">"The save is kept, but "{why}"."</Notice> }
        }
    }
}

#[component]
pub fn Play() -> Html {
    let location = use_location();
    // The address changes a moment before this page goes, and that must not open another game.
    let slot = memo_from(move |shown: Option<&Option<Slot>>| {
        let hash = location.hash.get();
        let first = || if site::fragment(&hash).is_empty() { Slot::latest() } else { None };
        Slot::from_fragment(&hash).or_else(|| shown.cloned().unwrap_or_else(first))
    });
    html! { <For each=move || [slot.get()] key=Clone::clone children=open /> }
}

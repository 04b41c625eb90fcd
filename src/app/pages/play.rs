//! `/play`: the game that the address names, or else the one played last.

use leptos::prelude::*;
use leptos_router::hooks::use_location;

use super::Notice;
use crate::handle::GameHandle;
use crate::panels::GameScreen;
use crate::saves::Slot;

fn open(slot: Option<Slot>) -> AnyView {
    let Some((text, slot)) = slot.and_then(|slot| Some((slot.text()?, slot))) else {
        return view! {
            <Notice title="No game here">
                "Games are kept in the browser that they were played in, and this one has no such game. To move a game, export it there and import it here."
            </Notice>
        }
        .into_any();
    };
    match GameHandle::open(slot, text) {
        Ok(game) => view! { <GameScreen game /> }.into_any(),
        Err(why) => {
            view! { <Notice title="This game cannot be opened">"The save is kept, but "{why}"."</Notice> }
                .into_any()
        }
    }
}

#[component]
pub fn Play() -> impl IntoView {
    let location = use_location();
    // The address changes a moment before this page goes, and that must not open another game.
    let slot = Memo::new(move |shown: Option<&Option<Slot>>| {
        Slot::from_fragment(&location.hash.get()).or_else(|| shown.cloned().unwrap_or_else(Slot::latest))
    });
    view! { <For each=move || [slot.get()] key=Clone::clone children=open /> }
}

//! `/play`: the game that the address names, or else the one played last.

use leptos::prelude::*;
use skerry_screen::t;

use super::new_game::Choice;
use super::so_far::so_far;
use crate::handle::GameHandle;
use crate::panels::GameScreen;
use crate::platform::{site, storage};
use crate::saves::Slot;
use crate::saves::rooms::RoomSlot;
use crate::ui::{Afresh, Notice};

fn open(slot: Option<Slot>) -> AnyView {
    let Some((text, slot)) = slot.and_then(|slot| Some((slot.text()?, slot))) else {
        return view! {
            <Notice title=t!("front-no-game-here")>
                {t!("front-no-game-note")}
            </Notice>
        }
        .into_any();
    };
    // Here it would show the host every guest's hand.
    if let Some(room) = RoomSlot::hosting(&slot) {
        let replace = site::replacer();
        request_animation_frame(move || replace(&room.route()));
        return ().into_any();
    }
    match GameHandle::open(slot, text, None) {
        Ok(game) => {
            let go = site::navigator();
            let on_new_game = move || {
                let learner = untrack(|| game.with_host(|host| host.table().people().iter().next())?);
                Choice::after_the_guide(learner).remember();
                go("/#new");
            };
            view! { <GameScreen game luck=move || so_far(game) on_new_game /> }.into_any()
        }
        Err(why) => {
            view! { <Notice title=t!("front-cannot-open")>{t!("front-cannot-open-note", why)}</Notice> }
                .into_any()
        }
    }
}

#[component]
pub fn Play() -> impl IntoView {
    let hash = site::use_hash();
    let slot = Memo::new(move |shown: Option<&Option<Slot>>| {
        let hash = hash.get();
        let first = || if site::fragment(&hash).is_empty() { Slot::latest() } else { None };
        Slot::from_fragment(&hash).or_else(|| shown.cloned().unwrap_or_else(first))
    });
    let is_hosted = Memo::new(move |_| {
        storage::track();
        slot.read().as_ref().and_then(RoomSlot::hosting).is_some()
    });
    view! { <Afresh key=move || (slot.get(), is_hosted.get())>{open(slot.get())}</Afresh> }
}

//! The way back to each game across devices.

use leptos::prelude::*;
use skerry_screen::t;

use crate::bin;
use crate::platform::{site, storage};
use crate::saves::rooms::RoomSlot;
use crate::ui::IconButton;

fn question(room: RoomSlot) -> AnyView {
    // Without the room, its host could play and resign for the guests.
    if room.holds_a_stake() {
        return view! { <small>{t!("room-close-rated")}</small> }.into_any();
    }
    view! {
        <small>{t!("room-forget-note")}</small>
        <button type="button" class="button danger" on:click=move |_| _ = bin::delete(&room.key())>{t!("room-forget-sure")}</button>
    }.into_any()
}

fn row((room, title): (RoomSlot, String)) -> impl IntoView {
    let (is_asking, route) = (RwSignal::new(false), site::href(&room.route()));
    view! {
        <li>
            <a href=route><b>{title.clone()}</b><small>{t!("room-go-back")}</small></a>
            <IconButton icon="delete" label=t!("room-forget", title) on_press=move || is_asking.update(|it| *it = !*it) />
        </li>
        <li class="forgetting" hidden=move || !is_asking.get()>
            {move || is_asking.get().then(|| question(room.clone()))}
        </li>
    }
}

#[component]
pub fn Rooms() -> impl IntoView {
    move || {
        storage::track();
        let rooms: Vec<_> = RoomSlot::all()
            .into_iter()
            .filter_map(|room| Some((room.clone(), room.heading()?.title())))
            .collect();
        (!rooms.is_empty()).then(|| view! { <h2>{t!("room-list")}</h2><ul class="saved rooms">{rooms.into_iter().map(row).collect_view()}</ul> })
    }
}

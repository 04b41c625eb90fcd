//! `/room`: one game on several devices. `skerry_remote` is its protocol, and this gives it sockets and a screen.

mod chat;
mod entrance;
mod frame;
mod guest_page;
mod host_page;
mod hosted;
mod opening;
mod post;
mod presence;
mod review;
mod seating;
mod servers;
mod stored;
mod table;
mod visited;

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use skerry_screen::t;

use crate::platform::wake_lock::keep_awake;
use crate::platform::{site, storage};
use crate::saves::rooms::{RoomSlot, StoredRoom};
use crate::settings::use_settings;
use crate::ui::{Afresh, Notice};
use hosted::Hosted;
use servers::Servers;
use stored::Role;
use visited::Visited;

const PATIENCE: Duration = Duration::from_secs(4);

fn not_opened(why: String) -> AnyView {
    view! { <Notice title=t!("room-not-opened")>{why}</Notice> }.into_any()
}

fn enter(
    place: RoomSlot,
    StoredRoom { window, players, game, role, .. }: StoredRoom<Role>,
    ice: String,
) -> AnyView {
    keep_awake();
    match role {
        Role::Host { room, plan } => {
            site::set_fragment("/room/", format!("room={}", place.0));
            host_page::host_page(Hosted::start(place, window, *room, *plan, game, ice))
        }
        Role::Guest(pass) => Visited::start(place, StoredRoom::new(window, players, game, *pass), ice)
            .map_or_else(|| not_opened(t!("room-link-damaged")), guest_page::guest_page),
    }
}

fn room(hash: &str, servers: Servers) -> AnyView {
    let (place, stored) = match opening::open(hash, &servers) {
        Ok(opened) => opened,
        Err(why) => return not_opened(why),
    };
    let (watched, window, is_elsewhere) = (place.clone(), stored.window.clone(), RwSignal::new(false));
    let give_way = move || {
        if watched.heading().is_some_and(|stored| stored.window != window) {
            is_elsewhere.set(true);
        }
    };
    Effect::watch(storage::track, move |_, _, _| give_way(), false);
    let opened = StoredValue::new(Some((place, stored, servers.ice())));
    let page = move || match opened.write_value().take() {
        Some((place, stored, ice)) => enter(place, stored, ice),
        None => view! { <Notice title=t!("room-elsewhere")>{t!("room-elsewhere-note")}</Notice> }.into_any(),
    };
    view! { <Afresh key=move || is_elsewhere.get()>{page()}</Afresh> }.into_any()
}

#[component]
pub fn RoomPage() -> impl IntoView {
    let (hash, servers) = (site::use_hash(), RwSignal::new(None));
    let typed = use_settings().read_untracked().servers.clone();
    let arrive = move |list: Servers| {
        _ = servers.try_maybe_update(|servers| (servers.is_none(), _ = servers.get_or_insert(list)))
    };
    let own = Servers::typed(&typed);
    spawn_local(async move { arrive(Servers::load(&typed).await) });
    // Only a new room cannot do without the site's list.
    set_timeout(move || arrive(own), PATIENCE);
    let page = move || match servers.get() {
        _ if site::fragment(&hash.read()).is_empty() => view! { <entrance::Entrance /> }.into_any(),
        Some(servers) => room(&hash.read(), servers),
        None => ().into_any(),
    };
    view! { <Afresh key=move || (hash.get(), hash.read().len() > 1 && servers.read().is_some())>{page()}</Afresh> }
}

//! The front page: continue a game, start one, or import one.

mod entry;
mod import;
mod keeping;
mod rooms;
mod saved;

use leptos::prelude::*;
use leptos::task::spawn_local;
use skerry_engine::{Layout, NewGame, Preset, Seat};
use skerry_screen::t;
use skerry_table::{Arrangements, Level};

use super::new_game::Choice;
use crate::bin::Deleted;
use crate::platform::{site, storage};
use crate::saves::rooms::RoomSlot;
use crate::saves::{KEY_PREFIX, Sitting, Slot};
use crate::settings::{Preferences, reworded};
use crate::ui::{
    Coast, Dialog, Icon, IconButton, UpdateOffer, arrive, fetched, not_fetched_note, on_arrival,
};
use entry::Entries;
use keeping::Keeping;
use saved::SavedGames;

fetched!(sheets, fn lists(entries: Entries) => view! { <rooms::Rooms /><SavedGames entries /> });
fetched!(sheets, fn preferences() => view! { <Preferences /> });
fetched!(pages, fn enter_results() -> () => spawn_local(crate::league::enter_results()));

fn places(places: [(&str, &'static str, String); 3]) -> impl IntoView + use<> {
    let link = |(route, icon, name): (&str, &'static str, String)| view! { <a class="button" href=site::href(route)><Icon name=icon />{name}</a> };
    view! { <div class="places">{places.map(link).collect_view()}</div> }
}

/// Has the league take in what has ended here, once the list is ready.
fn keep_the_league(entries: Entries) {
    Effect::new(move || {
        let all = entries.all.read();
        let has_news = || {
            all.iter().any(|entry| entry.is_over() == Some(true) || entry.is_rated())
                || Deleted::all().iter().any(|it| it.key.starts_with(KEY_PREFIX))
        };
        if all.iter().all(|entry| entry.is_checked) && has_news() {
            spawn_local(async { _ = enter_results().await });
        }
    });
}

#[component]
pub fn Home() -> impl IntoView {
    arrive(String::new());
    let shows_settings = RwSignal::new(false);
    reworded(move || home(shows_settings).into_any())
}

fn home(shows_settings: RwSignal<bool>) -> impl IntoView {
    let entries = Entries::new();
    keep_the_league(entries);
    // Whoever has used the companion goes back to the game that they last had there.
    let companion = if storage::read_start("companion", 0).is_some() { "/table/" } else { "/table/#dice" };
    let unfinished =
        Memo::new(move |_| entries.to_continue().map(|entry| (entry.slot.clone(), entry.title())));
    let resume = |(slot, title): (Slot, String)| {
        view! {
            <a class="button primary large resume" href=site::href(&slot.route())>
                <span>{t!("front-continue")}<small>{title}</small></span>
            </a>
        }
    };
    let go = site::navigator();
    let learn = move |_| {
        let bots = vec![(Seat::White, Level::Easy), (Seat::Orange, Level::Easy)];
        let names =
            bots.iter().map(|&(seat, _)| (seat, skerry_screen::words::character_name(seat))).collect();
        let sitting =
            Sitting { arrangements: Arrangements::with_bots(bots), kept: skerry_screen::Kept::guided() };
        if let Ok(Ok(slot)) =
            NewGame::new(Preset::Simple, Layout::Beginner, 3).record("").map(|mut record| {
                record.names = names;
                Slot::create(record, sitting)
            })
        {
            go(&slot.route());
        }
    };
    // Whoever has never started a game here is led to the guided one.
    let is_newcomer = Memo::new(move |_| {
        entries.all.read().is_empty() && !Choice::has_been_made() && RoomSlot::all().is_empty()
    });
    let guided = move |class: &'static str| {
        view! { <button type="button" class=class on:click=learn><Icon name="hint" />{t!("front-guided-game")}</button> }
    };
    let has_no_game = Memo::new(move |_| unfinished.read().is_none() && !is_newcomer.get());
    let way_in = move |is_with_friends: bool, icon: &'static str, name: String, note: String| {
        view! {
            <a class="button way-in" class:primary=move || has_no_game.get() && !is_with_friends href=site::href("/#new") on:click=move |_| Choice::remembered().with_friends(is_with_friends).remember()>
                <Icon name=icon /><b>{name}</b><small>{note}</small>
            </a>
        }
    };
    // Once shown they stay, with the undo of whatever emptied them.
    let has_lists = Memo::new(move |had: Option<&bool>| {
        had == Some(&true)
            || !(entries.all.read().is_empty() && RoomSlot::all().is_empty() && Deleted::all().is_empty())
    });
    view! {
        <main class="page front">
            <header class="hero">
                <IconButton class="float settings" icon="menu" label=t!("front-settings") on_press=move || shows_settings.set(true) />
                <h1 tabindex="-1">"Skerry"</h1>
                <p>{t!("front-motto")}</p>
                <Coast />
            </header>
            <div class="column">
                <UpdateOffer />
                <div class="ways-in">
                    {move || unfinished.get().map(resume)}
                    {move || is_newcomer.get().then(|| guided("button primary large"))}
                    <div class="button-row">
                        {way_in(true, "people", t!("front-with-friends"), t!("front-with-friends-note"))}
                        {way_in(false, "bot", t!("front-against-bots"), t!("front-against-bots-note"))}
                    </div>
                    <div class="button-row lesser">
                        {move || (!is_newcomer.get()).then(|| guided("button"))}
                        <a class="button" href=site::href("/room/")><Icon name="qr" />{t!("front-join")}</a>
                    </div>
                    {places([("/#duel", "duel", t!("duel")), ("/puzzle/", "calendar", t!("puzzle-daily")), ("/league/", "cup", t!("league"))])}
                    {places([("/design/", "hex", t!("ui-board-designer")), ("/almanac/", "book", t!("ui-almanac")), (companion, "sound", t!("ui-table-companion"))])}
                </div>
                {(!storage::is_open()).then(|| view! {
                    <p class="problem">{t!("front-no-storage")}</p>
                })}
                {move || has_lists.get().then(|| on_arrival(Box::pin(lists(entries)), not_fetched_note))}
                <div class="files">
                    <import::Import />
                    <Keeping has_saves=Memo::new(move |_| !entries.all.read().is_empty()) />
                </div>
                <footer>
                    <p>{t!("front-footer")}</p>
                    <p>{t!("front-trademark")}</p>
                </footer>
            </div>
            <Show when=move || shows_settings.get()>
                <Dialog title=t!("front-settings") on_close=move || shows_settings.set(false)>{on_arrival(Box::pin(preferences()), not_fetched_note)}</Dialog>
            </Show>
        </main>
    }
}

//! The front page: continue a game, start one, or import one.

mod entry;
mod import;
mod keeping;
mod rooms;
mod saved;

use leptos::prelude::*;
use skerry_engine::{Layout, NewGame, Preset, Seat};
use skerry_screen::t;
use skerry_table::{Arrangements, Level};

use super::new_game::Choice;
use crate::platform::{site, storage};
use crate::saves::Sitting;
use crate::saves::Slot;
use crate::settings::Preferences;
use crate::ui::{Coast, Dialog, Icon, IconButton, UpdateOffer, arrive};
use entry::Entries;
use keeping::Keeping;
use saved::SavedGames;

#[component]
pub fn Home() -> impl IntoView {
    arrive(String::new());
    let entries = Entries::new();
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
        let sitting =
            Sitting { arrangements: Arrangements::with_bots(bots), kept: skerry_screen::Kept::guided() };
        if let Ok(Ok(slot)) = NewGame::new(Preset::Simple, Layout::Beginner, 3)
            .record("")
            .map(|record| Slot::create(record, sitting))
        {
            go(&slot.route());
        }
    };
    let has_no_game = Memo::new(move |_| unfinished.read().is_none());
    let way_in = move |is_with_friends: bool, icon: &'static str, name: String, note: String| {
        view! {
            <a class="button way-in" class:primary=move || has_no_game.get() && !is_with_friends href=site::href("/#new") on:click=move |_| Choice::remembered().with_friends(is_with_friends).remember()>
                <Icon name=icon /><b>{name}</b><small>{note}</small>
            </a>
        }
    };
    let shows_settings = RwSignal::new(false);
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
                    <div class="button-row">
                        {way_in(true, "people", t!("front-with-friends"), t!("front-with-friends-note"))}
                        {way_in(false, "bot", t!("front-against-bots"), t!("front-against-bots-note"))}
                    </div>
                    <div class="button-row lesser">
                        <button type="button" class="button" on:click=learn><Icon name="hint" />{t!("front-guided-game")}</button>
                        <a class="button" href=site::href("/room/")><Icon name="qr" />{t!("front-join")}</a>
                    </div>
                    <div class="places">
                        {[("/design/", "hex", t!("ui-board-designer")), ("/almanac/", "book", t!("ui-almanac")), ("/table/", "sound", t!("ui-table-companion"))]
                            .map(|(route, icon, name)| view! { <a class="button" href=site::href(route)><Icon name=icon />{name}</a> })
                            .collect_view()}
                    </div>

                </div>
                {(!storage::is_open()).then(|| view! {
                    <p class="problem">{t!("front-no-storage")}</p>
                })}
                <rooms::Rooms />
                <SavedGames entries />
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
                <Dialog title=t!("front-settings") on_close=move || shows_settings.set(false)><Preferences /></Dialog>
            </Show>
        </main>
    }
}

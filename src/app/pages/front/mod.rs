//! The front page: continue a game, start one, or import one.

mod entry;
mod import;
mod saved;

use leptos::ev;
use leptos_router::hooks::use_navigate;
use skerry_engine::{Layout, NewGame, Preset, Seat};
use skerry_worker::Level;

use crate::flow::Aside;
use crate::html::*;
use crate::parts::{self, NOT_LOADED, when_loaded};
use crate::platform::offline::{Offline, installs_by_hand};
use crate::platform::{files, listen, site, storage};
use crate::saves::Slot;
use crate::saves::backup::Backup;
use crate::ui::{Dialog, Icon, IconButton, UpdateOffer};
use crate::words::game_title;
use entry::{Entries, Entry};
use saved::SavedGames;

#[component]
pub fn Coast() -> Html {
    html! {
        <svg class="coast" viewBox="-190 -140 380 236" preserveAspectRatio="xMidYMax meet" aria-hidden="true"><use href="#coast" /></svg>
    }
}

/// Backing up, and installing.
#[component]
fn Keeping() -> Html {
    let offline = Offline::get();
    html! {
        <div class="button-row">
            <button type="button" class="button" on:click=|_| files::download("backup", &Backup::of_everything())><Icon name="export" />"Back up everything"</button>
            {move || offline.can_install().then(|| html! { <button type="button" class="button" on:click=move |_| offline.install()>"Install"</button> })}
        </div>
        {installs_by_hand().then(|| html! {
            <p class="quiet">
                "To install Skerry, tap Share and then Add to Home Screen. It starts there with no saved games, so back up here first and import the file there."
            </p>
        })}
    }
}

#[component]
pub fn Home() -> Html {
    super::arrive("");
    let entries = Entries::new(None);
    Entry::list_gradually(entries);
    listen(ev::storage, move |_| Entry::list(entries));
    let unfinished = memo(move || match &*entries.read() {
        Some(entries) => entries
            .iter()
            .find(|entry| entry.is_unfinished())
            .map(|entry| (entry.slot.clone(), entry.title())),
        None => Slot::latest_unfinished().map(|(slot, record)| (slot, game_title(&record))),
    });
    let resume = |(slot, title): (Slot, String)| {
        html! {
            <a class="button primary large resume" href=site::href(&slot.route())>
                <span>"Continue"<small>{title}</small></span>
            </a>
        }
    };
    let navigate = use_navigate();
    let learn = move |_| {
        let bots = vec![(Seat::White, Level::Easy), (Seat::Orange, Level::Easy)];
        let aside = Aside { bots, lessons: Some(Vec::new()), ..Aside::default() };
        if let Ok(Ok(slot)) = NewGame::new(Preset::Simple, Layout::Beginner, 3)
            .record("")
            .map(|record| Slot::create(record, aside))
        {
            navigate(&slot.route(), Default::default());
        }
    };
    let shows_settings = RwSignal::new(false);
    html! {
        <main class="page front">
            <header class="hero">
                <IconButton class="float settings" icon="menu" label="Settings" on_press=move || shows_settings.set(true) />
                <h1 tabindex="-1">"Skerry"</h1>
                <p>"Settle the island, with friends or against bots."</p>
                <Coast />
            </header>
            <div class="column">
                <UpdateOffer />
                <div class="ways-in">
                    {move || unfinished.get().map(resume)}
                    <a class="button large" class:primary=move || unfinished.read().is_none() href=site::href("/#new")>
                        <Icon name="dice" />"New game"
                    </a>
                    <button type="button" class="button" on:click=learn><Icon name="hint" />"Learn with a guided game"</button>
                    <div class="places">
                        {[("/design/", "hex", "Board designer"), ("/almanac/", "book", "Almanac"), ("/table/", "sound", "Table companion")]
                            .map(|(route, icon, name)| html! { <a class="button" href=site::href(route)><Icon name=icon />{name}</a> })
                            .collect_html()}
                    </div>
                    <import::Import entries />
                </div>
                {(!storage::is_open()).then(|| html! {
                    <p class="problem">"This browser blocks storage. You can play, but a game is lost when the page closes unless you export it."</p>
                })}
                <SavedGames entries />
                <Keeping />
                <footer>
                    <p>"Free, with no account. Games stay in this browser, which may erase them after a long absence: back up any that you want to keep."</p>
                    <p>"Skerry is unofficial. CATAN is a trademark of Catan GmbH, which has no part in it."</p>
                </footer>
            </div>
            <Show when=move || shows_settings.get()>
                <Dialog title="Settings" on_close=move || shows_settings.set(false)>{when_loaded(parts::preferences(), (), || NOT_LOADED.into_html())}</Dialog>
            </Show>
        </main>
    }
}

//! The front page: continue a game, start one, or import one.

mod entry;
mod import;
mod keeping;
mod saved;

use skerry_engine::{Layout, NewGame, Preset, Seat};
use skerry_worker::Level;

use crate::flow::Aside;
use crate::html::*;
use crate::parts::{self, NOT_LOADED, when_loaded};
use crate::platform::{site, storage};
use crate::saves::Slot;

use crate::ui::{Dialog, Icon, IconButton, UpdateOffer};
use entry::Entries;
use keeping::Keeping;
use saved::SavedGames;

#[component]
pub fn Coast() -> Html {
    html! {
        <svg class="coast" viewBox="-190 -140 380 236" preserveAspectRatio="xMidYMax meet" aria-hidden="true"><use href="#coast" /></svg>
    }
}

#[component]
pub fn Home() -> Html {
    super::arrive("");
    let entries = Entries::new();
    let unfinished = memo(move || entries.to_continue().map(|entry| (entry.slot.clone(), entry.title())));
    let resume = |(slot, title): (Slot, String)| {
        html! {
            <a class="button primary large resume" href=site::href(&slot.route())>
                <span>"Continue"<small>{title}</small></span>
            </a>
        }
    };
    let go = site::navigator();
    let learn = move |_| {
        let bots = vec![(Seat::White, Level::Easy), (Seat::Orange, Level::Easy)];
        let aside = Aside { bots, lessons: Some(Vec::new()), ..Aside::default() };
        if let Ok(Ok(slot)) = NewGame::new(Preset::Simple, Layout::Beginner, 3)
            .record("")
            .map(|record| Slot::create(record, aside))
        {
            go(&slot.route());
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
                    <import::Import />
                </div>
                {(!storage::is_open()).then(|| html! {
                    <p class="problem">"This browser blocks storage. You can play, but a game is lost when the page closes unless you export it."</p>
                })}
                <SavedGames entries />
                <Keeping has_saves=memo(move || !entries.all.read().is_empty()) />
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

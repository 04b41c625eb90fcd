//! `/table`: the companion at a real board. This folder's is for Strategy Settlers, and `night` is for the game with dice.

mod boards;
mod chart;
mod construction;
mod corners;
mod dots;
mod game;
mod handle;
mod night;
mod players;
mod rates;
mod seating;
mod settling;

use leptos::prelude::*;
use leptos_router::hooks::use_location;
use skerry_design::{Design, LinkError};

use crate::faults::board_link_words;
use crate::platform::{focus, site, speech, storage};
use crate::settings::use_settings;
use crate::ui::{Afresh, Dialog, Icon};
use game::{Companion, Screen, TableBoard};
use handle::{KEY, TableHandle, load};
use skerry_screen::t;

/// A board that the address brings from the designer. A game in progress is replaced only if the table says so.
#[component]
fn LinkedBoard(table: TableHandle) -> impl IntoView {
    let hash = use_location().hash.get_untracked();
    let linked = match Design::from_link(&hash) {
        _ if hash == "#steady" => Ok(None),
        Err(LinkError::Empty) => Ok(None),
        Err(error) => Err(board_link_words(error)),
        Ok(design) => TableBoard::of(t!("companion-designed-board"), &design)
            .map(Some)
            .ok_or(t!("companion-unsuitable-board")),
    };
    let (offered, problem) = (RwSignal::new(linked.clone().unwrap_or_default()), RwSignal::new(linked.err()));
    site::set_fragment("/table/", String::new());
    let take_up = move || {
        let mut new = Companion::default();
        (new.seats, new.board) = (table.game.get_untracked().seats, offered.write().take());
        table.replace(new);
    };
    if offered.read_untracked().is_some()
        && table.game.with_untracked(|game| game.starts.is_empty() && !game.is_under_way())
    {
        take_up();
    }
    view! {
        {move || problem.get().map(|why| view! { <Dialog title=t!("companion-board-not-opened") on_close=move || _ = problem.try_set(None)><p>{why}</p></Dialog> })}
        <Show when=move || offered.read().is_some()>
            <Dialog title=t!("companion-start-a-new-game") on_close=move || _ = offered.try_set(None)>
                <p>{t!("companion-game-in-progress")}</p>
                <form method="dialog" class="button-row">
                    <button class="button">{t!("companion-keep-the-old-game")}</button>
                    <button type="button" class="button danger" on:click=move |_| take_up()>{t!("companion-erase-it")}</button>
                </form>
            </Dialog>
        </Show>
    }
}

#[component]
pub fn CompanionPage() -> impl IntoView {
    site::set_title(&t!("ui-table-companion"));
    on_cleanup(speech::stop);
    let hash = site::use_hash();
    let has_dice = Memo::new(move |_| seating::means_dice(&site::fragment(&hash.read())));
    Effect::new(move || seating::remember_kind(has_dice.get()));
    view! { <Afresh key=move || has_dice.get()>{if has_dice.get() { night::page() } else { SteadyPage().into_any() }}</Afresh> }
}

#[component]
fn SteadyPage() -> impl IntoView {
    let table = TableHandle { game: RwSignal::new(load()), settings: use_settings() };
    Effect::watch(
        storage::track,
        move |_, _, _| {
            let stored = load();
            if *table.game.read_untracked() != stored {
                table.game.set(stored);
            }
        },
        false,
    );
    let screen = table.memo(|game| std::mem::discriminant(&game.screen));
    let is_unsaved = Memo::new(|_| storage::fault(KEY).is_some());
    let content = move || {
        screen.get();
        request_animation_frame(|| _ = focus("h1"));
        match table.game.read_untracked().screen {
            Screen::Players => view! { <players::Players table /> }.into_any(),
            Screen::Rates(_) => view! { <rates::Rates table /> }.into_any(),
            Screen::Chart => view! { <chart::ChartScreen table /> }.into_any(),
            Screen::Construction => view! { <construction::Construction table /> }.into_any(),
        }
    };
    view! {
        <main class="companion">
            <Show when=move || is_unsaved.get()>
                <p class="not-saved" role="alert"><Icon name="warning" /><span><b>{t!("not-saved")}" "</b>{t!("companion-not-saved-note")}</span></p>
            </Show>
            <LinkedBoard table />
            {content}
        </main>
    }
}

//! Entering a new settlement or city, and mending an entry (A12 to A15).

use leptos::prelude::*;
use skerry_engine::Seat;
use skerry_engine::board::CornerId;
use skerry_engine::steady::Counters;
use skerry_screen::forecast::dots_words;

use super::corners::DotEntry;
use super::game::{Companion, Entry, Screen};
use super::handle::TableHandle;
use crate::platform::back::on_back;
use crate::platform::focus;
use crate::ui::{Afresh, Dialog, Icon, Mark};
use skerry_screen::t;
use skerry_screen::words::colour_name;

/// How far back a forgotten building can be entered without going back turn by turn.
const EARLIER_TURNS: usize = 30;

/// A button that lists every entry, the latest first.
#[component]
fn Entries(table: TableHandle, mended: RwSignal<Option<usize>>) -> impl IntoView {
    let is_open = RwSignal::new(false);
    let row = move |(index, entry): (usize, &Entry)| {
        view! {
            <li>
                <button type="button" class="button" on:click=move |_| mended.set(Some(index))>
                    <Mark seat=entry.seat />
                    <b>{t!("companion-entry", turn = entry.turn, name = colour_name(entry.seat))}" "</b>
                    <span>{dots_words(entry.increase)}</span>
                </button>
            </li>
        }
    };
    view! {
        <button type="button" class="button" on:click=move |_| is_open.set(true)><Icon name="rename" />{t!("companion-mend")}</button>
        <Show when=move || is_open.get()>
            <Dialog title=t!("companion-mend-an-entry") on_close=move || _ = is_open.try_set(false)>
                <ul class="entries">{table.game.with_untracked(|game| game.entries.iter().enumerate().rev().filter(|(_, it)| game.seats.contains(&it.seat)).map(row).collect_view())}</ul>
            </Dialog>
        </Show>
    }
}

/// A new entry, or the one at `mended`. Nothing changes until it is confirmed or removed.
fn form(table: TableHandle, mended: RwSignal<Option<usize>>) -> impl IntoView {
    let mut rest = table.game.get_untracked();
    rest.begin_correction();
    let index = mended.get_untracked().filter(|&index| index < rest.entries.len());
    let blank =
        Entry { turn: rest.turn, seat: rest.whose(rest.turn), increase: Counters::default(), at: None };
    let first = index.map_or(blank, |index| rest.entries.remove(index));
    let board = StoredValue::new(rest.checked_board());
    let turns = rest.turn.saturating_sub(EARLIER_TURNS).max(1).min(first.turn)..=rest.turn.max(first.turn);
    let (seats, has_entries, rest) = (rest.seats.clone(), !rest.entries.is_empty(), StoredValue::new(rest));
    let entry = RwSignal::new(first);

    let on_corner = Callback::new(move |corner: CornerId| {
        if let Some(board) = &*board.read_value() {
            let (increase, at) = (Companion::dots_at(board, corner), Some(board[corner].at));
            entry.update(|entry| *entry = Entry { increase, at, ..*entry });
        }
    });
    let finish = move |kept: Option<Entry>| {
        let mut game = rest.get_value();
        kept.into_iter().for_each(|entry| game.enter(entry));
        game.screen = Screen::Chart;
        let amends = game.amends();
        table.change(|stored| *stored = game);
        amends.inspect(|amends| table.settings.read_untracked().voice.say(amends));
    };
    let set_builder = move |seat: Seat| {
        // A city cannot stand on another seat's settlement.
        entry.update(|entry| match entry.at {
            Some(at) if seat != entry.seat && rest.read_value().is_built_on(at) => {
                *entry = Entry { turn: entry.turn, seat, ..blank }
            }
            _ => entry.seat = seat,
        });
    };
    // The builder follows the turn only until something has been entered for it.
    let is_builder_chosen = StoredValue::new(index.is_some());
    let choose_builder = move |event| {
        is_builder_chosen.set_value(true);
        set_builder(event_target_value(&event).parse().unwrap_or(first.seat));
    };
    let set_turn = move |event| {
        let turn = event_target_value(&event).parse().unwrap_or(first.turn);
        entry.write().turn = turn;
        if !is_builder_chosen.get_value() && entry.get_untracked().increase.total() == 0 {
            set_builder(rest.read_value().whose(turn));
        }
    };
    let turn = |turn: usize| view! { <option value=turn selected=turn == first.turn>{t!("ui-turn-number", turn)}</option> };
    let builder = |seat: Seat| view! { <option value=seat.word() prop:selected=move || entry.get().seat == seat>{colour_name(seat)}</option> };
    request_animation_frame(|| _ = focus("h1"));
    view! {
        <header class="page-bar">
            <h1 tabindex="-1">{if index.is_some() { t!("companion-mend") } else { t!("companion-build") }}</h1>
            <select aria-label=t!("companion-when-it-was-built") on:change=set_turn>{turns.rev().map(turn).collect_view()}</select>
            // With five or six players, others build during a turn too.
            <select aria-label=t!("companion-who-builds") on:change=choose_builder>
                {seats.into_iter().map(builder).collect_view()}
            </select>
        </header>
        <div class="companion-body fixed">
            <DotEntry
                game=Signal::stored(rest.get_value())
                seat=Signal::derive(move || entry.get().seat)
                is_set_up=false
                value=Signal::derive(move || entry.get().increase)
                chosen=Signal::derive(move || board.read_value().as_ref()?.corner(entry.get().at?))
                hints=[t!("companion-build-on-board"), t!("companion-build-in-columns")]
                on_change=Callback::new(move |dots| entry.write().increase = dots)
                on_corner
            />
        </div>
        <footer class="start">
            <div class="button-row">
                <button type="button" class="button" on:click=move |_| table.show(Screen::Chart)>{t!("cancel")}</button>
                {match index {
                    Some(_) => view! { <button type="button" class="button danger" on:click=move |_| finish(None)>{t!("ui-remove")}</button> }.into_any(),
                    None => has_entries.then(|| view! { <Entries table mended /> }).into_any(),
                }}
                <button
                    type="button"
                    class="button primary"
                    disabled=move || entry.with(|entry| entry.increase.total() == 0 && entry.at.is_none())
                    on:click=move |_| finish(Some(entry.get_untracked()))
                >
                    {t!("companion-confirm")}
                </button>
            </div>
        </footer>
    }
}

#[component]
pub fn Construction(table: TableHandle) -> impl IntoView {
    on_back(move || table.show(Screen::Chart));
    let mended = RwSignal::new(None);
    view! { <Afresh key=move || mended.get()>{form(table, mended)}</Afresh> }
}

//! Entering a new settlement or city, and taking back this turn's entries (A12 to A15).

use skerry_engine::Seat;
use skerry_engine::board::CornerId;
use skerry_engine::steady::Counters;

use super::TableHandle;
use super::corners::DotEntry;
use crate::companion::{Companion, Entry, Screen, colour_name};
use crate::forecast::dots_words;
use crate::html::*;
use crate::platform::back::on_back;
use crate::ui::{IconButton, Mark};

const HINTS: [&str; 2] = [
    "Tap the corner where you built, or your settlement if it is now a city.",
    "Enter the dots of the building's hexes. For a city, enter them once more, not twice.",
];

#[component]
pub fn Construction(table: TableHandle) -> Html {
    on_back(move || table.show(Screen::Chart));
    let (turn, seats, whose) =
        table.game.with_untracked(|game| (game.turn, game.seats.clone(), game.whose(game.turn)));
    let (seat, increase, corner) =
        (RwSignal::new(whose), RwSignal::new(Counters::default()), RwSignal::new(None::<CornerId>));
    let entries = table.memo(move |game| {
        game.entries.iter().copied().enumerate().filter(|(_, entry)| entry.turn == turn).collect::<Vec<_>>()
    });
    let entered = move |(index, entry): (usize, Entry)| {
        let words = dots_words(entry.increase);
        html! {
            <li>
                <Mark seat=entry.seat />
                <span>"Entered: "{words.clone()}</span>
                <IconButton icon="delete" label=format!("Remove {words}") on_press=move || table.change(|game| _ = game.entries.remove(index)) />
            </li>
        }
    };
    let board = StoredValue::new(table.game.read_untracked().checked_board());
    let on_corner = Callback::new(move |tapped: CornerId| {
        corner.set(Some(tapped));
        increase.set(
            board.read_value().as_ref().map(|board| Companion::dots_at(board, tapped)).unwrap_or_default(),
        );
    });
    let confirm = move |_| {
        let at = board.get_value().zip(corner.get_untracked()).map(|(board, corner)| board[corner].at);
        let entry = Entry { turn, seat: seat.get_untracked(), increase: increase.get_untracked(), at };
        table.change(|game| {
            game.entries.push(entry);
            game.screen = Screen::Chart;
        });
    };
    let change_builder = move |event| {
        if corner.write().take().is_some() {
            increase.set(Counters::default());
        }
        seat.set(event_target_value(&event).parse().unwrap_or(whose));
    };
    let builder =
        |each: Seat| html! { <option value=each.word() selected=each == whose>{colour_name(each)}</option> };
    html! {
        <header class="page-bar">
            <h1 tabindex="-1">"Building on turn "{turn}</h1>
            // With five or six players, others build during a turn too.
            <select aria-label="Who builds" on:change=change_builder>{seats.into_iter().map(builder).collect_html()}</select>
        </header>
        <div class="companion-body fixed">
            <ul class="entries">{move || entries.get().into_iter().map(entered).collect_html()}</ul>
            <DotEntry
                table
                seat
                turn
                value=increase
                chosen=corner
                hints=HINTS
                on_change=Callback::new(move |dots| increase.set(dots))
                on_corner
            />
        </div>
        <footer class="start">
            <div class="button-row">
                <button type="button" class="button large" on:click=move |_| table.show(Screen::Chart)>"Cancel"</button>
                <button type="button" class="button primary large" disabled=move || increase.get().total() == 0 && corner.get().is_none() on:click=confirm>"Confirm"</button>
            </div>
        </footer>
    }
}

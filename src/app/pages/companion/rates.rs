//! Starting rates, one player at a time (A4 to A6).

use leptos::prelude::*;
use skerry_engine::Seat;
use skerry_engine::board::CornerId;
use skerry_engine::steady::Counters;
use skerry_screen::t;
use skerry_screen::words::{colour_name, listed};

use super::corners::DotEntry;
use super::game::{Companion, Screen};
use super::handle::TableHandle;
use crate::ui::{IconButton, SeatName};

fn place(game: &Companion) -> usize {
    if let Screen::Rates(place) = game.screen { place } else { 0 }
}

#[component]
pub fn Rates(table: TableHandle) -> impl IntoView {
    let seat = table.memo(|game| game.whose(place(game) + 1));
    let step = move |is_forward: bool| {
        table.change(|game| {
            let count = game.seats.len();
            game.screen = Screen::Rates((place(game) + if is_forward { 1 } else { count - 1 }) % count);
        });
    };
    let on_change = Callback::new(move |rates: Counters| {
        let seat = seat.get_untracked();
        table.change(|game| game.start_of(seat).rates = rates);
    });
    let on_corner = Callback::new(move |corner: CornerId| {
        let seat = seat.get_untracked();
        table.change(|game| _ = game.checked_board().map(|board| game.toggle_start(&board, seat, corner)));
    });
    let missing = table.memo(Companion::not_set_up);
    let next = Memo::new(move |_| missing.get().into_iter().find(|&other| other != seat.get()));
    let turn_to = move |next: Seat| {
        let go = move |_| {
            table.change(|game| {
                game.screen = Screen::Rates(game.seats.iter().position(|&seat| seat == next).unwrap_or(0));
            });
        };
        let is_due = move || !missing.read().contains(&seat.get());
        view! { <button type="button" class="button large" class:primary=is_due on:click=go>{t!("companion-next-named", name = colour_name(next))}</button> }
    };
    let without = move || {
        let names = listed(missing.get().into_iter().map(colour_name));
        (!names.is_empty()).then(|| view! { <small>" "{t!("companion-with-unfinished", names)}</small> })
    };
    view! {
        <header class="page-bar">
            <IconButton icon="back" label=t!("companion-back-to-the-players") on_press=move || table.show(Screen::Players) />
            <h1 tabindex="-1">{t!("companion-starting-rates")}</h1>
        </header>
        <div class="companion-body fixed">
            <div class="strip">
                <IconButton icon="back" label=t!("companion-previous-player") repeats=true on_press=move || step(false) />
                <h2 aria-live="polite">{move || view! { <SeatName seat=seat.get() name=colour_name(seat.get()) /> }}</h2>
                <IconButton icon="next" label=t!("companion-next-player") repeats=true on_press=move || step(true) />
            </div>
            <DotEntry
                game=table.game
                seat
                is_set_up=true
                value=table.memo(move |game| game.rates(0)[seat.get()])
                chosen=Signal::stored(None)
                hints=[t!("companion-start-on-board"), t!("companion-start-in-columns")]
                on_change
                on_corner
            />
        </div>
        <footer class="start">
            <div class="button-row">
                <button type="button" class="button large resume" class:primary=move || missing.read().is_empty() on:click=move |_| table.turn(|game| game.screen = Screen::Chart)>
                    <span>{t!("companion-go")}{without}</span>
                </button>
                {move || next.get().map(turn_to)}
            </div>
        </footer>
    }
}

//! Starting production, one player at a time (A4 to A6).

use skerry_engine::board::CornerId;
use skerry_engine::steady::Counters;

use super::TableHandle;
use super::corners::DotEntry;
use crate::companion::{Companion, Screen, colour_name};
use crate::html::*;
use crate::ui::{IconButton, SeatName};

const HINTS: [&str; 2] = [
    "Are this player's two settlements in place? Tap a corner to put one there, or a settlement to take it off.",
    "Count the dots, not the numbers. It is easiest to wait for both settlements, and add up one resource at a time.",
];

fn place(game: &Companion) -> usize {
    if let Screen::Rates(place) = game.screen { place } else { 0 }
}

#[component]
pub fn Rates(table: TableHandle) -> Html {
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
    let missing = table.memo(|game| {
        let unset = game.seats.iter().filter(|&&seat| game.rates(0)[seat].total() == 0);
        crate::words::listed(unset.map(|&seat| colour_name(seat)))
    });
    html! {
        <header class="page-bar">
            <IconButton icon="back" label="Back to the players" on_press=move || table.show(Screen::Players) />
            <h1 tabindex="-1">"Starting production"</h1>
        </header>
        <div class="companion-body fixed">
            <div class="strip">
                <IconButton icon="back" label="Previous player" on_press=move || step(false) />
                <h2 aria-live="polite">{move || html! { <SeatName seat=seat.get() name=colour_name(seat.get()) /> }}</h2>
                <IconButton icon="next" label="Next player" on_press=move || step(true) />
            </div>
            <DotEntry
                table
                seat
                turn=0
                value=table.memo(move |game| game.rates(0)[seat.get()])
                chosen=Signal::stored(None)
                hints=HINTS
                on_change
                on_corner
            />
        </div>
        <footer class="start">
            <button type="button" class="button large resume" class:primary=move || missing.read().is_empty() on:click=move |_| table.turn(|game| game.screen = Screen::Chart)>
                <span>"Go"{move || (!missing.read().is_empty()).then(|| html! { <small>" with no dots yet for "{missing.get()}</small> })}</span>
            </button>
        </footer>
    }
}

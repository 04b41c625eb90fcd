//! What has happened, in plain sentences.

use skerry_engine::{Event, Seat};

use crate::flow::Flow;
use crate::handle::GameHandle;
use crate::html::*;
use crate::ui::Mark;
use crate::words::{Teller, subject};

/// How many events are told at first, so that a late move costs no more than an early one.
const PAGE: usize = 80;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Line {
    index: usize,
    seat: Option<Seat>,
    text: String,
    begins_turn: bool,
}

fn lines(flow: &Flow, count: usize) -> Vec<Line> {
    let mut teller = Teller::new(flow.names(), flow.view());
    let line = |(index, event): (usize, Event)| {
        teller.rewind(event);
        Some(Line {
            index,
            seat: subject(event),
            text: teller.tell(event)?,
            begins_turn: matches!(event, Event::TurnBegan { .. }),
        })
    };
    let mut lines: Vec<Line> = flow.events().enumerate().rev().take(count).filter_map(line).collect();
    lines.reverse();
    lines
}

#[component]
pub fn Log(game: GameHandle) -> Html {
    let count = RwSignal::new(PAGE);
    let lines = game.memo(move |flow| lines(flow, count.get()));
    let has_earlier = game.memo(move |flow| flow.events().len() > count.get());
    let line = |Line { seat, text, begins_turn, .. }: Line| {
        html! { <li class:turn=begins_turn>{seat.map(|seat| html! { <Mark seat /> })}<span>{text}</span></li> }
    };
    html! {
        <div class="log" tabindex="0" role="group" aria-label="Moves so far">
            <ol><For each=move || lines.get() key=Line::clone children=line /></ol>
            <Show when=move || lines.read().is_empty()><p class="quiet">"Nothing has happened yet."</p></Show>
            <Show when=move || has_earlier.get()>
                <button type="button" class="button" on:click=move |_| count.update(|count| *count *= 4)>"Show earlier"</button>
            </Show>
        </div>
    }
}

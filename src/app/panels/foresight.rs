//! What stands in for the dice in the games without them.

use leptos::prelude::*;
use skerry_engine::steady::DOTS_PER_CARD;
use skerry_engine::{NumberCard, Seat};

use crate::flow::Flow;
use crate::forecast::{Chart, KINDS};
use crate::handle::GameHandle;
use crate::ui::{Picture, SeatName};

pub(super) fn card_face(card: NumberCard) -> String {
    card.number().map_or("A".into(), |number| number.to_string())
}

/// The number cards that lie face up before a seat (CC3).
#[component]
pub fn PlayedCards(game: GameHandle, seat: Seat) -> impl IntoView {
    let played = game.memo(move |flow| !flow.table().number_cards(seat));
    view! { <span class="played" title="Number cards played">{move || played.get().iter().map(|card| view! { <b>{card_face(card)}</b> }).collect_view()}</span> }
}

#[component]
pub fn ForecastChart(game: GameHandle) -> impl IntoView {
    let forecast = game.memo(Flow::forecast);
    move || view! { <Chart forecast=forecast.get() /> }
}

/// Each seat's counters, as numbers and bars.
#[component]
pub fn Progress(game: GameHandle) -> impl IntoView {
    let row = |flow: &Flow, seat: Seat| {
        let (progress, rates) = (flow.table().progress(seat), flow.table().rates(seat));
        let meter = |counter: usize| {
            let (kind, dots) = (KINDS[counter], progress.0[counter]);
            view! {
                <span class=format!("meter of-{kind}") role="img" aria-label=format!("{kind}: {dots}") style=format!("--full:{}%", dots * 100 / DOTS_PER_CARD)>
                    <Picture name=kind />{dots}
                </span>
            }
        };
        view! { <li><SeatName seat name=flow.names().get(seat) />{crate::forecast::counters_in_use(rates).map(meter).collect_view()}</li> }
    };
    view! {
        <h3>"Dots saved: each "{DOTS_PER_CARD}" pays a card"</h3>
        <ul class="meters">{move || game.see(|flow| flow.table().order().iter().map(|&seat| row(flow, seat)).collect_view())}</ul>
    }
}

//! What stands in for the dice in the games without them.

use skerry_engine::steady::DOTS_PER_CARD;
use skerry_engine::{NumberCard, Seat};

use crate::flow::Flow;
use crate::forecast::{Chart, KINDS};
use crate::handle::GameHandle;
use crate::html::*;
use crate::ui::{Picture, SeatName};

pub(super) fn card_face(card: NumberCard) -> String {
    card.number().map_or("A".into(), |number| number.to_string())
}

/// The number cards that lie face up before a seat (CC3).
#[component]
pub fn PlayedCards(game: GameHandle, seat: Seat) -> Html {
    let played = game.memo(move |flow| !flow.table().number_cards(seat));
    html! { <span class="played" title="Number cards played">{move || played.get().iter().map(|card| html! { <b>{card_face(card)}</b> }).collect_html()}</span> }
}

#[component]
pub fn ForecastChart(game: GameHandle) -> Html {
    let forecast = game.memo(Flow::forecast);
    Html::live(move || html! { <Chart forecast=forecast.get() /> })
}

/// Each seat's counters, as numbers and bars.
#[component]
pub fn Progress(game: GameHandle) -> Html {
    let row = |flow: &Flow, seat: Seat| {
        let (progress, rates) = (flow.table().steady_progress(seat), flow.table().rates(seat));
        let meter = |counter: usize| {
            let (kind, dots) = (KINDS[counter], progress.0[counter]);
            html! {
                <span class=format!("meter of-{kind}") role="img" aria-label=format!("{kind}: {dots}") style=format!("--full:{}%", dots * 100 / DOTS_PER_CARD)>
                    <Picture name=kind />{dots}
                </span>
            }
        };
        html! { <li><SeatName seat name=flow.names().get(seat) />{crate::forecast::counters_in_use(rates).map(meter).collect_html()}</li> }
    };
    html! {
        <h3>"Dots saved: each "{DOTS_PER_CARD}" pays a card"</h3>
        <ul class="meters">{move || game.see(|flow| flow.table().order().iter().map(|&seat| row(flow, seat)).collect_html())}</ul>
    }
}

//! Steady production's chart: everyone's rates, and what the coming turns pay. Games and the companion share it.

use leptos::prelude::*;
use skerry_engine::Seat;
use skerry_engine::steady::{Counters, DOTS_PER_CARD, Income};
use skerry_screen::forecast::{Forecast, KINDS, Row, counters_in_use, dots_words};
use skerry_screen::t;
use skerry_screen::words::income_words;

use crate::ui::{Mark, Picture};

/// A bar for each resource, which is full when its next card is due.
#[component]
pub fn ProgressBars(progress: Counters, rates: Counters) -> impl IntoView {
    let bar = |counter: usize| view! { <i class=format!("of-{}", KINDS[counter]) style=format!("--full:{}%", progress.0[counter] * 100 / DOTS_PER_CARD)></i> };
    let label = t!("toward", count = DOTS_PER_CARD, dots = dots_words(progress));
    view! { <span class="progress" role="img" aria-label=label.clone() title=label>{counters_in_use(rates).map(bar).collect_view()}</span> }
}

fn rate_cell(rates: Counters) -> impl IntoView {
    let rate = |counter: usize| view! { <span class:zero=rates.0[counter] == 0><Picture name=KINDS[counter] />{rates.0[counter]}</span> };
    view! {
        <td>
            <span class="rates" role="img" aria-label=t!("rates", count = rates.total(), dots = dots_words(rates))>
                {counters_in_use(rates).map(rate).collect_view()}
                <b>{rates.total()}</b>
            </span>
        </td>
    }
}

/// A picture for each card.
pub fn income_pictures(income: Income) -> impl IntoView {
    let cards = income.cards.cards().map(|card| card.word()).chain((0..income.gold).map(|_| "gold"));
    cards.map(|name| view! { <span class=format!("of-{name}")><Picture name /></span> }).collect_view()
}

fn income_cell(income: Income) -> impl IntoView {
    let cards = || view! { <span class="income" role="img" aria-label=income_words(income)>{income_pictures(income)}</span> };
    view! { <td>{(income != Income::default()).then(cards)}</td> }
}

#[component]
pub fn Chart(forecast: Forecast) -> impl IntoView {
    let Forecast { seats, rates, rows } = forecast;
    let name_of = |seat: Seat| seats.iter().find(|(other, _)| *other == seat).map(|(_, name)| name.clone());
    let mark = |seat: Seat| view! { <span role="img" aria-label=name_of(seat) title=name_of(seat)><Mark seat /></span> };
    let row = |Row { name, whose, incomes }: Row| {
        view! { <tr><th scope="row">{name}" "{mark(whose)}</th>{seats.iter().map(|&(seat, _)| income_cell(incomes[seat])).collect_view()}</tr> }
    };
    view! {
        <table class="chart" data-count=seats.len()>
            <thead>
                <tr><th scope="col">{t!("turn")}</th>{seats.iter().map(|&(seat, _)| view! { <th scope="col">{mark(seat)}</th> }).collect_view()}</tr>
                <tr><th scope="row">{t!("rate")}</th>{seats.iter().map(|&(seat, _)| rate_cell(rates[seat])).collect_view()}</tr>
            </thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}

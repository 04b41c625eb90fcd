//! Steady production's chart: everyone's rates, and what the coming turns pay. Games and the companion share it.

use skerry_engine::steady::{Counters, DOTS_PER_CARD, Income};
use skerry_engine::{BySeat, Seat};

use crate::html::*;
use crate::ui::{Mark, Picture};
use crate::words::{income_words, listed};

/// What each counter counts, as its picture is named.
pub const KINDS: [&str; 6] = ["wood", "brick", "wool", "wheat", "ore", "gold"];
/// Enough for any rate of 3 or more to appear (A11).
pub const TURNS_AHEAD: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The turn's number, or how far ahead it is.
    pub name: String,
    pub whose: Seat,
    pub incomes: BySeat<Income>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forecast {
    /// In turn order, with their names.
    pub seats: Vec<(Seat, String)>,
    pub rates: BySeat<Counters>,
    pub rows: Vec<Row>,
}

/// "7 wood and 4 wheat"
pub fn dots_words(counters: Counters) -> String {
    let kinds = KINDS.into_iter().zip(counters.0).filter(|&(_, dots)| dots > 0);
    Some(listed(kinds.map(|(kind, dots)| format!("{dots} {kind}"))))
        .filter(|words| !words.is_empty())
        .unwrap_or("nothing".into())
}

/// The gold counter shows only where it is in use.
pub fn counters_in_use(rates: Counters) -> std::ops::Range<usize> {
    0..if rates.0[skerry_engine::steady::GOLD] > 0 { 6 } else { 5 }
}

/// A bar for each resource, which is full when its next card is due.
#[component]
pub fn ProgressBars(#[prop(into)] progress: Signal<Counters>, #[prop(into)] rates: Signal<Counters>) -> Html {
    let bar = move |counter: usize| {
        let style = move || format!("--full:{}%", progress.get().0[counter] * 100 / DOTS_PER_CARD);
        html! { <i class=format!("of-{}", KINDS[counter]) style=style></i> }
    };
    let label = move || format!("Toward the next {DOTS_PER_CARD} dots: {}", dots_words(progress.get()));
    html! {
        <span class="progress" role="img" aria-label=label title=label>
            <For each=move || counters_in_use(rates.get()) key=|&counter| counter children=bar />
        </span>
    }
}

fn rate_cell(rates: Counters) -> Html {
    let rate = |counter: usize| html! { <span class:zero=rates.0[counter] == 0><Picture name=KINDS[counter] />{rates.0[counter]}</span> };
    html! {
        <td>
            <span class="rates" role="img" aria-label=format!("{} in all: {}", rates.total(), dots_words(rates))>
                {counters_in_use(rates).map(rate).collect_html()}
                <b>{rates.total()}</b>
            </span>
        </td>
    }
}

/// A picture for each card.
pub fn income_pictures(income: Income) -> Html {
    let cards = income.cards.cards().map(|card| card.word()).chain((0..income.gold).map(|_| "gold"));
    cards.map(|name| html! { <span class=format!("of-{name}")><Picture name /></span> }).collect_html()
}

fn income_cell(income: Income) -> Html {
    let cards = || html! { <span class="income" role="img" aria-label=income_words(income)>{income_pictures(income)}</span> };
    html! { <td>{(income != Income::default()).then(cards)}</td> }
}

#[component]
pub fn Chart(forecast: Forecast) -> Html {
    let Forecast { seats, rates, rows } = forecast;
    let name_of = |seat: Seat| seats.iter().find(|(other, _)| *other == seat).map(|(_, name)| name.clone());
    let mark = |seat: Seat| html! { <span role="img" aria-label=name_of(seat) title=name_of(seat)><Mark seat /></span> };
    let row = |Row { name, whose, incomes }: Row| {
        html! { <tr><th scope="row">{name}" "{mark(whose)}</th>{seats.iter().map(|&(seat, _)| income_cell(incomes[seat])).collect_html()}</tr> }
    };
    html! {
        <table class="chart" data-count=seats.len()>
            <thead>
                <tr><th scope="col">"Turn"</th>{seats.iter().map(|&(seat, _)| html! { <th scope="col">{mark(seat)}</th> }).collect_html()}</tr>
                <tr><th scope="row">"Rate"</th>{seats.iter().map(|&(seat, _)| rate_cell(rates[seat])).collect_html()}</tr>
            </thead>
            <tbody>{rows.into_iter().map(row).collect_html()}</tbody>
        </table>
    }
}

//! The public facts in full: every seat's standing, the bank and the costs.

use leptos::prelude::*;
use skerry_screen::show::sheets::{Cost, OpenCards, Standings, Supplies};
use skerry_screen::show::{Named, Stat};
use skerry_screen::t;

use super::cards::on_sale;
use crate::handle::GameHandle;
use crate::panels::parts::{art, each, name};
use crate::ui::{Cards, Face, Picture, ResourceCard, fitted};

#[component]
pub fn StandingsTable(game: GameHandle) -> impl IntoView {
    let standings = game.shown(Standings::of);
    let row = |(fact, values): (String, Vec<String>)| view! { <tr><th scope="row">{fact}</th>{each(values, |value| view! { <td>{value}</td> })}</tr> };
    let open = |OpenCards { who, hand, development }: OpenCards| view! { <li>{name(who)}{hand.map(|cards| view! { <Cards cards /> })}<span>{development}</span></li> };
    let bot = |(who, character): (Named, String)| view! { <li><Face seat=who.seat />{name(who)}<span>{character}</span></li> };
    move || {
        let Standings { goal, seats, rows, open_cards, bots } = standings.get();
        view! {
            <table class="standings">
                <thead><tr><th scope="col">{goal}</th>{each(seats, |who| view! { <th scope="col">{name(who)}</th> })}</tr></thead>
                <tbody>{each(rows, row)}</tbody>
            </table>
            <ul class="open-cards">{each(open_cards, open)}{each(bots, bot)}</ul>
        }
    }
}

#[component]
pub fn SuppliesList(game: GameHandle) -> impl IntoView {
    let supplies = game.shown(Supplies::of);
    let cost = |Cost { art: picture, name, cards }: Cost| view! { <li>{art(picture)}<span>{name}</span><Cards cards /></li> };
    let deck = |Stat { art: picture, label, count }: Stat| view! { <li>{art(picture)}<span>{label}</span><b class="cards">{count}</b></li> };
    move || {
        let Supplies { label, bank, for_sale, row, bag, fog, costs, decks } = supplies.get();
        view! {
            <h3>{t!("bank")}</h3>
            <div class="bank" role="img" aria-label=label>
                {each(bank, |(resource, count)| view! { <ResourceCard resource count=Some(count) /> })}
                {for_sale.map(|count| view! {
                    <span class="card of-development"><Picture name="development-back" />{fitted("card-name", t!("deck"))}<b class="count">{count}</b></span>
                })}
            </div>
            {on_sale(game, row)}
            {(!bag.is_empty()).then(|| view! { <h3>{t!("bag")}</h3><p class="bag">{each(bag, |chit| view! { <b>{chit}</b>" " })}</p> })}
            {fog.map(|(terrain, numbers)| view! { <h3>{t!("under-the-fog")}</h3><p>{terrain}</p><p class="bag">{each(numbers, |number| view! { <b>{number}</b>" " })}</p> })}
            <h3>{t!("costs")}</h3>
            <ul class="costs">{each(costs, cost)}</ul>
            {(!decks.is_empty()).then(|| view! { <h3>{t!("progress-decks")}</h3><ul class="costs">{each(decks, deck)}</ul> })}
        }
    }
}

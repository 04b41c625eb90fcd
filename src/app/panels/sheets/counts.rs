//! The card tracker, the rolls so far, and the cards that have been played.

use leptos::prelude::*;
use skerry_screen::show::sheets::{Played, Rolls, Tracked, played_cards, tracked};
use skerry_screen::t;

use crate::handle::GameHandle;
use crate::panels::parts::{each, name, small_cards};
use crate::settings::use_settings;
use crate::ui::{Cards, Histogram, Picture, Switch};

fn row(Tracked { who, sure, unsure, could_be, unsure_words }: Tracked) -> impl IntoView {
    let seat = who.seat;
    view! {
        <li data-tracked=seat.word()>
            {name(who)}
            <span>
                {(!sure.is_empty()).then(|| view! { <Cards cards=sure /> })}
                {(unsure > 0).then(|| view! {
                    <span class="chip unsure" role="img" aria-label=unsure_words.clone() title=unsure_words>{unsure}"?"{small_cards(could_be.into_iter().collect())}</span>
                })}
                {(sure.is_empty() && unsure == 0).then(|| view! { <small>{t!("tracker-empty")}</small> })}
            </span>
        </li>
    }
}

#[component]
pub fn Tracker(game: GameHandle) -> impl IntoView {
    let settings = use_settings();
    let is_barred = game.glance(|now| now.conduct().bars_tracker);
    let is_on = Memo::new(move |_| settings.read().tracks_cards && !is_barred);
    let rows = game.shown(move |now| is_on.get().then(|| tracked(now)));
    view! {
        <Switch label=t!("tracker") note=t!(if is_barred { "tracker-barred" } else { "tracker-note" }) is_barred is_on on_change=move |is_on| settings.write().tracks_cards = is_on />
        {move || rows.get().map(|rows| view! { <ul class="by-seat">{each(rows, row)}</ul> })}
    }
}

#[component]
pub fn RollsChart(game: GameHandle) -> impl IntoView {
    let rolls = game.shown(Rolls::of);
    move || {
        let rolls = rolls.get()?;
        Some(view! {
            <h3>{t!("ui-rolls")}</h3>
            <Histogram rolls />
            <p class="quiet">{t!("rolls-note")}</p>
        })
    }
}

#[component]
pub fn PlayedCards(game: GameHandle) -> impl IntoView {
    let played = game.shown(played_cards);
    let card = |(name, words, count): (&'static str, String, u32)| view! { <span class="chip of-development">{count}<Picture name />{words}</span> };
    move || {
        let seats = played.get()?;
        Some(view! {
            <h3>{t!("cards-played")}</h3>
            {seats.is_empty().then(|| view! { <p class="quiet">{t!("none-played")}</p> })}
            <ul class="by-seat">{each(seats, |Played { who, cards }| view! { <li>{name(who)}<span>{each(cards, card)}</span></li> })}</ul>
        })
    }
}

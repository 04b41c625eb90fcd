//! The viewer's development and progress cards.

use leptos::prelude::*;
use skerry_screen::show::Button;
use skerry_screen::show::sheets::{self, HeldCard, RowCard};
use skerry_screen::t;

use crate::handle::GameHandle;
use crate::panels::parts::{CommandButton, each, open_row};
use crate::ui::{Cards, Picture};

fn row(game: GameHandle, close: Callback<()>, card: HeldCard) -> impl IntoView {
    let HeldCard { word, name, text, timing, picture, tint, count, face, bounty, caution, play } = card;
    let (is_advised, is_playable) = (caution.is_none(), play.is_some());
    let button = |(verb, Button { label, command, .. }): (String, Button)| {
        let play = move |_| {
            game.run(command.clone());
            close.run(());
        };
        view! { <button type="button" class="button" class:primary=is_advised aria-label=label on:click=play>{verb}</button> }
    };
    view! {
        <li data-card=word class=format!("of-{tint}") class:playable=is_playable>
            <CommandButton game class="portrait" button=face>
                <Picture name=picture />
                {(count > 1).then(|| view! { <b class="count" aria-hidden="true" data-badge-text=count></b> })}
            </CommandButton>
            <b>{name}</b>
            <small class="effect">{text}</small>
            {bounty.map(|cards| view! { <small>{t!("bounty")}" "<Cards cards /></small> })}
            <small class="timing">{timing}</small>
            {caution.map(|caution| view! { <small class="why-not">{caution}</small> })}
            {play.map(button)}
        </li>
    }
}

fn list(game: GameHandle, close: Callback<()>, cards: Vec<HeldCard>, if_none: String) -> AnyView {
    match cards.is_empty() {
        true => view! { <p class="quiet">{if_none}</p> }.into_any(),
        false => {
            view! { <ul class="held-cards">{each(cards, |card| row(game, close, card))}</ul> }.into_any()
        }
    }
}

pub fn on_sale(game: GameHandle, row: Vec<RowCard>) -> Option<AnyView> {
    open_row(game, row).map(|row| view! { <h3>{t!("open-row")}</h3>{row} }.into_any())
}

#[component]
pub fn DevelopmentCards(game: GameHandle, close: Callback<()>) -> impl IntoView {
    let (held, row) = (game.shown(sheets::development_cards), game.shown(sheets::open_row));
    move || {
        (
            list(game, close, held.get(), t!("no-development", cost = skerry_engine::DevCard::COST)),
            on_sale(game, row.get()),
        )
    }
}

#[component]
pub fn ProgressCards(game: GameHandle, close: Callback<()>) -> impl IntoView {
    let held = game.shown(sheets::progress_cards);
    move || list(game, close, held.get(), t!("no-progress"))
}

/// The same cards, always in view.
#[component]
pub fn Shelf(game: GameHandle) -> impl IntoView {
    let held = game.shown(|now| [sheets::development_cards(now), sheets::progress_cards(now)].concat());
    let close = Callback::new(|()| ());
    move || {
        (!held.read().is_empty()).then(
            || view! { <div class="shelf-of-cards">{list(game, close, held.get(), String::new())}</div> },
        )
    }
}

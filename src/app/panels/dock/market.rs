//! A row of cards to get and the hand to give from, with a narrow row between them that takes cards out again.

use leptos::prelude::*;
use skerry_screen::show::dock::{Body, Column, Means, Pile};
use skerry_screen::t;

use super::cover::peek;
use crate::handle::GameHandle;
use crate::panels::parts::{CommandButton, list, pile};
use crate::ui::{Icon, ResourceCard};

fn term(cell: impl IntoView + 'static) -> AnyView {
    view! { <div class="term">{cell}</div> }.into_any()
}

fn to_give(
    game: GameHandle,
    Pile { button, resource, count }: Pile,
    Means { held, rate, words }: Means,
) -> AnyView {
    let class = if matches!(held, Some((0, _))) { "bare lacked" } else { "bare" };
    term(view! {
        <CommandButton game class button repeats=true note=words>
            <ResourceCard resource count caption=held.map(|(_, words)| words) />
            {rate.map(|(rate, is_better)| view! { <b class="rate" class:harbour=is_better aria-hidden="true" data-rate=rate></b> })}
        </CommandButton>
    })
}

pub fn market(game: GameHandle, body: Memo<Body>) -> AnyView {
    let market = move || if let Body::Market(market) = &*body.read() { Some(market.clone()) } else { None };
    let columns = move || market().into_iter().flat_map(|market| market.columns);
    let gets = Memo::new(move |_| columns().map(|column| column.get).collect());
    let fewer = Memo::new(move |_| columns().map(|column| column.fewer).collect());
    let gives = Memo::new(move |_| columns().map(|Column { give, means, .. }| (give, means)).collect());
    let eye = Memo::new(move |_| market()?.peek);
    view! {
        <div class="terms" role="group" aria-label=t!("you-get")>
            <span class="terms-name">{t!("you-get")}{move || peek(game, eye.get())}</span>
            {list(gets, move |it| term(pile(game, "bare", true, it)))}
        </div>
        <div class="terms between" role="group">
            <span class="terms-name"></span>
            {list(fewer, move |it| term(it.map(|button| view! { <CommandButton game class="fewer" button repeats=true><Icon name="minus" /></CommandButton> })))}
        </div>
        <div class="terms" role="group" aria-label=t!("you-give")>
            <span class="terms-name">{t!("you-give")}</span>
            {list(gives, move |(it, means)| to_give(game, it, means))}
        </div>
    }
    .into_any()
}

//! A row of cards to give and a row to get, with one narrow row between them, fit where the hand and the tools were.

use leptos::prelude::*;
use skerry_engine::Resource;
use skerry_screen::show::dock::{Between, Body, Column, Pile};
use skerry_screen::t;
use skerry_screen::words::resource_name;

use super::cover::peek;
use crate::handle::GameHandle;
use crate::panels::parts::{CommandButton, list, pile};
use crate::ui::Icon;

fn between(game: GameHandle, resource: Resource, between: Between) -> AnyView {
    match between {
        Between::Fewer(button) => view! { <CommandButton game class="fewer" button repeats=true><Icon name="minus" /></CommandButton> }.into_any(),
        Between::OtherRate(rate, button) => view! { <CommandButton game class="fewer" button><b>{rate}":1"<Icon name="next" /></b></CommandButton> }.into_any(),
        Between::Facts { rate, held } => view! {
            {rate.map(|(rate, is_better)| view! { <b class="rate" class:harbour=is_better>{rate}":1"</b> })}
            <small class="held">{held.map(|held| view! { {held}<span class="unseen">" "{resource_name(resource)}</span> })}</small>
        }.into_any(),
    }
}

pub fn market(game: GameHandle, body: Memo<Body>) -> AnyView {
    let market = move || if let Body::Market(market) = &*body.read() { Some(market.clone()) } else { None };
    let columns = move || market().into_iter().flat_map(|market| market.columns);
    let piles = move |side: fn(Column) -> Pile| {
        list(Memo::new(move |_| columns().map(side).collect()), move |it| term(pile(game, "bare", true, it)))
    };
    let middles =
        Memo::new(move |_| columns().map(|column| (column.give.resource, column.between)).collect());
    let eye = Memo::new(move |_| market()?.peek);
    view! {
        <div class="terms" role="group" aria-label=t!("you-give")>
            <span class="terms-name">{t!("you-give")}{move || peek(game, eye.get())}</span>
            {piles(|column| column.give)}
        </div>
        <div class="terms between" role="group">
            <span class="terms-name"></span>
            {list(middles, move |(resource, it)| term(between(game, resource, it)))}
        </div>
        <div class="terms" role="group" aria-label=t!("you-get")>
            <span class="terms-name">{t!("you-get")}</span>
            {piles(|column| column.get)}
        </div>
    }
    .into_any()
}

fn term(cell: AnyView) -> AnyView {
    view! { <div class="term">{cell}</div> }.into_any()
}

//! Development cards: the viewer's own, and the open row.

use leptos::prelude::*;
use skerry_engine::{Allowed, DevCard};

use crate::flow::{Command, Flow};
use crate::handle::GameHandle;
use crate::ui::Picture;
use crate::words::{card_name, card_text, sentence};

/// Each kind that the viewer holds, how many, and whether it can be played now.
fn held(flow: &Flow) -> Vec<(DevCard, u8, Allowed)> {
    let cards = flow.viewer().and_then(|seat| flow.view().cards(seat)).into_iter().flatten();
    cards
        .filter(|&(_, count)| count > 0)
        .map(|(card, count)| (card, count, flow.view().can_play(card)))
        .collect()
}

#[component]
pub fn HeldCards(game: GameHandle, on_play: impl Fn() + Copy + Send + 'static) -> impl IntoView {
    let held = game.memo(held);
    let entry = move |(card, count, allowed): (DevCard, u8, Allowed)| {
        let play = move |_| {
            game.run(Command::play_card(card));
            on_play();
        };
        let why_not = allowed
            .err()
            .filter(|_| card != DevCard::Point)
            .map(sentence);
        view! {
            <li data-card=card.word()>
                <span class="card of-development face"><Picture name=card.word() />{(count > 1).then(|| view! { <b class="count">{count}</b> })}</span>
                <span class="setting-text">
                    <b>{card_name(card)}</b>
                    <small>{game.glance(|flow| card_text(card, flow.table().rules()))}</small>
                    {why_not.map(|why| view! { <small class="why-not">{why}</small> })}
                </span>
                {allowed.is_ok().then(|| view! {
                    <button type="button" class="button primary" aria-label=format!("Play {}", card_name(card)) on:click=play>"Play"</button>
                })}
            </li>
        }
    };
    move || match held.get() {
        none if none.is_empty() => {
            view! { <p class="quiet">"You hold none. Each costs 1 wool, 1 wheat and 1 ore."</p> }.into_any()
        }
        held => view! { <ul class="held-cards">{held.into_iter().map(entry).collect_view()}</ul> }.into_any(),
    }
}

/// The cards on sale, front first (N17).
#[component]
pub fn RowCards(cards: Vec<DevCard>) -> impl IntoView {
    let face = |card: DevCard| view! { <li class="card of-development face"><Picture name=card.word() /><span class="card-name">{card_name(card)}</span></li> };
    view! { <ol class="open-row" aria-label="The open row, front first">{cards.into_iter().map(face).collect_view()}</ol> }
}

#[component]
pub fn OpenRow(game: GameHandle) -> impl IntoView {
    let row = game.memo(|flow| flow.table().row().collect::<Vec<_>>());
    move || (!row.read().is_empty()).then(|| view! { <h3>"Open row"</h3><RowCards cards=row.get() /> })
}

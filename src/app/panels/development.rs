//! Development cards: the viewer's own, and the open row.

use leptos::prelude::*;
use skerry_engine::{Allowed, DevCard};

use crate::almanac::open_entry;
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

fn entry_of(flow: &Flow, card: DevCard) -> &'static str {
    if card == DevCard::Knight && flow.is_steady() { "soldiers" } else { skerry_almanac::for_card(card).slug }
}

#[component]
pub fn HeldCards(game: GameHandle, on_play: impl Fn() + Copy + Send + 'static) -> impl IntoView {
    let (held, open) = (game.memo(held), open_entry());
    let entry = move |(card, count, allowed): (DevCard, u8, Allowed)| {
        let play = move |_| {
            game.run(Command::play_card(card));
            on_play();
        };
        let name = game.glance(|flow| card_name(card, flow.table().rules()));
        let slug = game.glance(|flow| entry_of(flow, card));
        let why_not = allowed.err().filter(|_| card != DevCard::Point).map(sentence);
        view! {
            <li data-card=card.word()>
                <button type="button" class="card of-development face" aria-label=format!("{count} {name}: read its rules") on:click=move |_| open(slug)>
                    <Picture name=card.word() />
                    <span class="card-name">"rules"</span>
                    {(count > 1).then(|| view! { <b class="count">{count}</b> })}
                </button>
                <span class="setting-text">
                    <b>{name}</b>
                    <small>{game.glance(|flow| card_text(card, flow.table().rules()))}</small>
                    {why_not.map(|why| view! { <small class="why-not">{why}</small> })}
                </span>
                {allowed.is_ok().then(|| view! {
                    <button type="button" class="button primary" aria-label=format!("Play {name}") on:click=play>"Play"</button>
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
pub fn RowCards(game: GameHandle, cards: Vec<DevCard>) -> impl IntoView {
    let open = open_entry();
    let face = |card: DevCard| {
        let (name, slug) = game.glance(|flow| (card_name(card, flow.table().rules()), entry_of(flow, card)));
        view! {
            <li>
                <button type="button" class="card of-development face" on:click=move |_| open(slug)>
                    <Picture name=card.word() /><span class="card-name">{name}</span>
                </button>
            </li>
        }
    };
    view! { <ol class="open-row" aria-label="The open row, front first">{cards.into_iter().map(face).collect_view()}</ol> }
}

#[component]
pub fn OpenRow(game: GameHandle) -> impl IntoView {
    let row = game.memo(|flow| flow.table().row().collect::<Vec<_>>());
    move || (!row.read().is_empty()).then(|| view! { <h3>"Open row"</h3><RowCards game cards=row.get() /> })
}

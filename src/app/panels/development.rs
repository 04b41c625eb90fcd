//! Development cards: the viewer's own, and the open row.

use skerry_engine::{Allowed, DevCard};

use super::held_card::HeldCard;
use crate::almanac::{Topic, open_entry};
use crate::flow::{Command, Flow};
use crate::handle::GameHandle;
use crate::html::*;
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

fn entry_of(flow: &Flow, card: DevCard) -> Topic {
    if card == DevCard::Knight && flow.is_steady() { Topic::Slug("soldiers") } else { Topic::Card(card) }
}

#[component]
pub fn HeldCards(game: GameHandle, on_play: impl Fn() + Copy + Send + 'static) -> Html {
    let held = game.memo(held);
    let entry = move |(card, count, allowed): (DevCard, u8, Allowed)| {
        let play = move |_| {
            game.run(Command::play_card(card));
            on_play();
        };
        let name = game.glance(|flow| card_name(card, flow.table().rules()));
        let topic = game.glance(|flow| entry_of(flow, card));
        let why_not = allowed.err().filter(|_| card != DevCard::Point).map(sentence);
        let button = allowed.is_ok().then(|| html! {
            <button type="button" class="button primary" aria-label=format!("Play {name}") on:click=play>"Play"</button>
        });
        let (word, text) = (card.word(), game.glance(|flow| card_text(card, flow.table().rules())));
        HeldCard {
            word,
            name,
            text,
            picture: word,
            tint: "development",
            count,
            label: format!("{count} {name}"),
            topic,
        }
        .row(None, why_not, button)
    };
    Html::live(move || match held.get() {
        none if none.is_empty() => {
            html! { <p class="quiet">"You hold none. Each costs 1 wool, 1 wheat and 1 ore."</p> }
        }
        held => html! { <ul class="held-cards">{held.into_iter().map(entry).collect_html()}</ul> },
    })
}

/// The cards on sale, front first (N17).
#[component]
pub fn RowCards(game: GameHandle, cards: Vec<DevCard>) -> Html {
    let open = open_entry();
    let face = |card: DevCard| {
        let (name, topic) = game.glance(|flow| (card_name(card, flow.table().rules()), entry_of(flow, card)));
        html! {
            <li>
                <button type="button" class="card of-development face" on:click=move |_| open(topic)>
                    <Picture name=card.word() /><span class="card-name">{name}</span>
                </button>
            </li>
        }
    };
    html! { <ol class="open-row" aria-label="The open row, front first">{cards.into_iter().map(face).collect_html()}</ol> }
}

#[component]
pub fn OpenRow(game: GameHandle) -> Html {
    let row = game.memo(|flow| flow.table().row().collect::<Vec<_>>());
    Html::live(move || {
        (!row.read().is_empty()).then(|| html! { <h3>"Open row"</h3><RowCards game cards=row.get() /> })
    })
}

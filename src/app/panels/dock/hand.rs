//! The viewer's hand, or before there are hands, the order of the set-up.

use skerry_engine::{DevCard, Phase, Resource, Seat};

use super::CommandButton;
use crate::almanac::{Topic, open_entry};
use crate::flow::{Command, Flow};
use crate::handle::GameHandle;
use crate::html::*;
use crate::panels::seats::has_development;
use crate::panels::{OpenSheet, Panel, Sheet, expansion_panel};
use crate::ui::{Mark, Picture, ResourceCard};
use crate::words::counted;

#[component]
pub fn HandRow(game: GameHandle, sheet: OpenSheet) -> Html {
    let (open, kinds) = (open_entry(), game.glance(|flow| flow.table().rules().kinds()));
    let parting = game.memo(Flow::parting_verb);
    let hand = game.memo(|flow| {
        let hand = flow.viewer().and_then(|seat| flow.hand_of(seat)).unwrap_or_default();
        if flow.parting_verb().is_some() { hand.without(flow.picked()) } else { hand }
    });
    let stack = move |resource: Resource| {
        let count = Signal::derive(move || Some(hand.get()[resource]));
        let label = Signal::derive(move || format!("{} {resource}", hand.get()[resource]));
        let face = move || match parting.get() {
            Some(verb) => html! {
                <CommandButton game class="bare" label=Signal::derive(move || format!("{verb} {resource}, {} left", hand.get()[resource])) command=Command::Pick(resource) repeats=true>
                    <ResourceCard resource count />
                </CommandButton>
            },
            // Nine cards are too narrow to be buttons.
            None if kinds.len() > Resource::BASIC.len() => {
                html! { <span class="bare" role="img" aria-label=label><ResourceCard resource count /></span> }
            }
            None => {
                let press = move |_| match game.glance(Flow::trades_from_hand) {
                    true => game.run(Command::TradeCard(resource)),
                    false => open(Topic::Slug("resources")),
                };
                html! { <button type="button" class="bare" aria-label=label on:click=press><ResourceCard resource count /></button> }
            }
        };
        html! { <li data-resource=resource.word() data-count=move || count.get()>{face}</li> }
    };
    let cards = game.memo(|flow| flow.table().card_count(flow.player()));
    let can_play = game.memo(|flow| DevCard::ALL.into_iter().any(|card| flow.view().can_play(card).is_ok()));
    html! {
        <ul class="hand" aria-label="Your hand" data-hand=move || game.see(Flow::viewer).map(Seat::word)>
            {kinds.iter().copied().map(stack).collect_html()}
            {move || parting.get().is_none().then(|| untrack(|| expansion_panel(game, Panel::Hand(sheet))))}
            {game.glance(has_development).then(|| html! {
                <li>
                    <button
                        type="button"
                        class="bare"
                        aria-label=move || counted(cards.get(), "development card")
                        on:click=move |_| sheet.set(Some(Sheet::Cards))
                    >
                        <span class="card of-development" class:none=move || cards.get() == 0 class:playable=can_play>
                            <Picture name="development-back" />
                            <span class="card-name">{move || if can_play.get() { "play" } else { "cards" }}</span>
                            <b class="count">{cards}</b>
                        </span>
                    </button>
                </li>
            })}
        </ul>
    }
}

/// Every placement or pick of the set-up in order, and which one this is.
fn opening(flow: &Flow) -> (Vec<Seat>, usize) {
    let table = flow.table();
    let mut seats = table.order().to_vec();
    if table.board().printed().is_empty() {
        seats.extend(table.order().iter().rev());
    }
    match table.phase() {
        Phase::Placing { step } | Phase::Linking { step, .. } | Phase::Harvest { step } => {
            (seats, step.into())
        }
        _ => {
            let last_place = seats.iter().rposition(|&seat| seat == table.active());
            (seats, last_place.unwrap_or(0))
        }
    }
}

#[component]
pub fn OpeningOrder(game: GameHandle) -> Html {
    let opening = game.memo(opening);
    Html::live(move || {
        let (seats, step) = opening.get();
        let label = format!("Set-up, {} of {}", step + 1, seats.len());
        let place = |(index, seat): (usize, Seat)| html! { <span class:done={index < step} class:now=index == step><Mark seat /></span> };
        html! { <p class="quiet opening-name">{label}</p><div class="opening-order" aria-hidden="true">{seats.into_iter().enumerate().map(place).collect_html()}</div> }
    })
}

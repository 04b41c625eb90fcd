//! Composing a trade: with the players, with the bank, or as a counter-offer.

use skerry_engine::{Hand, Resource, Seat};

use super::CommandButton;
use super::cover::Peek;
use crate::flow::{Command, Flow, Intent, Terms};
use crate::handle::GameHandle;
use crate::html::*;
use crate::ui::{Icon, ResourceCard};

fn kinds(game: GameHandle) -> impl Iterator<Item = Resource> {
    game.glance(|flow| flow.table().rules().kinds()).iter().copied()
}

#[component]
pub fn Partners(game: GameHandle) -> Html {
    let tab = move |intent: Intent, name: &'static str| {
        let command = game.memo(move |flow| {
            Command::Intend(intent).when(if intent == Intent::Trade {
                flow.view().can_trade_with_players()
            } else {
                Ok(())
            })
        });
        html! { <CommandButton game class="" command is_pressed=game.memo(move |flow| flow.intent() == intent)>{name}</CommandButton> }
    };
    html! { <div class="segments" role="group" aria-label="Trade with">{tab(Intent::Trade, "Players")}{tab(Intent::Bank, "Bank")}</div> }
}

/// One side of the terms. Where others can see a counter-offer, nothing here depends on what anyone holds.
fn side(game: GameHandle, rival: Option<Seat>, is_giving: bool) -> Html {
    // The terms with this side as `give`. Flipping twice gives the active seat's view back.
    let turned = move |terms: Terms| if is_giving == rival.is_none() { terms } else { terms.flipped() };
    let verb = if is_giving { "Give" } else { "Get" };
    let column = move |resource: Resource| {
        let one = Hand::of(1, resource);
        let count = game.memo(move |flow| turned(flow.draft()).give[resource]);
        let held = game.memo(move |flow| {
            flow.viewer().filter(|_| is_giving).and_then(|seat| flow.hand_of(seat)).map(|hand| hand[resource])
        });
        let more = game.memo(move |flow| {
            let Terms { mut give, take } = turned(flow.draft());
            give += one;
            match held.get() {
                Some(0) => Command::Warn(format!("You have no {resource}.")),
                Some(held) if give[resource] > held => {
                    Command::Warn(format!("You have only {held} {resource}."))
                }
                _ if !flow.table().rules().full_bank().covers(give) => {
                    Command::Warn(format!("There is no more {resource} in the game."))
                }
                // A resource cannot be on both sides, so it changes sides.
                _ => Command::Draft(turned(Terms { give, take: take.without(Hand::of(u8::MAX, resource)) })),
            }
        });
        let fewer = game.memo(move |flow| {
            let terms = turned(flow.draft());
            Command::Draft(turned(Terms { give: terms.give.without(one), ..terms }))
        });
        let shown = Signal::derive(move || Some(count.get()).filter(|&count| count > 0));
        html! {
            <div class="term" class:chosen=move || { count.get() > 0 } class:unheld=move || held.get() == Some(0)>
                <CommandButton game class="bare" label=Signal::derive(move || format!("{verb} {resource}: {}", count.get())) command=more>
                    <ResourceCard resource count=shown />
                    {move || held.get().map(|held| html! { <small class="held">"of "{held}</small> })}
                </CommandButton>
                <CommandButton game class="fewer" label=format!("{verb} less {resource}") command=fewer><Icon name="minus" /></CommandButton>
            </div>
        }
    };
    html! {
        <div class="terms" role="group" aria-label=format!("You {}", verb.to_ascii_lowercase())>
            <span class="terms-name">
                "You "{verb.to_ascii_lowercase()}
                {rival.filter(|_| is_giving).map(|seat| html! { <Peek game seat /> })}
            </span>
            {kinds(game).map(column).collect_html()}
        </div>
    }
}

#[component]
pub fn Composer(game: GameHandle, rival: Option<Seat>) -> Html {
    html! { {side(game, rival, true)}{side(game, rival, false)} }
}

#[component]
pub fn Bank(game: GameHandle) -> Html {
    let draft = game.memo(Flow::draft);
    let card = move |resource: Resource, is_giving: bool| {
        let count = Signal::derive(move || {
            Some(if is_giving { draft.get().give } else { draft.get().take }[resource])
                .filter(|&count| count > 0)
        });
        let command =
            game.memo(
                move |flow| if is_giving { flow.bank_give(resource, None) } else { flow.bank_take(resource) },
            );
        let rate = game.glance(|flow| flow.table().best_rate(flow.actor(), resource));
        let (label, note) = game.glance(|flow| match is_giving {
            true => (
                format!("Give {rate} {resource}"),
                format!("of {}", flow.hand_of(flow.actor()).unwrap_or_default()[resource]),
            ),
            false => (format!("Get {resource}"), format!("of {}", flow.table().bank()[resource])),
        });
        html! {
            <div class="term" class:chosen=move || count.get().is_some()>
                <CommandButton game class="bare" label command is_pressed=Signal::derive(move || count.get().is_some())>
                    <ResourceCard resource count />
                    <small class="held">{note}</small>
                </CommandButton>
                {is_giving.then(|| html! { <b class="rate" class:harbour={rate < 4}>{rate}":1"</b> })}
            </div>
        }
    };
    let rates = game.memo(|flow| {
        flow.draft()
            .give
            .kinds()
            .next()
            .map(|(give, _)| (give, flow.rates(give)))
            .filter(|(_, rates)| rates.len() > 1)
    });
    let rate = move |give: Resource, rate: u8| {
        html! {
            <CommandButton game class="" command=game.memo(move |flow| flow.bank_give(give, Some(rate))) is_pressed=Signal::derive(move || draft.get().give[give] == rate)>
                {rate}":1"
            </CommandButton>
        }
    };
    let row = move |name: &'static str, is_giving: bool| {
        html! {
            <div class="terms" role="group" aria-label=name>
                <span class="terms-name">{name}</span>
                {kinds(game).map(|resource| card(resource, is_giving)).collect_html()}
            </div>
        }
    };
    html! {
        {row("You give", true)}
        {row("You get", false)}
        <div class="other-rates">
            {move || rates.get().map(|(give, rates)| html! {
                <div class="segments" role="group" aria-label="Rate">{rates.into_iter().map(|each| rate(give, each)).collect_html()}</div>
            })}
        </div>
    }
}

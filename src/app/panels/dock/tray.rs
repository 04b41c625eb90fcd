//! The row under the hand: things to build, or whatever else is being chosen.

use skerry_engine::{Action, DevCard, Hand, NumberCard, Phase, Piece, Refusal, Resource};

use super::CommandButton;
use crate::flow::{Command, Errand, Flow, Intent, Step, protection_icon};
use crate::handle::GameHandle;
use crate::html::*;
use crate::panels::development::RowCards;
use crate::panels::foresight::card_face;
use crate::panels::seats::{has_development, pieces_in_play};
use crate::panels::{OpenSheet, Panel, expansion_panel};
use crate::sorting::sort_by_key;
use crate::ui::{Icon, Picture, PieceIcon, ResourceCard, SeatName};
use crate::words::capitalised;

#[derive(Clone, PartialEq, Eq)]
enum Content {
    Builds,
    Expansion,
    Options(Vec<Action>),
    /// Resource cards: the discards so far, or the bank's to choose from.
    Pile(Step),
    NumberCards,
    Row(Vec<DevCard>),
    Protections(Vec<Refusal>),
    Nothing,
}

fn content(flow: &Flow) -> Content {
    let (table, options) = (flow.table(), flow.options());
    let to_frame = Action::Pirate { hex: None, victim: None };
    match (flow.step(), table.phase()) {
        (Step::Waiting, _) if !flow.is_opening() => Content::Builds,
        _ if flow.parting_verb().is_some() => Content::Pile(Step::Discard),
        (Step::Choose | Step::Gift, _) => Content::Expansion,
        _ if matches!(flow.errand(), Some(Errand::Knight(_))) => Content::Expansion,
        (step, _) if step.picks_cards() => Content::Pile(step),
        (Step::NumberCard, _) => Content::NumberCards,
        (step, _) if options.len() > 1 || step == Step::Steal => Content::Options(options),
        _ if flow.is_moving_robber() && flow.view().check(to_frame).is_ok() => {
            Content::Options(vec![to_frame])
        }
        (_, Phase::Chit { .. }) if table.bag().next().is_none() => {
            let mut rules: Vec<Refusal> = flow.protected_chits().into_iter().map(|(_, why)| why).collect();
            sort_by_key(&mut rules, |why| why.rule());
            rules.dedup();
            Content::Protections(rules)
        }
        _ if table.row().next().is_some() && (flow.step() == Step::Buy || flow.is_opening()) => {
            Content::Row(table.row().collect())
        }
        _ if flow.is_opening() => Content::Nothing,
        _ => Content::Builds,
    }
}

/// A cost as a row of small pictures, of which those not in the hand are faint.
#[component]
pub fn Price(game: GameHandle, cost: Hand) -> Html {
    let hand = game.memo(|flow| flow.hand_of(flow.player()).unwrap_or_default());
    let card = move |(resource, nth): (Resource, u8)| {
        html! { <span class:lacking=move || hand.get()[resource] <= nth><Picture name=resource.word() /></span> }
    };
    let cards = cost.kinds().flat_map(|(resource, count)| (0..count).map(move |nth| (resource, nth)));
    html! { <span class="price">{cards.map(card).collect_html()}</span> }
}

#[component]
fn Builds(game: GameHandle) -> Html {
    let seat = game.memo(Flow::player);
    let is_chosen = move |intent: Intent| game.memo(move |flow| flow.intent() == intent);
    let piece = move |piece: Piece| {
        let command =
            game.memo(move |flow| Command::Intend(Intent::Build(piece)).when(flow.view().can_build(piece)));
        let name = capitalised(piece.word());
        let is_crowded = game.glance(|flow| flow.expansion().is_some());
        let short = if is_crowded && piece == Piece::Settlement { "Settle".into() } else { name.clone() };
        html! {
            <CommandButton game class="tool" label=format!("{name}: {}", piece.cost()) command is_pressed=is_chosen(Intent::Build(piece))>
                {move || html! { <PieceIcon piece seat=seat.get() /> }}
                <span class="tool-name">{short}</span>
                <Price game cost=piece.cost() />
            </CommandButton>
        }
    };
    let buy = game.memo(|flow| Command::Intend(Intent::Buy).when(flow.view().check(Action::Buy)));
    let on_sale = game.memo(|flow| flow.table().row().next().map_or("development-back", DevCard::word));
    let sail = game.memo(|flow| Command::Intend(Intent::Sail(None)).when(flow.view().can_sail()));
    html! {
        {game.glance(pieces_in_play).into_iter().map(piece).collect_html()}
        {game.glance(has_development).then(|| html! {
            <CommandButton game class="tool" label=format!("Development card: {}", DevCard::COST) command=buy is_pressed=is_chosen(Intent::Buy)>
                {move || html! { <Picture name=on_sale.get() /> }}
                <span class="tool-name">"Card"</span>
                <Price game cost=DevCard::COST />
            </CommandButton>
        })}
        {game.glance(|flow| flow.table().rules().ships).then(|| html! {
            <CommandButton game class="tool" label="Move a ship" command=sail is_pressed=game.memo(|flow| matches!(flow.intent(), Intent::Sail(_)))>
                <Icon name="sail" />
                <span class="tool-name">"Sail"</span>
                <span class="price"></span>
            </CommandButton>
        })}
    }
}

fn option(game: GameHandle, action: Action) -> Html {
    let (label, seat) = game.glance(|flow| (flow.label(action), flow.actor()));
    let face = match (action, action.victim()) {
        (_, Some(victim)) => game.glance(|flow| {
            html! {
                <SeatName seat=victim name=flow.names().get(victim) />
                <span class="stat"><Picture name="resource-back" />{flow.table().hand_size(victim)}</span>
            }
        }),
        (Action::Build(placed), _) => {
            html! { <PieceIcon piece=placed.piece() seat />{capitalised(placed.piece().word())} }
        }
        _ => label.clone().into_html(),
    };
    html! {
        <CommandButton game class="tool option" label command=Command::Choose(action) is_pressed=game.memo(move |flow| flow.choice() == Some(action))>
            {face}
        </CommandButton>
    }
}

fn pile(game: GameHandle, step: Step, resource: Resource) -> Html {
    let picked = game.memo(move |flow| flow.picked()[resource]);
    let (verb, command) = match step {
        Step::Discard => ("Keep", Command::Unpick(resource)),
        Step::Monopoly => ("Name", Command::Pick(resource)),
        _ => ("Take", Command::Pick(resource)),
    };
    let count =
        Signal::derive(move || Some(picked.get()).filter(|&count| count > 0 && step != Step::Monopoly));
    html! {
        <CommandButton
            game
            class=if step == Step::Discard { "bare pile discards" } else { "bare pile" }
            label=format!("{verb} {resource}")
            command
            is_pressed=Signal::derive(move || picked.get() > 0)
            repeats=true
        >
            <ResourceCard resource count />
        </CommandButton>
    }
}

fn number_card(game: GameHandle, card: NumberCard) -> Html {
    let action = Action::Card(card);
    let command = game.memo(move |flow| Command::Choose(action).when(flow.view().check(action)));
    let (label, face) =
        (card.number().map_or("Ace".into(), |number| format!("Number {number}")), card_face(card));
    html! {
        <CommandButton game class="number-card" label command is_pressed=game.memo(move |flow| flow.choice() == Some(action))>{face}</CommandButton>
    }
}

fn protection(why: Refusal) -> Html {
    let words = match why {
        Refusal::DriesUp => "Stays: a building's last number",
        Refusal::OwnFirst => "Stays: your own chits go first",
        Refusal::ThreeAlike => "Stays: no three alike",
        _ => "Stays: no 6 or 8 side by side",
    };
    html! { <span class="protection"><Icon name=protection_icon(why) />{words}</span> }
}

#[component]
pub fn Tray(game: GameHandle, sheet: OpenSheet) -> Html {
    let content = game.memo(content);
    let filling = move || {
        match content.get() {
            Content::Builds => html! { <Builds game />{expansion_panel(game, Panel::Tools(sheet))} },
            Content::Expansion => expansion_panel(game, Panel::Tray),
            Content::Options(options) => {
                options.into_iter().map(|action| option(game, action)).collect_html()
            }
            Content::Pile(step) => html! {
                {game.glance(|flow| if step == Step::Discard { flow.table().rules().kinds() } else { &Resource::BASIC }).iter().map(|&resource| pile(game, step, resource)).collect_html()}
                // It stands under the development cards, so that each pile is under its own resource.
                {game.glance(has_development).then(|| html! { <span class="pile pile-name">{if step == Step::Discard { "Given up" } else { "Tap to choose" }}</span> })}
            },
            Content::NumberCards => NumberCard::ALL.map(|card| number_card(game, card)).collect_html(),
            Content::Row(cards) => html! { <RowCards game cards /> },
            Content::Protections(rules) => rules.into_iter().map(protection).collect_html(),
            Content::Nothing => Html::nothing(),
        }
    };
    html! { <div class="tray">{filling}</div> }
}

//! The turn-order auction's line of markers (N21 to N27).

use skerry_engine::{Action, Hand, Phase, Resource, Seat};

use super::CommandButton;
use crate::flow::{Command, Flow};
use crate::handle::GameHandle;
use crate::html::*;
use crate::panels::development::RowCards;
use crate::ui::{Cards, Mark, ResourceCard};
use crate::words::listed;

/// The seats on a position, and the bribes that lie there.
fn standing_on(flow: &Flow, position: u8) -> (Vec<Seat>, Hand) {
    let table = flow.table();
    let seats = table
        .order()
        .iter()
        .copied()
        .filter(|&seat| table.auction_position(seat) == Some(position))
        .collect();
    let Phase::Bidding(auction) = table.phase() else { return (seats, Hand::default()) };
    (seats, auction.bribes[usize::from(position - 1)])
}

fn chosen_position(flow: &Flow) -> Option<u8> {
    match flow.choice()? {
        Action::Pick(position) | Action::Shift(position) | Action::Bribe(position, _) => Some(position),
        _ => None,
    }
}

fn position(game: GameHandle, position: u8) -> Html {
    let standing = game.memo(move |flow| standing_on(flow, position));
    let command = game.memo(move |flow| {
        let action = match (flow.table().phase(), flow.choice()) {
            (_, Some(Action::Bribe(_, card))) => Action::Bribe(position, card),
            (Phase::Bidding(_), _) => Action::Shift(position),
            _ => Action::Pick(position),
        };
        Command::Choose(action).when(flow.check(action))
    });
    let label = game.memo(move |flow| {
        let (seats, bribes) = standing.get();
        let who = if seats.is_empty() {
            "empty".into()
        } else {
            listed(seats.into_iter().map(|seat| flow.names().get(seat)))
        };
        format!(
            "Position {position}: {who}{}",
            if bribes.is_empty() { String::new() } else { format!(", with {bribes}") }
        )
    });
    html! {
        <CommandButton game class="tool position" label command is_pressed=game.memo(move |flow| chosen_position(flow) == Some(position))>
            <b>{position}</b>
            <span class="markers">{move || standing.get().0.into_iter().map(|seat| html! { <Mark seat /> }).collect_html()}</span>
            {move || html! { <Cards cards=standing.get().1 /> }}
        </CommandButton>
    }
}

fn bribe(game: GameHandle, resource: Resource) -> Html {
    let command = game.memo(move |flow| {
        let first_empty = || (1..=6).find(|&position| flow.check(Action::Bribe(position, resource)).is_ok());
        let action = Action::Bribe(chosen_position(flow).or_else(first_empty).unwrap_or(1), resource);
        Command::Choose(action).when(flow.check(action))
    });
    let is_pressed =
        game.memo(move |flow| matches!(flow.choice(), Some(Action::Bribe(_, card)) if card == resource));
    html! {
        <CommandButton game class="bare pile" label=format!("Bribe with {resource}") command is_pressed>
            <ResourceCard resource count=Signal::stored(None) />
        </CommandButton>
    }
}

#[component]
pub fn Auction(game: GameHandle) -> Html {
    let (count, row) =
        game.glance(|flow| (flow.table().order().len() as u8, flow.table().row().collect::<Vec<_>>()));
    let can_bribe = game.memo(move |flow| {
        (1..=count).any(|position| {
            Resource::BASIC.into_iter().any(|card| flow.check(Action::Bribe(position, card)).is_ok())
        })
    });
    let tray = move || match can_bribe.get() {
        true => {
            html! { <span class="terms-name">"Bribe"</span>{Resource::BASIC.map(|resource| bribe(game, resource)).collect_html()} }
        }
        false => (!row.is_empty()).then(|| html! { <RowCards game cards=row.clone() /> }).into_html(),
    };
    html! {
        <div class="tray positions" role="group" aria-label="Positions in the turn order">{(1..=count).map(|each| position(game, each)).collect_html()}</div>
        <div class="tray">{tray}</div>
    }
}

//! The moves that are chosen on the board.

use skerry_engine::board::HexId;
use skerry_engine::{Action, Event, Phase, Refusal};

use super::errands::{Control, ways};
use crate::board::Spot;
use crate::choices::Intent;
use crate::moment::{Moment, Step};

/// The hex that a chit from the main island is being chosen for.
pub fn hex_to_number(now: &Moment<'_>) -> Option<HexId> {
    if let Intent::Number(hex) = now.choices.intent {
        return Some(hex);
    }
    let hex = |action: &Action| if let Action::Chit { hex, .. } = action { Some(*hex) } else { None };
    let mut blank = now.legal.iter().filter_map(hex);
    blank
        .next()
        .filter(|&first| matches!(now.public.phase(), Phase::Chit { .. }) && blank.all(|hex| hex == first))
}

/// Each move that can be chosen on the board now, with its place.
pub fn placed_moves(now: &Moment<'_>) -> Vec<(Spot, Action)> {
    if !matches!(now.step, Step::Place | Step::Act) {
        return Vec::new();
    }
    let numbering = hex_to_number(now);
    let spot_of = |action: Action| match (action, now.choices.intent) {
        (Action::Build(placed), Intent::None) => Some(placed.into()),
        (Action::Build(placed), Intent::Build(piece)) if placed.piece() == piece => Some(placed.into()),
        (Action::Sail { from, .. }, Intent::Sail(None)) => Some(Spot::Side(from)),
        (Action::Sail { from, to }, Intent::Sail(Some(ship))) if from == ship => Some(Spot::Side(to)),
        (Action::Harvest(corner), _) => Some(Spot::Corner(corner)),
        (Action::Robber { hex, .. } | Action::Pirate { hex: Some(hex), .. }, _) => Some(Spot::Hex(hex)),
        (Action::Chit { hex, from: Some(from) }, _) if numbering == Some(hex) => Some(Spot::Hex(from)),
        (Action::Chit { hex, from }, _) if from.is_none() || numbering.is_none() => Some(Spot::Hex(hex)),
        _ => None,
    };
    let on_board =
        |((control, _), action)| if let Control::Spot(spot) = control { Some((spot, action)) } else { None };
    let deeds = ways(now).into_iter().filter_map(on_board);
    deeds.chain(now.legal.iter().filter_map(|&action| Some((spot_of(action)?, action)))).collect()
}

pub fn moves_at(now: &Moment<'_>, spot: Spot) -> Vec<Action> {
    placed_moves(now).into_iter().filter(|&(at, _)| at == spot).map(|(_, action)| action).collect()
}

/// The moves to choose between without the board, or at the place that was tapped.
pub fn options(now: &Moment<'_>) -> Vec<Action> {
    match (now.step, now.choices.spot) {
        (Step::Steal, _) => now.legal.clone(),
        (_, Some(spot)) => moves_at(now, spot),
        _ => Vec::new(),
    }
}

pub fn is_asking_for_place(now: &Moment<'_>) -> bool {
    now.step == Step::Place || (now.step == Step::Act && now.choices.intent != Intent::None)
}

/// Each chit that may not leave the main island now, with the rule that protects it.
pub fn protected_chits(now: &Moment<'_>) -> Vec<(HexId, Refusal)> {
    let Some(hex) = hex_to_number(now).filter(|_| now.step == Step::Place) else { return Vec::new() };
    let verdict = |from: HexId| Some((from, now.own.check(Action::Chit { hex, from: Some(from) }).err()?));
    let protects = |(_, why): &(HexId, Refusal)| !matches!(why, Refusal::BagFirst | Refusal::NoChitThere);
    now.public.board().hexes().filter_map(verdict).filter(protects).collect()
}

/// The hexes that have just produced.
pub fn pulsing(now: &Moment<'_>) -> Vec<HexId> {
    now.fresh_events()
        .filter_map(|event| if let Event::Produced(hex) = event { Some(hex) } else { None })
        .collect()
}

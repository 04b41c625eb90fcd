//! A first tap on the board: on a place that is open, or on one that is not.

use skerry_engine::{Action, Phase, Refusal};

use super::meaning::meant;
use crate::board::Spot;
use crate::choices::{Choices, Errand, Intent};
use crate::command::Command;
use crate::moment::{Moment, Step};
use crate::ways::{Control, hex_to_number, moves_at, ways};

/// What a tap comes to, if it is a step on the way to a move of Cities & Knights.
fn advance_errand(now: &Moment<'_>, spot: Spot) -> Option<Choices> {
    // Of several knights to place, the strongest is listed last.
    let way = ways(now).into_iter().rfind(|&((control, _), _)| control == Control::Spot(spot));
    let may_order = now.public.phase() == Phase::Turn
        && now.public.produced()
        && matches!(now.choices.intent, Intent::None | Intent::Errand(Errand::Knights | Errand::Knight(_)));
    let errand = match (way, spot) {
        (Some(((_, Some(errand)), _)), _) => errand,
        (Some((_, action)), _) => {
            return Some(Choices { spot: Some(spot), action: Some(action), ..now.choices });
        }
        // Its orders say why it can do nothing.
        (None, Spot::Corner(at)) if may_order && now.public.army(now.actor).any(|knight| knight.at == at) => {
            Errand::Knight(at)
        }
        (None, _) => return None,
    };
    Some(Choices { intent: Intent::Errand(errand), spot: None, action: None, ..now.choices })
}

pub(super) fn preview(now: &Moment<'_>, spot: Spot) -> Choices {
    let cleared = Choices { spot: None, action: None, ..now.choices };
    match (moves_at(now, spot).as_slice(), now.choices.intent) {
        _ if let Some(choices) = advance_errand(now, spot) => choices,
        ([], _) => cleared,
        (&[Action::Sail { from, .. }, ..], Intent::Sail(None)) => {
            Choices { intent: Intent::Sail(Some(from)), ..cleared }
        }
        (&[Action::Chit { hex, from: Some(_) }, ..], _) if hex_to_number(now).is_none() => {
            Choices { intent: Intent::Number(hex), ..cleared }
        }
        // A coast takes a road unless a ship is asked for, but a victim is never assumed.
        (&[only] | &[only @ Action::Build(_), ..], _) => {
            Choices { spot: Some(spot), action: Some(only), ..cleared }
        }
        _ => Choices { spot: Some(spot), ..cleared },
    }
}

/// What is left chosen, and why the place is not open.
pub(super) fn miss(now: &Moment<'_>, spot: Spot) -> (Choices, Option<Command>) {
    if !matches!(now.step, Step::Place | Step::Act) {
        return (now.choices, None);
    }
    if let Some(choices) = advance_errand(now, spot) {
        return (choices, None);
    }
    let objection = |action: Action| {
        Some(match (now.own.check(action).err()?, action) {
            (Refusal::SameSide, _) if now.choices.intent == Intent::Sail(None) => {
                Command::Refuse(Refusal::NoShipCanMove)
            }
            (why, Action::Build(placed)) => Command::Refuse(why).costing(placed.piece().cost()),
            (why, _) => Command::Refuse(why),
        })
    };
    (Choices { spot: None, action: None, ..now.choices }, meant(now, spot).and_then(objection))
}

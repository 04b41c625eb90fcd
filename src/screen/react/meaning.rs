//! The move that a tap on a place that is not open most likely meant, so that the engine can say why not.

use skerry_engine::knights::{Deed, Play, Progress, Step, Strength};
use skerry_engine::{Action, Phase, Piece, Placed, Refusal};

use crate::board::Spot;
use crate::choices::{Errand, Intent};
use crate::moment::Moment;
use crate::ways::hex_to_number;

fn meant_deed(now: &Moment<'_>, spot: Spot) -> Option<Action> {
    use Progress::*;
    let deed = match (now.public.phase(), now.choices.errand(), spot) {
        (Phase::Knights(step), _, Spot::Corner(at)) => match step {
            Step::Pillage { .. } => Deed::Pillage(at),
            Step::Retreat { .. } => Deed::Retreat(at),
            Step::Desert { .. } => Deed::Desert(at),
            Step::Smith => Deed::Promote(at),
            _ => Deed::Enlist { at, strength: Strength::Basic },
        },
        (_, Some(Errand::Knights), Spot::Corner(at)) => Deed::Recruit(at),
        (_, Some(Errand::March(from)), Spot::Corner(to)) => Deed::March { from, to },
        (_, Some(Errand::Wall), Spot::Corner(at)) => Deed::Wall(at),
        (_, Some(Errand::Metropolis { track, crane: false }), Spot::Corner(at)) => {
            Deed::Improve { track, city: Some(at) }
        }
        (_, Some(errand), _) => Deed::Play(match (errand, spot) {
            (Errand::Metropolis { track, .. }, Spot::Corner(at)) => Play::Crane { track, city: Some(at) },
            (Errand::Swap(first), Spot::Hex(hex)) => Play::Inventor(first, hex),
            (Errand::Card(Engineer), Spot::Corner(at)) => Play::Engineer(at),
            (Errand::Card(Medicine), Spot::Corner(at)) => Play::Medicine(at),
            (Errand::Card(Smith), Spot::Corner(at)) => Play::Smith(at),
            (Errand::Card(Intrigue), Spot::Corner(at)) => Play::Intrigue(at),
            (Errand::Card(Merchant), Spot::Hex(hex)) => Play::Merchant(hex),
            (Errand::Card(Bishop), Spot::Hex(hex)) => Play::Bishop(hex),
            (Errand::Card(Diplomat), Spot::Side(side)) => Play::Diplomat(side),
            _ => return None,
        }),
        _ => return None,
    };
    Some(deed.into())
}

pub(super) fn meant(now: &Moment<'_>, spot: Spot) -> Option<Action> {
    let table = now.public;
    let is_own = |placed: Placed| table.pieces(now.actor).any(|own| own == placed);
    Some(match (spot, table.phase(), now.choices.intent) {
        (_, _, Intent::Errand(_)) | (Spot::Corner(_), Phase::Knights(_), _) => meant_deed(now, spot)?,
        (Spot::Hex(hex), ..)
            if now.is_moving_robber() && (table.land().contains(hex) || !table.rules().ships) =>
        {
            Action::Robber { hex, victim: None }
        }
        (Spot::Hex(hex), ..) if now.is_moving_robber() => Action::Pirate { hex: Some(hex), victim: None },
        (Spot::Hex(from), Phase::Chit { .. }, _) => {
            Action::Chit { hex: hex_to_number(now)?, from: Some(from) }
        }
        (Spot::Hex(_), ..) => return None,
        (Spot::Corner(corner), Phase::Harvest { .. }, _) => Action::Harvest(corner),
        (Spot::Corner(corner), Phase::Placing { .. }, _) => match now.public.starting_building()? {
            (Piece::City, _) => Action::Build(Placed::City(corner)),
            _ => Action::Build(Placed::Settlement(corner)),
        },
        (Spot::Corner(corner), _, intent)
            if intent == Intent::Build(Piece::City)
                || (intent == Intent::None && is_own(Placed::Settlement(corner))) =>
        {
            Action::Build(Placed::City(corner))
        }
        (Spot::Corner(corner), ..) => Action::Build(Placed::Settlement(corner)),
        (Spot::Side(side), _, Intent::Sail(from)) => Action::Sail { from: from.unwrap_or(side), to: side },
        (Spot::Side(side), _, Intent::Build(Piece::Ship)) => Action::Build(Placed::Ship(side)),
        (Spot::Side(side), _, intent) => {
            let road = Action::Build(Placed::Road(side));
            let is_at_sea = now.own.check(road) == Err(Refusal::RoadOnWater);
            if is_at_sea && intent == Intent::None && table.rules().ships {
                Action::Build(Placed::Ship(side))
            } else {
                road
            }
        }
    })
}

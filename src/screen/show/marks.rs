//! What the board is told to show of the present choice and the last move.

use skerry_engine::board::{CornerId, HexId, dots};
use skerry_engine::knights::{Deed, Play, Step as Due, Strength};
use skerry_engine::{Action, Arrange, Event, Phase, Piece, Placed, Production, Refusal, Role, Seat};

use super::voyage::scenario_gain;
use crate::board::{Badge, Figurine, Ghost, Guide, Spot, Spotlight, Target, places_of};
use crate::choices::{Errand, Intent};
use crate::moment::{Moment, Step};
use crate::t;
use crate::ways::{hex_to_number, is_asking_for_place, options, placed_moves, protected_chits};
use crate::words::place_name;

/// The icon that stands for a rule which keeps a chit on the main island.
pub(super) fn protection_icon(why: Refusal) -> &'static str {
    match why {
        Refusal::DriesUp => "drop",
        Refusal::OwnFirst => "home",
        _ => "apart",
    }
}

/// "forest 6, with Ada and Chen"
pub(super) fn hex_with_owners(now: &Moment<'_>, hex: HexId) -> String {
    let (public, place) = (now.public, place_name(now.public, Spot::Hex(hex)));
    let owners = now
        .sights
        .names
        .listed(public.order().from(public.active()).filter(|&seat| public.shares(hex)[seat] > 0));
    if owners.is_empty() { place } else { t!("place-with-owners", place, owners) }
}

fn targets(now: &Moment<'_>, lit: &[Spot]) -> Vec<Target> {
    let (public, mut moves) = (now.public, placed_moves(now));
    moves.arrange_by_key(|&(spot, _)| spot);
    moves.dedup_by_key(|&mut (spot, _)| spot);
    let is_occupied = |spot: Spot| match spot {
        Spot::Corner(corner) => (public.occupied() | public.posts()).contains(corner),
        Spot::Side(side) => public.order().iter().any(|&seat| {
            (public.routes(seat, Piece::Road) | public.routes(seat, Piece::Ship)).contains(side)
        }),
        Spot::Hex(_) => false,
    };
    let target = |(spot, action): (Spot, Action)| {
        let place = place_name(public, spot);
        let label = match (action, spot) {
            (Action::Build(placed), _) if now.step == Step::Act => {
                t!("thing-at", thing = placed.piece(), place)
            }
            (_, Spot::Corner(at)) if let Some((seat, knight)) = public.knight_at(at) => {
                t!(
                    "target-knight",
                    name = now.name(seat),
                    active = knight.active,
                    strength = knight.strength,
                    place
                )
            }
            (_, Spot::Hex(hex)) => hex_with_owners(now, hex),
            (Action::Harvest(_), _) if lit.contains(&spot) => t!("target-usual", place),
            _ => place,
        };
        let gain = match action {
            Action::Build(placed) => scenario_gain(public, now.actor, placed),
            Action::Sail { to, .. } if spot == Spot::Side(to) => {
                scenario_gain(public, now.actor, Placed::Ship(to))
            }
            _ => None,
        };
        let label = gain.map_or(label.clone(), |gain| t!("target-with-gain", place = label, gain));
        Target { spot, label, is_occupied: is_occupied(spot) }
    };
    moves.into_iter().map(target).collect()
}

pub(super) fn ghost(now: &Moment<'_>) -> Option<Ghost> {
    match now.choices.action.or_else(|| options(now).first().copied())? {
        Action::Knights(deed) => now.choices.action.and(deed_ghost(now, deed, now.choices.spot?)),
        action => Ghost::of(action),
    }
}

fn deed_ghost(now: &Moment<'_>, deed: Deed, spot: Spot) -> Option<Ghost> {
    let seat = now.actor;
    Some(Ghost::Figurine(match (deed, now.public.phase()) {
        (Deed::Recruit(_), _) => Figurine::knight(seat, spot, Strength::Basic, false),
        (Deed::March { from, .. }, _) => {
            Figurine::knight(seat, spot, now.public.knight_at(from)?.1.strength, false)
        }
        (_, Phase::Knights(Due::Retreat { knight, .. })) => {
            Figurine::knight(seat, spot, knight.strength, knight.active)
        }
        (Deed::Enlist { strength, .. }, Phase::Knights(Due::Enlist { active, .. })) => {
            Figurine::knight(seat, spot, strength, active)
        }
        (Deed::Wall(_) | Deed::Play(Play::Engineer(_)), _) => Figurine::wall(seat, spot),
        (Deed::Improve { track, .. } | Deed::Play(Play::Crane { track, .. }), _) => {
            Figurine::metropolis(seat, spot, track)
        }
        (Deed::Play(Play::Merchant(_)), _) => Figurine::merchant(seat, spot),
        (Deed::Play(Play::Medicine(at)), _) => return Some(Ghost::Piece(Placed::City(at))),
        (Deed::Play(Play::Bishop(hex)), _) => return Some(Ghost::Robber(hex)),
        (Deed::Play(Play::Inventor(one, other)), _) => return Some(Ghost::Chit(one, other)),
        _ => return None,
    }))
}

fn lit(now: &Moment<'_>) -> Vec<Spot> {
    let public = now.public;
    match (now.choices.action, now.choices.intent, public.phase()) {
        (Some(Action::Card(card)), ..) => {
            let produces = |&hex: &HexId| {
                card.number().is_some() && public.number(hex) == card.number() && public.robber() != Some(hex)
            };
            public.board().hexes().filter(produces).map(Spot::Hex).collect()
        }
        (None, _, Phase::Harvest { .. }) if now.step == Step::Place => {
            let suggested =
                public.board().printed().iter().filter(|piece| piece.starred && piece.seat == now.actor);
            suggested.map(|piece| Spot::Corner(piece.settlement)).collect()
        }
        (_, Intent::Sail(Some(ship)), _) => vec![Spot::Side(ship)],
        _ if public.bag().next().is_some() => Vec::new(),
        _ => hex_to_number(now).map(Spot::Hex).into_iter().collect(),
    }
}

/// The knight or the hex that an errand has begun with.
fn in_hand(now: &Moment<'_>) -> Option<Spot> {
    match (now.choices.errand(), now.public.phase()) {
        (Some(Errand::Knight(at) | Errand::March(at)), _) => Some(Spot::Corner(at)),
        (Some(Errand::Swap(hex)), _) => Some(Spot::Hex(hex)),
        (_, Phase::Knights(Due::Retreat { knight, .. })) => Some(Spot::Corner(knight.at)),
        _ => None,
    }
}

pub(super) fn guide(now: &Moment<'_>) -> Guide {
    let badge = |(hex, why): (HexId, Refusal)| Badge {
        hex,
        icon: protection_icon(why),
        label: t!(
            "chit-stays",
            place = place_name(now.public, Spot::Hex(hex)),
            why = crate::words::refusal_words(why)
        ),
    };
    let lit = lit(now);
    Guide {
        seat: Some(now.actor),
        targets: targets(now, &lit),
        is_asked: is_asking_for_place(now),
        chosen: now.choices.spot,
        ghost: ghost(now),
        lit: lit.into_iter().chain(in_hand(now)).collect(),
        recent: super::recent::by_rivals(now),
        badges: protected_chits(now).into_iter().map(badge).collect(),
        ..Guide::default()
    }
}

pub(super) fn corner_dots(now: &Moment<'_>) -> Vec<(CornerId, u8, u8)> {
    /// The most that a corner has where no 6 or 8 is beside another.
    const BEST: u32 = 13;
    let public = now.public;
    let of_site = |(_, action): (Spot, Action)| {
        let Action::Build(placed @ (Placed::Settlement(corner) | Placed::City(corner))) = action else {
            return None;
        };
        let count: u8 =
            public.board()[corner].hexes.iter().filter_map(|&hex| public.number(hex)).map(dots).sum();
        let is_shown = !public.occupied().contains(corner) && now.choices.spot != Some(placed.into());
        is_shown.then_some((corner, count, (100 * u32::from(count) / BEST).min(100) as u8))
    };
    let has_dots = public.rules().production != Production::Cards;
    placed_moves(now).into_iter().filter(|_| has_dots).filter_map(of_site).collect()
}

/// The pieces, the numbered land and the fog. Far islands that nobody has reached need not be in view.
fn settled_area(now: &Moment<'_>) -> Spotlight {
    let public = now.public;
    let numbered = public
        .board()
        .hexes()
        .filter(|&hex| public.number(hex).is_some() || public.fog().contains(hex))
        .map(Spot::Hex);
    let pieces = Seat::ALL.into_iter().flat_map(|seat| public.pieces(seat)).map(Spot::from);
    Spotlight::Frame(numbered.chain(pieces).collect())
}

/// Where the view should go. It does not depend on the place chosen, so nothing moves between the two taps.
pub(super) fn spotlight(now: &Moment<'_>) -> Spotlight {
    if is_asking_for_place(now) {
        return Spotlight::Choose(
            placed_moves(now).into_iter().map(|(spot, _)| spot).chain(lit(now)).collect(),
        );
    }
    let mut spots = if now.step == Step::NumberCard { lit(now) } else { Vec::new() };
    for event in now.fresh_events() {
        match event {
            Event::TurnBegan { role: Role::Lead | Role::Partner, .. } | Event::Won { .. } => {
                return settled_area(now);
            }
            Event::Produced(hex) => spots.push(Spot::Hex(hex)),
            _ => spots.extend(places_of(event)),
        }
    }
    match spots.is_empty() {
        true if now.sights.revision == 0 => settled_area(now),
        true => Spotlight::Anywhere,
        false => Spotlight::Show(spots),
    }
}

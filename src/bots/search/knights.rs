//! The moves of Cities & Knights: how good they look without search.

use skerry_engine::board::{CornerId, HexId};
use skerry_engine::knights::{Deed, Play};
use skerry_engine::{Action, Hand, Piece, Production, Resource, Seat, View};

use super::robbery::harm;
use super::step::{DEED_KINDS, Step, deed_kind};
use crate::greatest::greatest;
use crate::judge::knights::{guarded, worths};
use crate::judge::site::{self, hex_dots};
use crate::judge::table::{shares, shown_points};
use crate::world::World;

pub(super) fn is_sensible(view: View<'_>, seat: Seat, deed: Deed) -> bool {
    match deed {
        // A card that is only guessed at is not played.
        Deed::Play(_) if view.progress_cards(seat).is_none() => false,
        // The lowest red die draws the most cards.
        Deed::Play(Play::Alchemist { red, other }) => {
            red == 1 || (other == 6 && view.rules().production != Production::Cards)
        }
        _ => true,
    }
}

/// Keeps the likeliest few steps of each kind that has a great many.
pub(super) fn thin_out(world: &World<'_>, seat: Seat, steps: &mut Vec<Step>, breadth: usize) {
    let (all, mut appeals, mut counts) = (std::mem::take(steps), Vec::new(), [0; DEED_KINDS]);
    for &step in &all {
        appeals.push(if let Action::Knights(deed) = step.aim { appeal(world, seat, deed) } else { f32::MIN });
        steps.extend(Some(step).filter(|_| !matches!(step.aim, Action::Knights(_))));
    }
    while let Some(best) = greatest(&mut appeals.iter().copied()).filter(|&best| appeals[best] > f32::MIN) {
        let Action::Knights(deed) = all[best].aim else { break };
        let room = match deed {
            Deed::Wall(_) | Deed::Improve { .. } | Deed::Play(Play::Engineer(_)) => 1,
            Deed::Scrap(_) | Deed::Play(Play::Crane { .. } | Play::Alchemist { .. }) => usize::MAX,
            Deed::Play(Play::ResourceMonopoly(_) | Play::TradeMonopoly(_) | Play::Diplomat(_)) => {
                3 + 2 * breadth
            }
            _ => 2 * breadth - 1,
        };
        counts[deed_kind(deed)] += 1;
        steps.extend(Some(all[best]).filter(|_| counts[deed_kind(deed)] <= room));
        appeals[best] = f32::MIN;
    }
}

/// How good a deed looks beside others of its kind.
pub(super) fn appeal(world: &World<'_>, seat: Seat, deed: Deed) -> f32 {
    let view = world.view();
    let richness = |at: CornerId| site::promise(view, at).iter().sum::<f32>();
    let rank = |at: CornerId| {
        view.knight_at(at).map_or(0.0, |(_, knight)| 20.0 * f32::from(knight.strength.value()))
    };
    let threat = |rival: Seat| f32::from(shown_points(view, rival));
    let post = |at: CornerId| guarded(view, seat, at) - if view.sites().contains(at) { 20.0 } else { 0.0 };
    let need = |cards: Hand| {
        let one = |kind: Resource| 3.0 * f32::from(kind.is_commodity()) - f32::from(world.hand(seat)[kind]);
        cards.cards().map(one).sum::<f32>()
    };
    match deed {
        Deed::Wall(at) | Deed::Improve { city: Some(at), .. } => richness(at),
        Deed::Play(Play::Engineer(at) | Play::Medicine(at) | Play::Crane { city: Some(at), .. }) => {
            richness(at)
        }
        Deed::Pillage(at) => -richness(at),
        Deed::Recruit(at) | Deed::Retreat(at) => post(at),
        Deed::Enlist { at, strength } => post(at) + 99.0 * f32::from(strength.value()),
        Deed::Activate(at) | Deed::Promote(at) | Deed::Play(Play::Smith(at) | Play::Intrigue(at)) => {
            rank(at) + guarded(view, seat, at)
        }
        Deed::Desert(at) | Deed::Chase(at) => -rank(at),
        Deed::March { from, to } => post(to) - post(from) + rank(to),
        Deed::Scrap(card) => -worths::keeping(card),
        Deed::Seize(card) => worths::keeping(card),
        Deed::Aqueduct(kind) => need(Hand::of(1, kind)),
        Deed::Take(cards) => need(cards),
        Deed::Give(cards) => -need(cards),
        Deed::Offer { to, card } => {
            let has_commodity = world.hand(to) != world.hand(to).resources();
            20.0 * f32::from(has_commodity) - need(Hand::of(1, card))
        }
        Deed::Decline => -99.0,
        Deed::Play(Play::Inventor(one, other)) => {
            (stake(view, seat, one) - stake(view, seat, other))
                * (hex_dots(view, other) - hex_dots(view, one))
        }
        Deed::Play(Play::Merchant(hex)) => view.terrain(hex).resource().map_or(0.0, |kind| {
            f32::from(view.best_rate(seat, kind) - 1)
                * (f32::from(view.rates(seat).0[kind as usize]) + 2.0 * f32::from(world.hand(seat)[kind]))
        }),
        Deed::Play(Play::Fleet(kind)) => {
            f32::from(world.hand(seat)[kind]) * f32::from(view.best_rate(seat, kind) - 2)
        }
        Deed::Play(Play::Bishop(hex)) => harm(world, seat, hex),
        Deed::Play(Play::MasterMerchant(rival) | Play::Deserter(rival) | Play::Spy(rival)) => threat(rival),
        Deed::Play(Play::Diplomat(side)) => {
            let owns = |&&owner: &&Seat| {
                (view.routes(owner, Piece::Road) | view.routes(owner, Piece::Ship)).contains(side)
            };
            view.order().iter().find(owns).map_or(0.0, |&owner| view.route_length(owner).into())
        }
        _ => 0.0,
    }
}

/// A seat's shares in a hex, less a part of its rivals'.
fn stake(view: View<'_>, seat: Seat, hex: HexId) -> f32 {
    let all: u8 = view.shares(hex).values().sum();
    4.0 * f32::from(shares(view, seat, hex)) - f32::from(all)
}

//! Choices made without search: to shortlist the actor's moves, and to stand in for everyone else's.

use skerry_engine::board::{CornerId, SideId};
use skerry_engine::knights::Step;
use skerry_engine::{Action, Hand, Move, Phase, Piece, Placed, Resource, Role, Seat, View};

use super::Search;
use super::robbery::{harm, loot};
use crate::greatest::greatest;
use crate::judge::estate::Estate;
use crate::judge::site::{self, Yield};
use crate::judge::voyage::bonus_dots;
use crate::world::World;

/// How good a move looks beside others of its kind, to a seat that yields `income`.
pub(super) fn appeal(world: &World<'_>, mv: Move, income: &Yield) -> f32 {
    let view = world.view();
    match mv.action {
        Action::Build(Placed::Settlement(corner) | Placed::City(corner)) | Action::Harvest(corner) => {
            site::worth(view, corner, income)
        }
        Action::Build(Placed::Road(side) | Placed::Ship(side)) => outlook(view, mv.seat, side, income),
        Action::Robber { hex, victim } => harm(world, mv.seat, hex) + loot(world, victim),
        Action::Pirate { victim, .. } => loot(world, victim),
        Action::Gold(kind) => -f32::from(world.hand(mv.seat)[kind]) - income[kind as usize] / 100.0,
        Action::Knights(deed) => super::knights::appeal(world, mv.seat, deed),
        _ => 0.0,
    }
}

/// The best site one step past a side, or the fog that it would lift.
fn outlook(view: View<'_>, seat: Seat, side: SideId, income: &Yield) -> f32 {
    const FOG_DOTS: f32 = 9.0;
    let (sites, mut best) = (view.sites(), view.would_lift(side).map_or(0.0, |_| FOG_DOTS));
    for end in view.board()[side].ends {
        let next = view.board()[end].links.iter().map(|&(_, corner): &(_, CornerId)| corner);
        next.filter(|&corner| sites.contains(corner))
            .for_each(|site| best = best.max(site::worth(view, site, income) + bonus_dots(view, seat, site)));
    }
    best
}

/// Gives up whatever the hand has most of, keeping a little more of what a city takes.
pub(super) fn discard(mut hand: Hand, count: u8) -> Hand {
    let mut gone = Hand::default();
    for _ in 0..count {
        let surplus =
            |&(kind, held): &(Resource, u8)| 3 * i32::from(held) - i32::from(Piece::City.cost()[kind]);
        let Some((kind, _)) = hand.kinds().max_by_key(surplus) else { break };
        hand[kind] -= 1;
        gone[kind] += 1;
    }
    gone
}

impl Search<'_> {
    /// Plays by habit all that is not the actor's to choose, and says whether the actor has a choice after that.
    pub(super) fn play_to_actor(&mut self, world: &mut World<'_>) -> bool {
        loop {
            let view = world.view();
            let is_in_scope =
                if self.is_opening { view.role() == Role::Opening } else { view.active() == self.actor };
            let Some(seat) = view.waiting().iter().next().filter(|_| is_in_scope) else { return false };
            let is_routine = matches!(
                view.phase(),
                Phase::Discard { .. }
                    | Phase::Reveal { .. }
                    | Phase::Knights(Step::Event { .. } | Step::Draw { .. })
            ) || (self.is_opening && !matches!(view.phase(), Phase::Placing { .. }));
            if seat == self.actor && !is_routine {
                return true;
            }
            if !self.play_by_habit(world, seat) {
                return false;
            }
        }
    }

    /// Finishes by habit what the actor has begun, since half a progress card or chase cannot be judged.
    pub(crate) fn settle(&mut self, world: &mut World<'_>) {
        while world.view().phase() != Phase::Turn {
            let Some(seat) = world.view().waiting().iter().next() else { return };
            if !self.play_by_habit(world, seat) {
                return;
            }
        }
    }

    /// Makes the move that `seat` owes, and says whether there was one.
    fn play_by_habit(&mut self, world: &mut World<'_>, seat: Seat) -> bool {
        self.habit(world, seat).is_some_and(|mv| world.play_likeliest(mv))
    }

    pub(super) fn habit(&mut self, world: &World<'_>, seat: Seat) -> Option<Move> {
        self.judge.work += 1;
        let view = world.view_of(seat);
        if view.discard_owed(seat) > 0 {
            return Some(seat.does(Action::Discard(discard(world.hand(seat), view.discard_owed(seat)))));
        }
        view.legal(&mut self.moves);
        if let [only] = self.moves[..] {
            return Some(only);
        }
        let income = Estate::built(view, seat).income;
        greatest(&mut self.moves.iter().map(|&mv| appeal(world, mv, &income))).map(|best| self.moves[best])
    }
}

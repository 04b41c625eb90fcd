//! What the features of every seat share: the scores, the turn and the hands.

use skerry_engine::steady::DOTS_PER_CARD;
use skerry_engine::{BySeat, Hand, Production, Resource, Role, Seat, Turns, View};

use super::estate::Estate;
use super::site::Yield;
use crate::world::World;

/// A target farther off than this is judged as if it were this near.
const HORIZON: u8 = 16;

/// An imagined state, as it would stand if the active seat did no more.
#[derive(Clone, Copy)]
pub(crate) struct Table<'a> {
    pub view: View<'a>,
    world: &'a World<'a>,
    pub estates: &'a BySeat<Estate>,
    /// The points that everyone can see.
    pub shown: BySeat<u8>,
    pub target: u8,
}

impl<'a> Table<'a> {
    pub(crate) fn new(world: &'a World<'a>, estates: &'a BySeat<Estate>) -> Self {
        let view = world.view();
        let (mut shown, mut best) = (BySeat::default(), 0);
        for &seat in view.order().iter() {
            shown[seat] = shown_points(view, seat);
            best = best.max(shown[seat]);
        }
        Self { view, world, estates, shown, target: view.rules().target.min(best + HORIZON) }
    }

    /// How many ordinary turns of others come before a seat can next build.
    pub(crate) fn wait(&self, seat: Seat) -> usize {
        let (order, lead) = (self.view.order(), self.view.lead());
        let next = usize::from(self.view.produced() && !self.world.is_mid_turn);
        if self.view.rules().turns != Turns::Paired {
            return order.distance(order.after(lead, next), seat);
        }
        let acts_with = |other: Seat| other == seat || order.after(other, 3) == seat;
        if seat != lead && acts_with(lead) && self.view.role() == Role::Lead {
            return 0;
        }
        (0..order.len()).find(|places| acts_with(order.after(lead, next + places))).unwrap_or(0)
    }

    pub(crate) fn hand(&self, seat: Seat) -> Hand {
        self.world.hand(seat)
    }

    /// The world as a seat is imagined to see it, with its own cards.
    pub(crate) fn view_of(&self, seat: Seat) -> View<'a> {
        self.world.view_of(seat)
    }

    /// Its hand with all that steady production is sure to add before it can next build.
    pub(crate) fn forecast(&self, seat: Seat) -> Hand {
        let mut hand = self.hand(seat);
        if self.view.rules().production == Production::Steady {
            let (progress, ticks) = (self.view.steady_progress(seat).0, 1.0 + self.wait(seat) as f32);
            for kind in Resource::BASIC {
                let dots =
                    f32::from(progress[kind as usize]) + ticks * self.estates[seat].income[kind as usize];
                hand[kind] = hand[kind].saturating_add((dots / f32::from(DOTS_PER_CARD)) as u8);
            }
        }
        hand
    }

    /// What a scenario and Harbourmaster add to a seat's strength, by the rules of thumb.
    pub(crate) fn voyage(&self, seat: Seat) -> f32 {
        let race =
            if self.view.rules().harbourmaster { super::voyage::harbour_race(self.view, seat) } else { 0.0 };
        self.estates[seat].lure.total() + race
    }

    /// The dots that the robber keeps from a seat.
    pub(crate) fn blocked(&self, seat: Seat) -> Yield {
        let mut blocked = Yield::default();
        if let Some(hex) = self.view.robber() {
            let dots = f32::from(shares(self.view, seat, hex)) * super::site::hex_dots(self.view, hex);
            super::site::add_hex(&mut blocked, self.view, hex, dots);
        }
        blocked
    }
}

pub(crate) fn shown_points(view: View<'_>, seat: Seat) -> u8 {
    let score = view.score(seat);
    let is_open = view.rules().development == skerry_engine::Development::OpenRow;
    score.total - if is_open { 0 } else { score.cards }
}

/// The cards that a hex pays a seat.
pub(crate) fn shares(view: View<'_>, seat: Seat, hex: skerry_engine::board::HexId) -> u8 {
    view.shares(hex)[seat]
}

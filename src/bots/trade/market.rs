//! What a deal would lead to.

use skerry_engine::{BySeat, Hand, Seat, View};

use super::Terms;
use crate::judge::Chances;
use crate::player::Player;
use crate::search::{Line, Search, World};

/// The work for the search after one deal.
const BUDGET: u32 = 500;

/// The active seat's turn as a bot imagines it, with a deal or without.
pub(super) struct Market<'a> {
    player: &'a Player<'a>,
    world: World<'a>,
    without_a_deal: Chances,
}

impl<'a> Market<'a> {
    pub(super) fn new(player: &'a Player<'a>, view: View<'a>, hands: &BySeat<Hand>) -> Self {
        let mut market = Self { player, world: World::new(view, hands), without_a_deal: Chances::default() };
        if market.world.is_at_rest() {
            market.without_a_deal = market.play_out(&market.world).chances;
        }
        market
    }

    fn play_out(&self, world: &World<'_>) -> Line {
        Search::new(world, self.player.network(world.view()), world.view().active(), BUDGET).best(world, 1)
    }

    /// `None` if the deal cannot be made.
    pub(super) fn after(&self, rival: Seat, terms: Terms) -> Option<Line> {
        let (mut world, active) = (self.world, self.world.view().active());
        world.play(active.does(terms.with(rival)), None).then(|| self.play_out(&world))
    }

    /// How much a line raises a seat's odds, as a share of them.
    pub(super) fn gain(&self, line: &Line, seat: Seat) -> f32 {
        let before = self.without_a_deal[seat];
        (line.chances[seat] - before) / (before * (1.0 - before)).max(1e-20)
    }
}

//! The longest walk along a seat's roads and ships (B46, B47, S16).

use super::State;
use crate::board::{Board, CornerId, CornerSet, SideId, SideSet};
use crate::seat::Seat;

struct Walk<'a> {
    board: &'a Board,
    unwalked: SideSet,
    ships: &'a SideSet,
    own: &'a CornerSet,
    barred: CornerSet,
}

impl Walk<'_> {
    /// The most sides that can follow `from` beyond `at`, counting what `tail` adds wherever the walk stops.
    fn beyond(&mut self, from: SideId, at: CornerId, tail: &impl Fn(&mut Self) -> u8) -> u8 {
        let mut best = tail(self);
        // At its own building a walk may change between road and ship.
        let is_home = self.own.contains(at);
        if self.barred.contains(at) {
            return best;
        }
        for &(side, far_end) in &self.board[at].links {
            if self.unwalked.contains(side)
                && (is_home || self.ships.contains(from) == self.ships.contains(side))
            {
                self.unwalked.remove(side);
                best = best.max(1 + self.beyond(side, far_end, tail));
                self.unwalked.insert(side);
            }
        }
        best
    }
}

impl State {
    fn walk<'a>(&'a self, board: &'a Board, seat: Seat, first: SideId) -> Walk<'a> {
        let player = &self.players[seat];
        let mut unwalked = player.routes;
        unwalked.remove(first);
        Walk { board, unwalked, ships: &self.ships, own: &player.buildings, barred: self.barred(seat) }
    }

    /// A new piece can only lengthen walks that use it, so only those are searched.
    pub(super) fn extend_route_length(&mut self, board: &Board, seat: Seat, side: SideId) {
        let mut walk = self.walk(board, seat, side);
        // Every walk from the second end is tried after each from the first, so a dead end is best taken first.
        let [one, other] = board[side].ends;
        let (one, other) =
            if (board[other].sides & walk.unwalked).is_empty() { (other, one) } else { (one, other) };
        let through = 1 + walk.beyond(side, one, &|walk| walk.beyond(side, other, &|_| 0));
        self.players[seat].route_length = self.players[seat].route_length.max(through);
    }

    pub(super) fn recount_route_length(&mut self, board: &Board, seat: Seat) {
        let starts =
            self.players[seat].routes.iter().flat_map(|side| board[side].ends.map(|end| (side, end)));
        let longest =
            starts.map(|(side, end)| 1 + self.walk(board, seat, side).beyond(side, end, &|_| 0)).max();
        self.players[seat].route_length = longest.unwrap_or(0);
    }
}

//! The ships that a loop sets free (S12).

use super::State;
use crate::board::{Board, CornerSet, SideId, SideSet};
use crate::piece::Piece;
use crate::seat::Seat;

/// The shortest loop goes round one hex.
const SHORTEST_LOOP: usize = 6;

/// The corners that `ships` lead to from `starts`. A way ends at any of `stops`.
fn reach(board: &Board, ships: SideSet, starts: CornerSet, stops: CornerSet) -> CornerSet {
    let (mut reached, mut frontier) = (starts, starts);
    while !frontier.is_empty() {
        frontier = board.ends_of(board.sides_at(frontier - stops) & ships) - reached;
        reached |= frontier;
    }
    reached
}

impl State {
    /// Whether a seat's ship may move for lying in a loop. Its buildings and knights are its anchors (CK62).
    #[inline(never)]
    pub(super) fn is_freed_by_loop(&self, board: &Board, seat: Seat, ship: SideId) -> bool {
        let ships = self.routes_of(seat, Piece::Ship);
        if ships.len() < SHORTEST_LOOP {
            return false;
        }
        let (others, ends) = (ships - SideSet::only(ship), board[ship].corners);
        let [one, other] = board[ship].ends.map(CornerSet::only);
        let anchors = self.players[seat].buildings | self.corners_held_by(seat);

        let (start, goal) = if (one & anchors).is_empty() { (one, other) } else { (other, one) };
        let reached = reach(board, others, start, anchors);
        // S11 prevails. By Menger's theorem, the ship is in no line between two anchors just if one corner cuts both
        // its ends off from every other anchor.
        let cuts_off = |gate: CornerSet| ((reach(board, others, ends, gate) - gate) & anchors).is_empty();
        !(reached & goal).is_empty() && reached.iter().map(CornerSet::only).any(cuts_off)
    }
}

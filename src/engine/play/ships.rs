//! Moving a ship (S8 to S14).

use super::{State, Then};
use crate::board::{Board, CornerId, SideId};
use crate::event::{Event, Events};
use crate::moves::Action;
use crate::piece::{Piece, Placed};
use crate::refusal::{Allowed, Refusal, require};
use crate::rules::Scenario;
use crate::seat::Seat;

impl State {
    /// Whether the ship at `from` may leave it.
    pub(super) fn check_cast_off(&self, board: &Board, seat: Seat, from: SideId) -> Allowed {
        let fleet = self.routes_of(seat, Piece::Ship);
        require(fleet.contains(from), Refusal::NotYourShip)?;
        require(!self.turn.sailed, Refusal::AlreadySailed)?;
        require(!self.turn.new_ships.contains(from), Refusal::ShipJustBuilt)?;
        let is_open = |&end: &CornerId| {
            !self.players[seat].buildings.contains(end) && (board[end].sides & fleet).len() == 1
        };
        require(board[from].ends.iter().any(is_open), Refusal::NoOpenEnd)?;
        require(!self.pirate_sides(board).contains(from), Refusal::PirateBlocks)
    }

    fn without_ship(mut self, seat: Seat, side: SideId) -> Self {
        self.players[seat].routes.remove(side);
        self.players[seat].on_board[Piece::Ship] -= 1;
        self.laid.remove(side);
        self.ships.remove(side);
        self
    }

    pub(super) fn check_sail(&self, sc: &Scenario, seat: Seat, from: SideId, to: SideId) -> Allowed {
        self.check_cast_off(&sc.board, seat, from)?;
        require(to != from, Refusal::SameSide)?;
        self.check_side(&sc.board, Piece::Ship, to)?;
        self.without_ship(seat, from).check_joined(&sc.board, seat, Piece::Ship, to)
    }

    #[inline(never)]
    pub(super) fn list_sails(&self, sc: &Scenario, offer: &mut impl FnMut(Action)) {
        let seat = self.turn.active;
        if self.turn.sailed {
            return;
        }
        for from in self
            .routes_of(seat, Piece::Ship)
            .iter()
            .filter(|&from| self.check_cast_off(&sc.board, seat, from).is_ok())
        {
            let berths = self.without_ship(seat, from).route_places(&sc.board, seat, Piece::Ship);
            berths.iter().filter(|&to| to != from).for_each(|to| offer(Action::Sail { from, to }));
        }
    }

    pub(super) fn sail(
        &mut self,
        sc: &Scenario,
        seat: Seat,
        from: SideId,
        to: SideId,
        events: &mut impl Events,
    ) {
        *self = self.without_ship(seat, from);
        self.recount_route_length(&sc.board, seat);
        self.put(&sc.board, seat, Placed::Ship(to));
        self.turn.sailed = true;
        events.emit(Event::Sailed { seat, from, to });
        self.judge_longest_road(events);
        self.number_shore(sc, to, Then::Turn, events);
    }
}

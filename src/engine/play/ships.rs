//! Moving a ship (S8 to S14).

use super::{State, Then};
use crate::board::SideId;
use crate::event::{Event, Events};
use crate::moves::Action;
use crate::piece::{Piece, Placed};
use crate::refusal::{Allowed, Refusal, require};
use crate::rules::Scenario;
use crate::seat::Seat;

impl State {
    /// Whether the ship at `from` may leave it.
    pub(super) fn check_cast_off(&self, sc: &Scenario, seat: Seat, from: SideId) -> Allowed {
        let board = &sc.board;
        require(self.routes_of(seat, Piece::Ship).contains(from), Refusal::NotYourShip)?;
        require(!self.turn.sailed, Refusal::AlreadySailed)?;
        require(!self.turn.new_ships.contains(from), Refusal::ShipJustBuilt)?;
        let is_free = self.has_open_end(board, seat, Piece::Ship, from)
            || (sc.rules.frees_loops() && self.is_freed_by_loop(board, seat, from));
        require(is_free, Refusal::NoOpenEnd)?;
        require(!self.pirate_sides(board).contains(from), Refusal::PirateBlocks)
    }

    fn without_ship(mut self, seat: Seat, side: SideId) -> Self {
        self.lift(seat, Piece::Ship, side);
        self
    }

    pub(super) fn check_sail(&self, sc: &Scenario, seat: Seat, from: SideId, to: SideId) -> Allowed {
        self.check_cast_off(sc, seat, from)?;
        require(to != from, Refusal::SameSide)?;
        self.check_side(&sc.board, Piece::Ship, to)?;
        self.without_ship(seat, from).check_joined(&sc.board, seat, Piece::Ship, to)?;
        require(
            (self.relying_on(&sc.board, seat, from) - sc.board[to].corners).is_empty(),
            Refusal::KnightNeedsShip,
        )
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
            .filter(|&from| self.check_cast_off(sc, seat, from).is_ok())
        {
            let berths = self.without_ship(seat, from).route_places(&sc.board, seat, Piece::Ship);
            let knights = self.relying_on(&sc.board, seat, from);
            berths
                .iter()
                .filter(|&to| to != from && (knights - sc.board[to].corners).is_empty())
                .for_each(|to| offer(Action::Sail { from, to }));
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
        self.lift(seat, Piece::Ship, from);
        self.recount_route_length(&sc.board, seat);
        self.put(&sc.board, seat, Placed::Ship(to));
        self.turn.sailed = true;
        events.emit(Event::Sailed { seat, from, to });
        self.judge_longest_road(events);
        self.arrive(sc, to, Then::Turn, events);
    }
}

//! Roads, ships, settlements and cities (B33 to B36, S3 to S6).

use enumset::EnumSet;

use super::knights::Step;
use super::{Phase, State, Then};
use crate::board::{Board, CornerId, CornerSet, SideId, SideSet};
use crate::cards::DevCard;
use crate::event::{Event, Events};
use crate::moves::Action;
use crate::piece::{Piece, Placed};
use crate::refusal::{Allowed, Refusal, require};
use crate::rules::Scenario;
use crate::seat::Seat;

impl State {
    pub(super) fn check_build(&self, sc: &Scenario, seat: Seat, placed: Placed) -> Allowed {
        if matches!(self.phase, Phase::Placing { .. } | Phase::Linking { .. }) {
            return self.check_starting_piece(sc, placed);
        }
        let (board, player) = (&sc.board, &self.players[seat]);
        match placed {
            Placed::Road(side) | Placed::Ship(side) => {
                let is_back = matches!(self.phase, Phase::Knights(Step::Relay { from, .. }) if from == side);
                require(!is_back, Refusal::AnotherSide)?;
                self.check_side(board, placed.piece(), side)?;
                self.check_joined(board, seat, placed.piece(), side)?;
            }
            Placed::Settlement(corner) => {
                self.check_distance(corner)?;
                require(!(board[corner].sides & player.routes).is_empty(), Refusal::SettlementUnconnected)?;
            }
            Placed::City(corner) => self.check_upgrade(seat, corner)?,
        }
        self.check_means(sc, seat, placed.piece())
    }

    pub(super) fn check_upgrade(&self, seat: Seat, corner: CornerId) -> Allowed {
        require((self.players[seat].buildings - self.cities).contains(corner), Refusal::NoSettlement)?;
        require(self.upgradable(seat).contains(corner), Refusal::RuinFirst)
    }

    /// The corners that a seat's routes cannot pass (B33, CK25).
    #[inline]
    pub(super) fn barred(&self, seat: Seat) -> CornerSet {
        (self.occupied - self.players[seat].buildings) | self.corners_held_against(seat)
    }

    /// Whether a seat has the piece and, unless it is free, its price.
    pub(super) fn check_means(&self, sc: &Scenario, seat: Seat, piece: Piece) -> Allowed {
        require(self.in_stock(sc, seat, piece) > 0, Refusal::NoPieceLeft(piece))?;
        let missing = piece.cost().without(self.players[seat].hand);
        require(self.phase != Phase::Turn || missing.is_empty(), Refusal::cost(piece, missing))
    }

    pub(super) fn check_distance(&self, corner: CornerId) -> Allowed {
        require(self.ground.land_corners.contains(corner), Refusal::SettlementOnWater)?;
        require(!self.occupied.contains(corner), Refusal::CornerTaken)?;
        require(!self.crowded.contains(corner), Refusal::TooClose)?;
        require(!self.held_corners().contains(corner), Refusal::KnightThere)
    }

    /// Whether a side can take a road or a ship, whoever's it is.
    pub(super) fn check_side(&self, board: &Board, piece: Piece, side: SideId) -> Allowed {
        require(!self.laid.contains(side), Refusal::SideTaken)?;
        if piece == Piece::Road {
            return require(self.ground.road_sides.contains(side), Refusal::RoadOnWater);
        }
        require(self.ground.ship_sides.contains(side), Refusal::ShipOnLand)?;
        require(!self.pirate_sides(board).contains(side), Refusal::PirateBlocks)
    }

    pub(super) fn check_joined(&self, board: &Board, seat: Seat, piece: Piece, side: SideId) -> Allowed {
        let (unconnected, blocked) = match piece {
            Piece::Road => (Refusal::RoadUnconnected, Refusal::RoadBlocked),
            _ => (Refusal::ShipUnconnected, Refusal::ShipBlocked),
        };
        let mut refusal = unconnected;
        for end in board[side].ends {
            let meets_own_kind = !(board[end].sides & self.routes_of(seat, piece)).is_empty();
            if self.players[seat].buildings.contains(end)
                || (meets_own_kind && !self.barred(seat).contains(end))
            {
                return Ok(());
            } else if meets_own_kind {
                refusal = if self.occupied.contains(end) { blocked } else { Refusal::KnightBlocks };
            }
        }
        Err(refusal)
    }

    /// A seat's roads, or its ships.
    pub(super) fn routes_of(&self, seat: Seat, piece: Piece) -> SideSet {
        let routes = self.players[seat].routes;
        if piece == Piece::Ship { routes & self.ships } else { routes - self.ships }
    }

    /// The empty sides that can take a road or a ship, whoever's it is.
    pub(super) fn open_sides(&self, board: &Board, piece: Piece) -> SideSet {
        (if piece == Piece::Ship {
            self.ground.ship_sides - self.pirate_sides(board)
        } else {
            self.ground.road_sides
        }) - self.laid
    }

    pub(super) fn route_places(&self, board: &Board, seat: Seat, piece: Piece) -> SideSet {
        let reach =
            (board.ends_of(self.routes_of(seat, piece)) - self.barred(seat)) | self.players[seat].buildings;
        board.sides_at(reach) & self.open_sides(board, piece)
    }

    /// Every place for a seat's next piece of this kind, whether or not it can pay.
    #[inline(never)]
    pub(super) fn list_places(
        &self,
        sc: &Scenario,
        seat: Seat,
        piece: Piece,
        offer: &mut impl FnMut(Placed),
    ) {
        if self.in_stock(sc, seat, piece) == 0 {
            return;
        }
        let (board, player) = (&sc.board, &self.players[seat]);
        match piece {
            Piece::Road => self.route_places(board, seat, piece).iter().map(Placed::Road).for_each(offer),
            Piece::Ship => self.route_places(board, seat, piece).iter().map(Placed::Ship).for_each(offer),
            Piece::Settlement => {
                let places = (board.ends_of(player.routes) & self.ground.land_corners)
                    - self.crowded
                    - self.held_corners();
                places.iter().map(Placed::Settlement).for_each(offer);
            }
            Piece::City => self.upgradable(seat).iter().map(Placed::City).for_each(offer),
        }
    }

    pub(super) fn list_purchases(&self, sc: &Scenario, offer: &mut impl FnMut(Action)) {
        let seat = self.turn.active;
        let hand = self.players[seat].hand;
        // Gathered without a branch, since each would be a guess to the processor.
        let can_pay = |piece: Piece| hand.pays(piece.cost()) & (piece != Piece::Ship || sc.rules.ships);
        let wanted =
            Piece::ALL.into_iter().fold(0, |wanted, piece| wanted | u8::from(can_pay(piece)) << piece as u8);
        for piece in EnumSet::<Piece>::from_u8_truncated(wanted) {
            self.list_places(sc, seat, piece, &mut |placed| offer(Action::Build(placed)));
        }
        if hand.pays(DevCard::COST) && self.has_cards_for_sale() {
            offer(Action::Buy);
        }
    }

    pub(super) fn build(&mut self, sc: &Scenario, seat: Seat, placed: Placed, events: &mut impl Events) {
        self.put(&sc.board, seat, placed);
        events.emit(Event::Built { seat, placed });
        if let Placed::Settlement(corner) | Placed::City(corner) = placed {
            self.score_building(sc, seat, corner, events);
        }
        let then = match self.phase {
            Phase::Placing { step } => return self.found(sc, step, placed, events),
            Phase::Linking { step, .. } => Then::Placing(step + 1),
            Phase::FreeRoute { last: false } => Then::LastFreeRoute,
            Phase::FreeRoute { last: true } | Phase::Knights(_) => Then::Turn,
            _ => {
                self.pay_bank(seat, placed.piece().cost());
                self.turn.spent = true;
                Then::Turn
            }
        };
        if let Placed::Ship(side) = placed {
            self.turn.new_ships.insert(side);
        }
        match placed {
            Placed::Road(side) | Placed::Ship(side) => {
                self.judge_longest_road(events);
                self.arrive(sc, side, then, events);
            }
            Placed::Settlement(_) => self.judge_longest_road(events),
            Placed::City(_) => {}
        }
    }

    /// Gives what a building is worth beyond its own points, once it is built, upgraded or pillaged.
    #[inline]
    pub(super) fn score_building(
        &mut self,
        sc: &Scenario,
        seat: Seat,
        at: CornerId,
        events: &mut impl Events,
    ) {
        if !sc.chart.regions.is_empty() {
            self.claim_region(sc, seat, at, events);
        }
        if sc.rules.harbourmaster {
            self.judge_harbourmaster(&sc.board, events);
        }
    }

    /// Stands a piece on the board, and keeps up all that is derived from it.
    pub(super) fn put(&mut self, board: &Board, seat: Seat, placed: Placed) {
        self.players[seat].on_board[placed.piece()] += 1;
        match placed {
            Placed::Road(side) | Placed::Ship(side) => {
                self.players[seat].routes.insert(side);
                self.laid.insert(side);
                if placed.piece() == Piece::Ship {
                    self.ships.insert(side);
                }
                self.extend_route_length(board, seat, side);
            }
            Placed::City(corner) if self.occupied.contains(corner) => {
                self.players[seat].on_board[Piece::Settlement] -= 1;
                self.after_upgrade(corner);
                self.cities.insert(corner);
                self.note_building(board, seat, Piece::City, corner);
            }
            Placed::Settlement(corner) | Placed::City(corner) => {
                self.players[seat].buildings.insert(corner);
                self.players[seat].harbours |= board[corner].harbours;
                if placed.piece() == Piece::City {
                    self.cities.insert(corner);
                }
                self.note_building(board, seat, placed.piece(), corner);
                self.occupy(board, corner);
            }
        }
    }

    /// Takes a road or a ship off the board, leaving its owner's route length to be counted again.
    pub(super) fn lift(&mut self, seat: Seat, piece: Piece, side: SideId) {
        self.players[seat].routes.remove(side);
        self.players[seat].on_board[piece] -= 1;
        self.laid.remove(side);
        self.ships.remove(side);
    }

    /// Whether a road or a ship has an end where its owner has no building, no knight and no other of its kind (S10, CK53).
    pub(super) fn has_open_end(&self, board: &Board, seat: Seat, piece: Piece, side: SideId) -> bool {
        board[side].ends.iter().any(|&end| {
            !self.players[seat].buildings.contains(end)
                && (board[end].sides & self.routes_of(seat, piece)).len() == 1
                && !self.corners_held_by(seat).contains(end)
        })
    }

    pub(super) fn occupy(&mut self, board: &Board, corner: CornerId) {
        self.occupied.insert(corner);
        self.crowded.insert(corner);
        board[corner].links.iter().for_each(|&(_, neighbour)| self.crowded.insert(neighbour));
        // A building cuts a rival's route, and joins its owner's road to a ship.
        for &seat in &*{ self.order } {
            let player = &self.players[seat];
            let meeting =
                board[corner].links.iter().filter(|&&(side, _)| player.routes.contains(side)).count();
            if meeting >= 2 && (!player.buildings.contains(corner) || player.on_board[Piece::Ship] > 0) {
                self.recount_route_length(board, seat);
            }
        }
    }
}

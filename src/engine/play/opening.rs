//! From the empty board to the first turn (B11, B15 to B17, B65, B66).

use super::{Phase, State, Then};
use crate::board::{CornerId, CornerSet, SideSet, Terrain};
use crate::cards::Hand;
use crate::event::{Event, Events, Source};
use crate::moves::Action;
use crate::piece::{Piece, Placed};
use crate::refusal::{Allowed, Refusal, require};
use crate::rules::Scenario;
use crate::seat::{BySeat, Seat};

impl State {
    /// A game at its very beginning.
    pub fn new(sc: &Scenario, events: &mut impl Events) -> Self {
        let mut state = Self::empty(sc);
        for printed in sc.board.printed() {
            if sc.seats.contains(&printed.seat) {
                state.put(&sc.board, printed.seat, Placed::Settlement(printed.settlement));
                state.put(&sc.board, printed.seat, Placed::Road(printed.road));
                state.score_building(sc, printed.seat, printed.settlement, events);
            } else if sc.rules.large_table {
                // F8: the colour that sits out leaves its settlements.
                state.occupy(&sc.board, printed.settlement);
            }
        }
        state.fill_row(sc, Then::Opening, events);
        state
    }

    pub(super) fn begin_opening(&mut self, sc: &Scenario, events: &mut impl Events) {
        if sc.rules.auction {
            self.phase = Phase::Picking { waiting: self.order.set() };
        } else {
            self.begin_set_up(sc, events);
        }
    }

    pub(super) fn begin_set_up(&mut self, sc: &Scenario, events: &mut impl Events) {
        self.resume(
            sc,
            if sc.board.printed().is_empty() { Then::Placing(0) } else { Then::Harvest(0) },
            events,
        );
    }

    fn begin_play(&mut self, sc: &Scenario, events: &mut impl Events) {
        self.note_scores();
        self.begin_turn(sc, self.order[0], events);
    }

    /// B15
    pub(super) fn snake(&self) -> impl Iterator<Item = Seat> {
        self.order.iter().chain(self.order.iter().rev()).copied()
    }

    pub(super) fn is_second_placement(&self, step: u8) -> bool {
        usize::from(step) >= self.order.len()
    }

    pub(super) fn starting_piece(&self, sc: &Scenario, step: u8) -> Piece {
        if sc.rules.tournament_start && self.is_second_placement(step) {
            Piece::City
        } else {
            Piece::Settlement
        }
    }

    fn starting_corners(&self, sc: &Scenario) -> CornerSet {
        sc.chart.start - self.crowded
    }

    fn starting_sides(&self, sc: &Scenario, at: CornerId, piece: Piece) -> SideSet {
        let owned = sc.rules.supply(piece) > 0;
        if owned { sc.board[at].sides & self.open_sides(&sc.board, piece) } else { SideSet::default() }
    }

    pub(super) fn begin_placing(&mut self, sc: &Scenario, step: u8, events: &mut impl Events) {
        let seat = self.snake().nth(step.into());
        match seat.filter(|_| !self.starting_corners(sc).is_empty()) {
            Some(seat) => (self.turn.active, self.phase) = (seat, Phase::Placing { step }),
            None => self.begin_play(sc, events),
        }
    }

    pub(super) fn begin_linking(&mut self, sc: &Scenario, step: u8, at: CornerId, events: &mut impl Events) {
        if (self.starting_sides(sc, at, Piece::Road) | self.starting_sides(sc, at, Piece::Ship)).is_empty() {
            self.begin_placing(sc, step + 1, events);
        } else {
            self.phase = Phase::Linking { step, at };
        }
    }

    pub(super) fn begin_harvest(&mut self, sc: &Scenario, step: u8, events: &mut impl Events) {
        match self.order.get(usize::from(step)) {
            Some(&seat) => (self.turn.active, self.phase) = (seat, Phase::Harvest { step }),
            None => self.begin_play(sc, events),
        }
    }

    pub(super) fn check_starting_piece(&self, sc: &Scenario, placed: Placed) -> Allowed {
        match placed {
            Placed::Settlement(corner) | Placed::City(corner) => {
                self.check_distance(corner)?;
                if sc.chart.start.contains(corner) { Ok(()) } else { Err(self.why_no_start(sc, corner)) }
            }
            Placed::Road(side) | Placed::Ship(side) => {
                let touches =
                    matches!(self.phase, Phase::Linking { at, .. } if sc.board[side].ends.contains(&at));
                require(touches, Refusal::AwayFromNewBuilding)?;
                self.check_side(&sc.board, placed.piece(), side)
            }
        }
    }

    #[cold]
    fn why_no_start(&self, sc: &Scenario, corner: CornerId) -> Refusal {
        if sc.board.corners_of(self.fog).contains(corner) {
            Refusal::StartInFog
        } else if sc.chart.regions.is_empty() {
            Refusal::OffMainIsland
        } else {
            Refusal::OffStart
        }
    }

    pub(super) fn check_harvest(&self, seat: Seat, corner: CornerId) -> Allowed {
        require(self.players[seat].buildings.contains(corner), Refusal::PickHarvest)
    }

    pub(super) fn list_opening(&self, sc: &Scenario, offer: &mut impl FnMut(Action)) {
        match self.phase {
            Phase::Placing { step } => {
                let building = if self.starting_piece(sc, step) == Piece::City {
                    Placed::City
                } else {
                    Placed::Settlement
                };
                self.starting_corners(sc).iter().map(building).map(Action::Build).for_each(offer);
            }
            Phase::Linking { at, .. } => {
                let roads = self.starting_sides(sc, at, Piece::Road).iter().map(Placed::Road);
                let ships = self.starting_sides(sc, at, Piece::Ship).iter().map(Placed::Ship);
                roads.chain(ships).map(Action::Build).for_each(offer);
            }
            _ => self.players[self.turn.active].buildings.iter().map(Action::Harvest).for_each(offer),
        }
    }

    /// Goes on from a starting building that has just been put down.
    pub(super) fn found(&mut self, sc: &Scenario, step: u8, placed: Placed, events: &mut impl Events) {
        let (Placed::Settlement(corner) | Placed::City(corner)) = placed else { return };
        if self.is_second_placement(step) {
            self.pay_first_harvest(sc, corner, Then::Linking(step, corner), events);
        } else {
            self.begin_linking(sc, step, corner, events);
        }
    }

    pub(super) fn harvest(&mut self, sc: &Scenario, seat: Seat, corner: CornerId, events: &mut impl Events) {
        let Phase::Harvest { step } = self.phase else { return };
        if sc.rules.tournament_start {
            self.put(&sc.board, seat, Placed::City(corner));
            events.emit(Event::Built { seat, placed: Placed::City(corner) });
            self.score_building(sc, seat, corner, events);
        }
        self.pay_first_harvest(sc, corner, Then::Harvest(step + 1), events);
    }

    fn pay_first_harvest(&mut self, sc: &Scenario, corner: CornerId, then: Then, events: &mut impl Events) {
        let seat = self.turn.active;
        let numbered = sc.board[corner].hexes.iter().filter(|&&hex| self.number(hex).is_some());
        let terrains = numbered.map(|&hex| self.terrain(hex));
        let mut gold = BySeat::default();
        gold[seat] = terrains.clone().filter(|&terrain| terrain == Terrain::Gold).count() as u8;
        let due: Hand = terrains.filter_map(Terrain::resource).collect();
        // N27: bribes may have drained the bank.
        let cards = due.without(due.without(self.bank));
        self.take_from_bank(seat, cards);
        events.emit(Event::Received { seat, cards, source: Source::Start });
        self.offer_gold(sc, gold, then, events);
    }
}

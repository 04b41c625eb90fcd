//! The game as one seat knows it (B22). Screens and bots get nothing else.

mod chart;
mod choices;
mod imagine;
mod knowledge;
mod seats;

use super::steady::Income;
use super::{Phase, Role, State};
use crate::board::{Board, CornerSet, HexId};
use crate::cards::{DevCard, Hand};
use crate::event::Award;
use crate::moves::{Action, Move};
use crate::piece::Piece;
use crate::rules::{Rules, Scenario, chits_of};
use crate::seat::{BySeat, Order, Seat, Seats};
pub use knowledge::Knowledge;
pub use seats::Score;

/// What one seat knows, or with no seat what the whole table does. Once the game is over, all hands are open.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(super) sc: &'a Scenario,
    pub(super) state: &'a State,
    viewer: Option<Seat>,
}

impl State {
    /// The game as `viewer` knows it, or with `None` as the whole table does.
    pub fn view<'a>(&'a self, sc: &'a Scenario, viewer: Option<Seat>) -> View<'a> {
        View { sc, state: self, viewer }
    }
}

/// The table.
impl<'a> View<'a> {
    /// Whose view this is.
    pub fn viewer(self) -> Option<Seat> {
        self.viewer
    }

    /// The board.
    pub fn board(self) -> &'a Board {
        &self.sc.board
    }

    /// The rules.
    pub fn rules(self) -> &'a Rules {
        &self.sc.rules
    }

    /// The seats in turn order.
    pub fn order(self) -> Order {
        self.state.order
    }

    /// What the game is waiting for.
    pub fn phase(self) -> Phase {
        self.state.phase
    }

    /// Whom the game is waiting for.
    pub fn waiting(self) -> Seats {
        self.state.waiting()
    }

    /// Whether the game has ended, so that it waits for nobody.
    pub fn is_over(self) -> bool {
        self.waiting().is_empty()
    }

    /// Whose turn it is.
    pub fn active(self) -> Seat {
        self.state.turn.active
    }

    /// In what capacity the active seat acts.
    pub fn role(self) -> Role {
        self.state.turn.role
    }

    /// Whose ordinary turn this is, or follows.
    pub fn lead(self) -> Seat {
        self.state.turn.lead
    }

    /// Whether this turn's production is over.
    pub fn produced(self) -> bool {
        self.state.turn.produced
    }

    /// The seats in the order of the set-up's placements or picks, and which of those is being made (B11, B15).
    pub fn set_up(self) -> (Vec<Seat>, usize) {
        let seats: Vec<Seat> = if self.board().printed().is_empty() {
            self.state.snake().collect()
        } else {
            self.order().to_vec()
        };
        let step = match self.phase() {
            Phase::Placing { step } | Phase::Linking { step, .. } | Phase::Harvest { step } => step.into(),
            // What interrupts the set-up follows a seat's last placement.
            _ => seats.iter().rposition(|&seat| seat == self.active()).unwrap_or(0),
        };
        (seats, step)
    }

    /// The starting building that is to be placed now, and whether it pays the first cards (B17, B65).
    pub fn starting_building(self) -> Option<(Piece, bool)> {
        let Phase::Placing { step } = self.phase() else { return None };
        Some((self.state.starting_piece(self.sc, step), self.state.is_second_placement(step)))
    }

    /// In a special building phase, the seats that are yet to have their chance, the present one first (F16).
    pub fn builders_to_come(self) -> impl Iterator<Item = Seat> {
        let is_building = self.role() == Role::Builder;
        is_building
            .then(|| std::iter::once(self.active()).chain(self.state.later_builders()))
            .into_iter()
            .flatten()
    }

    /// How many more shares of each of its hexes a building would bring (B20).
    pub fn shares_gained(self, piece: Piece) -> u8 {
        match piece {
            Piece::City if self.role() == Role::Opening => 2,
            Piece::City | Piece::Settlement => 1,
            Piece::Road | Piece::Ship => 0,
        }
    }

    /// The move that is due if chance alone decides it, so that nobody need be asked.
    pub fn automatic_move(self) -> Option<Move> {
        let seat = self.waiting().iter().next()?;
        Some(seat.does(match self.phase() {
            Phase::Reveal { .. } => Action::Reveal,
            Phase::Drawing => Action::Draw,
            Phase::Fog { hex, .. } => Action::Explore(hex),
            Phase::Knights(step) => self.state.automatic_answer(step)?,
            _ => return None,
        }))
    }

    /// The bank's cards.
    pub fn bank(self) -> Hand {
        self.state.bank
    }

    /// How many development cards are left to buy.
    pub fn cards_for_sale(self) -> u8 {
        self.state.cards_for_sale()
    }

    /// The open row, front first.
    pub fn row(self) -> impl Iterator<Item = DevCard> + use<> {
        self.state.row.into_iter().flatten()
    }

    /// The chits not yet drawn, in rising order.
    pub fn bag(self) -> impl Iterator<Item = u8> + use<> {
        chits_of(self.state.bag)
    }

    /// A hex's present number.
    pub fn number(self, hex: HexId) -> Option<u8> {
        self.state.number(hex)
    }

    /// Where the robber is, if it is on the board.
    pub fn robber(self) -> Option<HexId> {
        self.state.robber
    }

    /// Where the pirate is; `None` is the frame.
    pub fn pirate(self) -> Option<HexId> {
        self.state.pirate
    }

    /// Who holds an award.
    pub fn holder(self, award: Award) -> Option<Seat> {
        match award {
            Award::LongestRoad => self.state.longest_road,
            Award::LargestArmy => self.state.largest_army,
        }
    }

    /// The settlements of a colour that sits out (F8).
    pub fn neutral_settlements(self) -> CornerSet {
        self.state.neutral_settlements()
    }

    /// The seats that the friendly robber spares.
    pub fn sheltered(self) -> Seats {
        self.state.sheltered(self.sc)
    }

    /// Each seat's shares in a hex: 1 for a settlement and 2 for a city.
    pub fn shares(self, hex: HexId) -> BySeat<u8> {
        self.state.sharers[hex.index()].shares()
    }

    /// What every seat would get if `number` came up now.
    pub fn income(self, number: u8) -> BySeat<Income> {
        let mut claims = self.state.claims(self.sc, number.clamp(1, 13), &mut ());
        self.state.ration(&mut claims.cards, &mut ());
        BySeat::from_fn(|seat| Income { cards: claims.cards[seat], gold: claims.gold[seat] })
    }
}

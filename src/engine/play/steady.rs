//! Steady production (N2 to N9), for games and for the table companion alike.
//!
//! ```
//! use skerry_engine::steady::Counters;
//!
//! let rates = Counters([7, 5, 1, 4, 3, 0]);
//! let mut progress = Counters([28, 0, 0, 0, 0, 0]);
//! assert_eq!(progress.tick(rates).cards.to_string(), "1 wood");
//! assert_eq!(progress.0[0], 5);
//! ```

use serde::{Deserialize, Serialize};

use super::State;
use super::production::Claims;
use crate::board::{Board, CornerId, HexId, Terrain, dots};
use crate::cards::Hand;
use crate::event::Events;
use crate::rules::Scenario;
use crate::seat::Seat;

/// The dots that earn one card (N4).
pub const DOTS_PER_CARD: u16 = 30;
/// Where gold fields are counted, after the five resources (N9).
pub const GOLD: usize = 5;

/// Dots for wood, brick, wool, wheat, ore and gold: a seat's rates, or its progress.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Counters(pub [u16; 6]);

/// What a seat is due.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Income {
    /// Resource cards.
    pub cards: Hand,
    /// Free picks from gold fields.
    pub gold: u8,
}

impl Counters {
    /// The rates of one settlement at `corner`, where `number` gives each hex's chit.
    pub fn at(board: &Board, corner: CornerId, number: impl Fn(HexId) -> Option<u8>) -> Self {
        Self::of(board[corner].hexes.iter().map(|&hex| (board[hex].terrain, number(hex))))
    }

    fn of(hexes: impl Iterator<Item = (Terrain, Option<u8>)>) -> Self {
        let mut rates = Self::default();
        for (terrain, number) in hexes {
            let counter = match terrain {
                Terrain::Gold => Some(GOLD),
                terrain => terrain.resource().map(|resource| resource as usize),
            };
            if let Some((counter, number)) = counter.zip(number) {
                rates.0[counter] += u16::from(dots(number));
            }
        }
        rates
    }

    /// Adds one turn's `rates` to this progress, and takes out each full 30.
    pub fn tick(&mut self, rates: Self) -> Income {
        let sums = (*self + rates).0;
        self.0 = sums.map(|sum| sum % DOTS_PER_CARD);
        let [wood, brick, wool, wheat, ore, gold] =
            sums.map(|sum| u8::try_from(sum / DOTS_PER_CARD).unwrap_or(u8::MAX));
        Income { cards: Hand::new([wood, brick, wool, wheat, ore]), gold }
    }

    /// What the coming ticks pay from this progress, if nothing is built and the bank can pay (N8).
    pub fn forecast(mut self, rates: Self) -> impl Iterator<Item = Income> {
        std::iter::repeat_with(move || self.tick(rates))
    }

    /// The sum of all six.
    pub fn total(self) -> u32 {
        self.0.iter().map(|&dots| u32::from(dots)).sum()
    }
}

impl std::ops::Add for Counters {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|counter| self.0[counter].saturating_add(other.0[counter])))
    }
}

impl State {
    pub(super) fn rates(&self, board: &Board, seat: Seat) -> Counters {
        let buildings = self.players[seat].buildings;
        let shares = buildings.iter().chain((buildings & self.cities).iter());
        shares.fold(Counters::default(), |rates, corner| rates + self.rates_at(board, corner))
    }

    pub(super) fn rates_at(&self, board: &Board, corner: CornerId) -> Counters {
        Counters::of(board[corner].hexes.iter().map(|&hex| (self.terrain(hex), self.number(hex))))
    }

    #[inline(never)]
    pub(super) fn tick(&mut self, sc: &Scenario, events: &mut impl Events) {
        self.turn.produced = true;
        let mut claims = Claims::default();
        for &seat in &*{ self.order } {
            let rates = self.rates(&sc.board, seat);
            let Income { cards, gold } = self.players[seat].progress.tick(rates);
            (claims.cards[seat], claims.gold[seat]) = (cards, gold);
        }
        self.pay_claims(sc, &mut claims, events);
    }
}

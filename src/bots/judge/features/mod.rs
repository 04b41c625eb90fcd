//! One seat's standing as numbers near 0 to 1, each with its weight in the rules of thumb.
//!
//! The network knows a feature by its place, so a new one goes after the last, into a spare place.

mod board;
mod cards;
mod outlook;

use skerry_engine::Seat;

use super::table::Table;

/// How many numbers describe a seat, spare places included.
pub const FEATURES: usize = 144;

/// One seat's standing.
#[derive(Clone, Copy)]
pub struct Features {
    /// What the network reads.
    pub values: [f32; FEATURES],
    weights: [f32; FEATURES],
    /// How many places are in use.
    pub len: usize,
}

impl Features {
    pub(crate) fn of(table: &Table<'_>, seat: Seat) -> Self {
        let mut features = Self { values: [0.0; FEATURES], weights: [0.0; FEATURES], len: 0 };
        features.score(table, seat);
        let blocked = table.blocked(seat);
        features.income(&table.estates[seat], &blocked);
        features.room(table, seat);
        features.awards(table, seat);
        features.hand(table, seat, &blocked);
        features.game(table, seat);
        features.outlook(table, seat, &blocked);
        features.voyage(table, seat);
        debug_assert!(features.len <= FEATURES);
        features
    }

    /// Their sum by the hand-set weights, on the scale of log odds.
    pub(crate) fn rule_of_thumb(&self) -> f32 {
        self.values.iter().zip(&self.weights).map(|(value, weight)| value * weight).sum()
    }

    fn put(&mut self, value: f32, weight: f32) {
        if self.len < FEATURES {
            (self.values[self.len], self.weights[self.len]) = (value, weight);
        }
        self.len += 1;
    }

    fn flag(&mut self, holds: bool, weight: f32) {
        self.put(f32::from(u8::from(holds)), weight);
    }

    /// `count` as a share of `full`, where `weight` is for each one counted.
    fn count(&mut self, count: u8, full: f32, weight: f32) {
        self.put(f32::from(count) * (1.0 / full), weight * full);
    }
}

/// The most that any rival of `seat` has of something.
fn most(table: &Table<'_>, seat: Seat, measure: impl Fn(Seat) -> u8) -> u8 {
    table.view.order().iter().filter(|&&rival| rival != seat).map(|&rival| measure(rival)).max().unwrap_or(0)
}

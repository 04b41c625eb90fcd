//! One seat's standing as numbers near 0 to 1, each with its weight in the rules of thumb.
//!
//! They read the seat's own cards, and of its rivals only what is public. The network knows a feature by its place,
//! so any change here calls for new weights.

mod board;
mod cards;
mod knights;
mod outlook;

use skerry_engine::Seat;

use super::factor::Factor;
use super::knights::Realm;
use super::table::Table;

/// The most numbers that describe a seat. Those of Cities & Knights come last, and other games leave them off.
pub const FEATURES: usize = 320;

/// The first feature is the strength by the rules of thumb, divided by this.
pub const THUMB_SCALE: f32 = 4.0;
const MOST_RUNS: usize = 24;

/// Features that follow one another and are about one thing.
#[derive(Clone, Copy)]
struct Run {
    start: u16,
    factor: Factor,
    /// What the features before it come to by the hand-set weights.
    thumb_before: f32,
}

/// One seat's standing.
#[derive(Clone, Copy)]
pub struct Features {
    values: [f32; FEATURES],
    len: usize,
    runs: [Run; MOST_RUNS],
    run_count: usize,
    /// Their sum by the hand-set weights, or with knights the formula, on the scale of log odds.
    pub(crate) rule_of_thumb: f32,
}

impl Features {
    pub(crate) fn of(table: &Table<'_>, realm: Option<&Realm<'_>>, seat: Seat) -> Self {
        let runs = [Run { start: u16::MAX, factor: Factor::Points, thumb_before: 0.0 }; MOST_RUNS];
        let mut features = Self { values: [0.0; FEATURES], len: 1, runs, run_count: 0, rule_of_thumb: 0.0 };
        let blocked = table.blocked(seat);
        features.about(Factor::Points).score(table, seat);
        features.about(Factor::Yield).income(&table.estates[seat]);
        features.about(Factor::Harbours).harbours(table, seat);
        features.about(Factor::Robber).robber(&table.estates[seat], &blocked);
        features.about(Factor::Room).room(table, seat);
        features.about(Factor::Route).route(table, seat);
        features.about(Factor::Army).army(table, seat);
        features.about(Factor::Hand).hand(table, seat, &blocked);
        features.game(table, seat);
        features.about(Factor::Pace).outlook(table, seat, &blocked);
        features.about(Factor::Voyage).voyage(table, seat);
        if let Some(realm) = realm {
            features.about(Factor::Tracks).tracks(table, realm, seat);
            features.about(Factor::Defence).defence(table, realm, seat);
            features.about(Factor::Progress).progress(table, realm, seat);

            features.rule_of_thumb = realm.strength(seat) + realm.races(seat) + table.voyage(seat);
        }
        features.values[0] = features.rule_of_thumb / THUMB_SCALE;
        debug_assert!(features.len <= FEATURES);
        features
    }

    /// What the network reads.
    pub fn values(&self) -> &[f32] {
        &self.values[..self.len.min(FEATURES)]
    }

    /// The same, but with the features of some factors as `other` has them.
    pub(super) fn blended(mut self, other: &Self, is_taken: impl Fn(Factor) -> bool) -> Self {
        for run in (0..self.run_count).filter(|&run| is_taken(other.runs[run].factor)) {
            let places =
                usize::from(self.runs[run].start)..usize::from(self.runs[run + 1].start).min(self.len);
            self.values[places.clone()].copy_from_slice(&other.values[places]);
            self.values[0] += (other.thumb_of(run) - self.thumb_of(run)) / THUMB_SCALE;
        }
        self
    }

    /// A run's part in the rules of thumb. The formula for knights cannot be taken apart so.
    fn thumb_of(&self, run: usize) -> f32 {
        let has_knights = self.runs[..self.run_count].iter().any(|run| run.factor == Factor::Tracks);
        let after =
            if run + 1 < self.run_count { self.runs[run + 1].thumb_before } else { self.rule_of_thumb };
        if has_knights { 0.0 } else { after - self.runs[run].thumb_before }
    }

    /// Says what the features that follow are about.
    #[inline(always)]
    fn about(&mut self, factor: Factor) -> &mut Self {
        self.runs[self.run_count] = Run { start: self.len as u16, factor, thumb_before: self.rule_of_thumb };
        self.run_count += 1;
        self
    }

    #[inline(always)]
    fn put(&mut self, value: f32, weight: f32) {
        if let Some(place) = self.values.get_mut(self.len) {
            *place = value;
        }
        self.len += 1;
        if weight != 0.0 {
            self.rule_of_thumb += value * weight;
        }
    }

    #[inline(always)]
    fn flag(&mut self, holds: bool, weight: f32) {
        self.put(f32::from(u8::from(holds)), weight);
    }

    /// `count` as a share of `full`, where `weight` is for each one counted.
    #[inline(always)]
    fn count(&mut self, count: u8, full: f32, weight: f32) {
        self.put(f32::from(count) * (1.0 / full), weight * full);
    }

    /// How far `own` is ahead of `rivals`, as a share of `full` and at most that.
    #[inline(always)]
    fn lead(&mut self, own: u8, rivals: u8, full: f32) {
        self.put(((f32::from(own) - f32::from(rivals)) * (1.0 / full)).clamp(-1.0, 1.0), 0.0);
    }
}

/// The most that any rival of `seat` has of something.
fn most(table: &Table<'_>, seat: Seat, measure: impl Fn(Seat) -> u8) -> u8 {
    table.view.order().iter().filter(|&&rival| rival != seat).map(|&rival| measure(rival)).max().unwrap_or(0)
}

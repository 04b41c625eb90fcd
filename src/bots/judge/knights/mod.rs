//! A seat's strength in Cities & Knights, by a formula.

mod defence;
mod holdings;
mod tracks;
pub(crate) mod worths;

use skerry_engine::knights::{Progress, WALLS};
use skerry_engine::{Award, Piece, Resource, Seat};

use super::purse::readiness;
use super::table::Table;
use crate::purchase::Purchase;
pub(crate) use defence::{Defence, plain_cities};
pub(crate) use holdings::guarded;
use worths as w;

/// What the strengths of all seats share.
pub(crate) struct Realm<'a> {
    table: &'a Table<'a>,
    pub defence: Defence,
    /// How much of a usual game is still to be played.
    left: f32,
}

impl<'a> Realm<'a> {
    pub(crate) fn new(table: &'a Table<'a>) -> Self {
        let best = table.shown.values().fold(0, |best, &points| points.max(best));
        let left = 0.15 + 0.085 * f32::from(table.target.saturating_sub(best).min(13));
        Self { table, defence: Defence::of(table), left }
    }

    /// On the scale of log odds.
    pub(crate) fn strength(&self, seat: Seat) -> f32 {
        let worth = self.score(seat)
            + self.left * self.economy(seat)
            + self.hand(seat)
            + self.progress_cards(seat)
            + self.tracks(seat)
            + self.army(seat);
        w::CONFIDENCE * worth
    }

    fn score(&self, seat: Seat) -> f32 {
        let (view, points) = (self.table.view, self.table.shown[seat]);
        let stretch = f32::from((points + 6).saturating_sub(self.table.target));
        let mut worth = w::POINT * f32::from(points) + w::HOME_STRETCH * stretch * stretch;
        if view.merchant().is_some_and(|(holder, _)| holder == seat) {
            worth -= w::MERCHANT_RISK;
        }
        let (length, mut longest) = (view.route_length(seat), 4);
        view.order().from(seat).skip(1).for_each(|rival| longest = view.route_length(rival).max(longest));
        let gap = f32::from(length.abs_diff(longest));
        if view.holder(Award::LongestRoad) == Some(seat) {
            worth - 2.0 * w::ROUTE_RISK / (1.0 + 0.5 * gap)
        } else {
            worth + w::ROUTE_RACE / (1.0 + gap)
        }
    }

    fn economy(&self, seat: Seat) -> f32 {
        let (view, estate) = (self.table.view, &self.table.estates[seat]);
        let mut worth = w::WALL * f32::from(WALLS - view.walls_in_stock(seat));
        let dot_worths = [w::ROAD_DOT, w::ROAD_DOT, w::WOOL_DOT, w::CITY_DOT, w::CITY_DOT];
        for (kind, dot) in dot_worths.into_iter().enumerate() {
            let (dots, saving) = (estate.income[kind], 1.0 / f32::from(estate.rates[kind]) - 0.25);
            worth += dots * (dot + w::SUPPLY / (dots + 3.0) + w::BARGAIN * saving);
        }
        let [best, second, third, _] = &estate.prospects;
        let room = best.appeal + 0.3 * second.appeal + 0.1 * third.appeal;
        let has_piece = view.in_stock(seat, Piece::Settlement) > 0;
        worth + w::ROOM * room * if has_piece { 1.0 } else { 0.5 }
    }

    fn hand(&self, seat: Seat) -> f32 {
        let (view, estate, hand) = (self.table.view, &self.table.estates[seat], self.table.hand(seat));
        let mut worth = 0.0;
        for kind in Resource::ALL {
            let (held, first) = (f32::from(hand[kind]), f32::from(hand[kind].min(2)));
            worth += if kind.is_commodity() {
                w::COMMODITY * held
            } else {
                w::RESOURCE * (0.6 * held + 0.4 * first)
            };
        }
        let ready = readiness(hand, &estate.income, estate.rates);
        if Purchase::Piece(Piece::City).is_in_stock(view, seat) {
            worth += w::CITY_READY * ready[0];
        }
        if view.in_stock(seat, Piece::Settlement) > 0 {
            worth += w::SITE_READY * if estate.best_at[0] > 0.0 { ready[1] } else { 0.5 * ready[4] };
        }
        // Cards will come in before the last 7 that can strike.
        let (size, limit) = (hand.total() as f32, view.hand_limit(seat) as f32);
        worth - w::EXPOSED_CARD * size * (0.25 * (size + 3.0 - limit)).clamp(0.0, 1.0)
    }

    pub(super) fn progress_cards(&self, seat: Seat) -> f32 {
        let held = self.table.view_of(seat).progress_cards(seat).unwrap_or_default();
        let (mut worth, mut count) = (0.0, 0.0);
        for card in Progress::ALL.into_iter().filter(|&card| held[card] > 0) {
            worth += w::keeping(card) * f32::from(held[card]);
            count += f32::from(held[card]);
        }
        // A full hand has no room for the next card, and a game near its end no time.
        w::KEEPING * worth * (0.4 + self.left).min(1.0) / (1.0 + 0.025 * count * count)
    }
}

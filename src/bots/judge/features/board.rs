//! Features of the score, the pieces and the awards.

use skerry_engine::{Award, DevCard, Piece, Seat};

use super::{Features, most};
use crate::judge::estate::Estate;
use crate::judge::site::Yield;
use crate::judge::table::Table;

impl Features {
    pub(super) fn score(&mut self, table: &Table<'_>, seat: Seat) {
        let score = table.view.score(seat);
        let to_go = table.target.saturating_sub(score.total);
        let rivals_best = most(table, seat, |rival| table.shown[rival]);
        self.count(to_go, 8.0, -0.55);
        [1, 2, 3, 4, 6].into_iter().for_each(|near| self.flag(to_go <= near, 0.12));
        self.count(table.target.saturating_sub(rivals_best), 8.0, 0.0);
        self.flag(table.target.saturating_sub(rivals_best) <= 2, 0.0);
        self.put((f32::from(table.shown[seat]) - f32::from(rivals_best)).clamp(-4.0, 4.0) / 4.0, 0.0);
        self.count(score.settlements, 4.0, 0.0);
        self.count(score.cities, 4.0, 0.0);
        self.flag(score.settlements == 0, 0.0);
        self.flag(table.view.in_stock(seat, Piece::Settlement) == 0, 0.0);
        self.flag(table.view.in_stock(seat, Piece::City) == 0, 0.0);
    }

    pub(super) fn income(&mut self, estate: &Estate, blocked: &Yield) {
        let mut traded = 0.0;
        for (kind, weight) in [0.5, 0.5, 0.45, 0.62, 0.62].into_iter().enumerate() {
            let dots = estate.income[kind];
            self.put(dots / 10.0, weight);
            self.put(dots / (dots + 3.0), 0.3);
            self.put(blocked[kind] / 10.0, -0.2);
            traded += dots * (1.0 / f32::from(estate.rates[kind]) - 0.25);
        }
        self.put(traded / 3.0, 0.25);
        self.flag(estate.rates.iter().all(|&rate| rate < 4), 0.0);
        self.put(estate.coverage / 20.0, 0.1);
        self.put(estate.richest_hex / 15.0, 0.0);
        self.put(estate.best_upgrade / 10.0, 0.0);
        estate.pace[..4].iter().for_each(|pace| self.put(2.0 * pace, 0.1));
    }

    pub(super) fn room(&mut self, table: &Table<'_>, seat: Seat) {
        let estate = &table.estates[seat];
        estate.best_at[..4].iter().for_each(|worth| self.put(worth / 10.0, 0.0));
        for (prospect, weight) in estate.prospects.iter().zip([0.42, 0.12, 0.04, 0.0]) {
            self.put(prospect.appeal / 10.0, weight);
        }
        for distance in 0..3 {
            let near =
                estate.prospects.iter().filter(|site| site.corner.is_some() && site.distance <= distance);
            let count = near.count() as u8;
            self.flag(count > 0, 0.0);
            self.count(count.saturating_sub(1), 2.0, 0.0);
        }
        self.flag(estate.prospects[0].is_contested, 0.0);
        self.count(table.view.in_stock(seat, Piece::Road).min(6), 6.0, 0.0);
        self.count(table.view.rules().supply(Piece::Ship) - table.view.in_stock(seat, Piece::Ship), 8.0, 0.0);
    }

    pub(super) fn awards(&mut self, table: &Table<'_>, seat: Seat) {
        let (view, estate) = (table.view, &table.estates[seat]);
        let (length, holds) = (view.route_length(seat), view.holder(Award::LongestRoad) == Some(seat));
        self.count(length, 8.0, 0.03);
        self.race(holds, length, most(table, seat, |rival| view.route_length(rival)), 5);
        self.count(estate.loose_ends.min(4), 4.0, 0.0);
        self.put(estate.gap.map_or(0.0, |gap| 1.0 / f32::from(gap.max(1))), 0.0);

        let cards = view.cards(seat).unwrap_or_default();
        let (knights, holds) = (view.knights_played(seat), view.holder(Award::LargestArmy) == Some(seat));
        let rivals_army = most(table, seat, |rival| view.knights_played(rival));
        self.count(knights, 4.0, 0.13);
        self.race(holds, knights, rivals_army, 3);
        let in_reach = f32::from(knights + cards[DevCard::Knight]) - f32::from(rivals_army.max(2));
        self.put(in_reach.clamp(-3.0, 2.0) / 3.0, 0.0);
        self.flag(cards[DevCard::Knight] > 0, 0.0);
        for (card, weight) in DevCard::ALL.into_iter().zip([0.15, 0.1, 0.08, 0.14, 0.0]) {
            self.count(cards[card], 2.0, weight);
        }
        let unknown = if view.cards(seat).is_some() { 0 } else { view.card_count(seat) };
        self.count(unknown, 2.0, 0.25);
        self.flag(view.cards(seat).is_some(), 0.0);
    }

    /// All 0 outside a scenario.
    pub(super) fn voyage(&mut self, table: &Table<'_>, seat: Seat) {
        let (view, bonus) = (table.view, table.view.rules().island_bonus);
        let unsettled = view.chart().lettered().filter(|&(region, _)| !view.has_settled(seat, region));
        self.put(3.0 * table.estates[seat].lure.total(), 1.0 / 3.0);
        self.count(bonus * unsettled.take(4).count() as u8, 4.0, 0.0);
        self.count(view.score(seat).islands.min(8), 4.0, 0.0);
        self.count(view.fog().len().min(12) as u8, 12.0, 0.0);
    }

    /// The race for an award that takes at least `least`.
    fn race(&mut self, holds: bool, own: u8, rivals: u8, least: u8) {
        let behind = if holds { 0 } else { (rivals + 1).max(least).saturating_sub(own).max(1) };
        self.flag(holds, -0.2);
        self.count(if holds { own.saturating_sub(rivals).min(4) } else { 0 }, 3.0, 0.04);
        (1..=3).for_each(|pieces| self.flag(behind == pieces, 0.12 / f32::from(pieces)));
    }
}

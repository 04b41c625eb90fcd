//! Features of the score, the pieces and the awards.

use skerry_engine::{Award, DevCard, Piece, Seat};

use super::{Features, most};
use crate::judge::estate::Estate;
use crate::judge::site::Yield;
use crate::judge::table::Table;
use crate::judge::voyage::harbour_race;

impl Features {
    pub(super) fn score(&mut self, table: &Table<'_>, seat: Seat) {
        let (view, score) = (table.view, table.view_of(seat).score(seat));
        let to_go = table.target.saturating_sub(score.total);
        let rivals_best = most(table, seat, |rival| table.shown[rival]);
        self.count(to_go, 8.0, -0.55);
        [1, 2, 3, 4, 6].into_iter().for_each(|near| self.flag(to_go <= near, 0.12));
        self.flag(to_go == 0, 0.0);
        self.count(table.target.saturating_sub(rivals_best), 8.0, 0.0);
        self.flag(table.target.saturating_sub(rivals_best) <= 2, 0.0);
        self.lead(table.shown[seat], rivals_best, 4.0);
        self.flag(table.shown[seat] > rivals_best, 0.0);
        self.count(score.settlements, 4.0, 0.0);
        self.count(score.cities, 4.0, 0.0);
        self.flag(score.settlements == 0, 0.0);
        self.flag(view.in_stock(seat, Piece::Settlement) == 0, 0.0);
        self.flag(view.in_stock(seat, Piece::City) == 0, 0.0);
    }

    pub(super) fn income(&mut self, estate: &Estate) {
        for (kind, weight) in [0.5, 0.5, 0.45, 0.62, 0.62].into_iter().enumerate() {
            let dots = estate.income[kind];
            self.put(dots / 10.0, weight);
            self.put(dots / (dots + 3.0), 0.3);
            self.put((dots - estate.odds[kind]) / 10.0, 0.0);
        }
        self.put(estate.income[0].min(estate.income[1]) / 5.0, 0.0);
        self.put((estate.income[3] / 2.0).min(estate.income[4] / 3.0) / 3.0, 0.0);
        self.put(estate.income[2].min(estate.income[3]).min(estate.income[4]) / 5.0, 0.0);
        self.put(estate.coverage / 20.0, 0.1);
        self.put(estate.best_upgrade / 10.0, 0.0);
        estate.pace[..4].iter().for_each(|pace| self.put(2.0 * pace, 0.1));
    }

    pub(super) fn harbours(&mut self, table: &Table<'_>, seat: Seat) {
        let estate = &table.estates[seat];
        for (dots, rate) in estate.income.into_iter().zip(estate.rates) {
            self.flag(rate == 2, 0.0);
            self.put(dots * (1.0 / f32::from(rate) - 0.25) / 3.0, 0.25);
        }
        self.flag(estate.rates.iter().all(|&rate| rate < 4), 0.0);
        self.put(
            if table.view.rules().harbourmaster { 2.5 * harbour_race(table.view, seat) } else { 0.0 },
            0.4,
        );
    }

    pub(super) fn robber(&mut self, estate: &Estate, blocked: &Yield) {
        blocked.iter().for_each(|dots| self.put(dots / 10.0, -0.2));
        self.flag(blocked.iter().any(|&dots| dots > 0.0), 0.0);
        self.put(estate.richest_hex / 15.0, 0.0);
        self.put(estate.exposed_hex / 15.0, 0.0);
    }

    pub(super) fn room(&mut self, table: &Table<'_>, seat: Seat) {
        let estate = &table.estates[seat];
        estate.best_at[..4].iter().for_each(|worth| self.put(worth / 10.0, 0.0));
        for (prospect, weight) in estate.prospects.iter().zip([0.42, 0.12, 0.04, 0.0]) {
            self.put(prospect.appeal / 10.0, weight);
        }
        let sites = || estate.prospects.iter().filter(|site| site.corner.is_some());
        for distance in 0..3 {
            let count = sites().filter(|site| site.distance <= distance).count() as u8;
            self.flag(count > 0, 0.0);
            self.count(count.saturating_sub(1), 2.0, 0.0);
        }
        let [best, second, ..] = &estate.prospects;
        self.flag(best.is_contested, 0.0);
        self.flag(second.is_contested, 0.0);
        self.count(sites().filter(|site| !site.is_contested).count() as u8, 3.0, 0.0);
        let nearness = 0.25 / f32::from(1 + best.distance);
        estate.promise.iter().for_each(|dots| self.put(dots * nearness, 0.0));
        let has_harbour = best.corner.is_some_and(|corner| !table.view.board()[corner].harbours.is_empty());
        self.put(if has_harbour { 4.0 * nearness } else { 0.0 }, 0.0);
        self.count(table.view.rules().supply(Piece::Ship) - table.view.in_stock(seat, Piece::Ship), 8.0, 0.0);
    }

    pub(super) fn route(&mut self, table: &Table<'_>, seat: Seat) {
        let (view, estate) = (table.view, &table.estates[seat]);
        let (length, holds) = (view.route_length(seat), view.holder(Award::LongestRoad) == Some(seat));
        let longest = most(table, seat, |rival| view.route_length(rival));
        self.count(length, 8.0, 0.03);
        self.race(holds, length, longest, 5);
        self.count(estate.loose_ends.min(4), 4.0, 0.0);
        self.put(estate.gap.map_or(0.0, |gap| 1.0 / f32::from(gap.max(1))), 0.0);
        self.count(6 - view.in_stock(seat, Piece::Road).min(6), 6.0, 0.0);
        self.count(view.rules().supply(Piece::Road) - view.in_stock(seat, Piece::Road), 8.0, 0.0);
        for (more, &stretch) in estate.stretches.iter().enumerate() {
            self.flag(!holds && stretch > longest.max(4), 0.0);
            self.flag(holds && most(table, seat, |rival| table.estates[rival].stretches[more]) > length, 0.0);
        }
        self.count(estate.stretches[2] - length, 4.0, 0.0);
        self.lead(estate.stretches[2], most(table, seat, |rival| table.estates[rival].stretches[2]), 5.0);
        let pace = most(table, seat, |rival| (table.estates[rival].pace[3] * 100.0) as u8);
        self.lead((estate.pace[3] * 100.0) as u8, pace, 30.0);
    }

    pub(super) fn army(&mut self, table: &Table<'_>, seat: Seat) {
        let (view, cards) = (table.view, table.view_of(seat).cards(seat).unwrap_or_default());
        let (knights, holds) = (view.knights_played(seat), view.holder(Award::LargestArmy) == Some(seat));
        let rivals_army = most(table, seat, |rival| view.knights_played(rival));
        self.count(knights, 4.0, 0.13);
        self.race(holds, knights, rivals_army, 3);
        let mustered = knights + cards[DevCard::Knight];
        self.lead(mustered, rivals_army.max(2), 3.0);
        self.flag(!holds && mustered > rivals_army.max(2), 0.0);
        self.flag(!holds && mustered == rivals_army.max(2), 0.0);
        // Most of the cards in a rival's hand could be knights.
        let threat = most(table, seat, |rival| 2 * view.knights_played(rival) + view.card_count(rival));
        self.lead(2 * mustered, threat.max(4), 5.0);
        self.flag(cards[DevCard::Knight] > 0, 0.0);
        for (card, weight) in DevCard::ALL.into_iter().zip([0.15, 0.1, 0.08, 0.14, 0.0]) {
            self.count(cards[card], 2.0, weight);
        }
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
    #[inline(always)]
    fn race(&mut self, holds: bool, own: u8, rivals: u8, least: u8) {
        let behind = if holds { 0 } else { (rivals + 1).max(least).saturating_sub(own).max(1) };
        self.flag(holds, -0.2);
        self.count(if holds { own.saturating_sub(rivals).min(4) } else { 0 }, 3.0, 0.04);
        (1..=3).for_each(|pieces| self.flag(behind == pieces, 0.12 / f32::from(pieces)));
    }
}

//! One seat's standing as numbers near 0 to 1, each with its weight in the rules of thumb.
//!
//! The network knows a feature by its place, so a new one goes after the last, into a spare place.

use skerry_engine::{Award, DevCard, Development, NumberCard, Piece, Production, Resource, Seat, Turns};

use super::estate::Estate;
use super::purse::{readiness, shortfall};
use super::site::Yield;
use super::table::Table;
use crate::purchase::Purchase;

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

    fn score(&mut self, table: &Table<'_>, seat: Seat) {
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

    fn income(&mut self, estate: &Estate, blocked: &Yield) {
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

    fn room(&mut self, table: &Table<'_>, seat: Seat) {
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

    fn awards(&mut self, table: &Table<'_>, seat: Seat) {
        let (view, estate) = (table.view, &table.estates[seat]);
        let (length, holds) = (view.route_length(seat), view.holder(Award::LongestRoad) == Some(seat));
        self.count(length, 8.0, 0.03);
        self.race(holds, length, most(table, seat, |rival| view.route_length(rival)), 5);
        self.count(estate.loose_ends.min(4), 4.0, 0.0);
        self.put(estate.gap.map_or(0.0, |gap| 1.0 / f32::from(gap.max(1))), 0.0);

        let cards = view.cards(seat).unwrap_or_default();
        let (knights, holds) = (view.knights(seat), view.holder(Award::LargestArmy) == Some(seat));
        let rivals_army = most(table, seat, |rival| view.knights(rival));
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

    /// The race for an award that takes at least `least`.
    fn race(&mut self, holds: bool, own: u8, rivals: u8, least: u8) {
        let behind = if holds { 0 } else { (rivals + 1).max(least).saturating_sub(own).max(1) };
        self.flag(holds, -0.2);
        self.count(if holds { own.saturating_sub(rivals).min(4) } else { 0 }, 3.0, 0.04);
        (1..=3).for_each(|pieces| self.flag(behind == pieces, 0.12 / f32::from(pieces)));
    }

    fn hand(&mut self, table: &Table<'_>, seat: Seat, blocked: &Yield) {
        let (view, estate, hand) = (table.view, &table.estates[seat], table.forecast(seat));
        for kind in Resource::ALL {
            self.flag(hand[kind] >= 1, 0.04);
            self.flag(hand[kind] >= 2, 0.035);
            self.count(hand[kind].saturating_sub(2).min(8), 3.0, 0.025);
        }
        // Only a soldier makes anyone discard where there is no robber.
        let is_at_risk = view.rules().has_robber() || view.rules().development != Development::None;
        let size = table.hand(seat).total().min(40) as u8;
        let limit = if is_at_risk { view.rules().hand_limit } else { u8::MAX };
        self.flag(size > limit, -0.06);
        self.count(size.saturating_add(2).saturating_sub(limit).min(10), 5.0, -0.008);

        let mut income = estate.income;
        income.iter_mut().zip(blocked).for_each(|(dots, blocked)| *dots -= blocked);
        let has_site = estate.prospects.iter().any(|site| site.corner.is_some() && site.distance == 0);
        let ready = readiness(hand, &income, estate.rates);
        for (goal, weight) in [0.16, 0.13, 0.02, 0.0].into_iter().enumerate() {
            let purchase = Purchase::ALL[goal];
            let is_possible = purchase.is_in_stock(view, seat)
                && (has_site || purchase != Purchase::Piece(Piece::Settlement));
            let lacking = if is_possible { shortfall(hand, purchase.cost(), estate.rates) } else { u32::MAX };
            self.flag(lacking == 0, 0.0);
            self.flag(lacking == 1, 0.0);
            self.put(if is_possible { ready[goal] } else { 0.0 }, weight);
        }
        let is_next_door = estate.best_at[1] > 0.0 && view.in_stock(seat, Piece::Settlement) > 0;
        self.put(if is_next_door { ready[4] } else { 0.0 }, 0.0);
    }

    fn game(&mut self, table: &Table<'_>, seat: Seat) {
        let (view, rules, wait) = (table.view, table.view.rules(), table.wait(seat));
        self.count(wait as u8, 3.0, -0.02);
        self.flag(wait == 0, 0.0);
        self.put(view.order().len() as f32 / 2.0 - 2.0, 0.0);
        self.count(view.cards_for_sale().min(10), 10.0, 0.0);
        self.flag(rules.development == Development::None, 0.0);
        self.flag(rules.ships, 0.0);
        self.flag(rules.turns == Turns::SpecialBuild, 0.0);
        self.flag(rules.production == Production::Steady, 0.0);

        let by_cards = rules.production == Production::Cards;
        let (mut best, mut total) = (0, 0u8);
        for number in view.number_cards(seat).iter().filter(|_| by_cards).filter_map(NumberCard::number) {
            let payout = table.estates[seat].payouts[usize::from(number)];
            (best, total) = (best.max(payout), total.saturating_add(payout));
        }
        self.flag(by_cards, 0.0);
        self.count(best, 4.0, 0.01);
        self.count(total, 10.0, 0.008);
        self.flag(by_cards && view.number_cards(seat).contains(NumberCard::Ace), 0.0);
        self.count(
            if by_cards { table.estates[seat].payouts.into_iter().max().unwrap_or(0) } else { 0 },
            4.0,
            0.04,
        );
    }
}

/// The most that any rival of `seat` has of something.
fn most(table: &Table<'_>, seat: Seat, measure: impl Fn(Seat) -> u8) -> u8 {
    table.view.order().iter().filter(|&&rival| rival != seat).map(|&rival| measure(rival)).max().unwrap_or(0)
}

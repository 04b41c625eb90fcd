//! Features of the hand, the turn and the rules.

use skerry_engine::{Development, NumberCard, Piece, Production, Resource, Seat, Turns};

use super::Features;
use crate::judge::purse::{readiness, shortfall};
use crate::judge::site::Yield;
use crate::judge::table::Table;
use crate::purchase::Purchase;

impl Features {
    pub(super) fn hand(&mut self, table: &Table<'_>, seat: Seat, blocked: &Yield) {
        let (view, estate, hand) = (table.view, &table.estates[seat], table.forecast(seat));
        for kind in Resource::BASIC {
            self.flag(hand[kind] >= 1, 0.04);
            self.flag(hand[kind] >= 2, 0.035);
            self.count(hand[kind].saturating_sub(2).min(8), 3.0, 0.025);
            self.flag(hand[kind] >= 3, 0.0);
            self.flag(hand[kind] >= estate.rates[kind as usize], 0.0);
        }
        // Only a soldier makes anyone discard where there is no robber.
        let is_at_risk = view.rules().has_robber() || view.rules().development != Development::None;
        let size = table.hand(seat).total().min(40) as u8;
        let limit = if is_at_risk { view.hand_limit(seat).min(255) as u8 } else { u8::MAX };
        self.flag(size > limit, -0.06);
        self.count(size.saturating_add(2).saturating_sub(limit).min(10), 5.0, -0.008);

        let mut income = estate.income;
        income.iter_mut().zip(blocked).for_each(|(dots, blocked)| *dots -= blocked);
        let has_site = estate.prospects.iter().any(|site| site.corner.is_some() && site.distance == 0);
        let ready = readiness(hand, &income, estate.rates);
        // Each resource's chance of coming in before the seat can next build.
        let rolls = table.wait(seat) + 1;
        let comes: Yield = std::array::from_fn(|kind| {
            let miss = 1.0 - (estate.odds[kind] - blocked[kind]).clamp(0.0, 36.0) / 36.0;
            1.0 - (0..rolls).fold(1.0, |missed, _| missed * miss)
        });
        for (kind, comes) in Resource::BASIC.into_iter().zip(comes) {
            self.put(if hand[kind] == 0 { comes } else { 0.0 }, 0.0);
        }
        for (goal, weight) in [0.16, 0.13, 0.02, 0.0].into_iter().enumerate() {
            let purchase = Purchase::ALL[goal];
            let is_possible = purchase.is_in_stock(view, seat)
                && (has_site || purchase != Purchase::Piece(Piece::Settlement));
            let lacking =
                if is_possible { shortfall(hand, purchase.cost(view, seat), estate.rates) } else { u32::MAX };
            self.flag(lacking == 0, 0.0);
            self.flag(lacking == 1, 0.0);
            let missing = purchase.cost(view, seat).without(hand).cards();
            self.put(missing.fold(f32::from(is_possible), |chance, kind| chance * comes[kind as usize]), 0.0);
            self.put(if is_possible { ready[goal] } else { 0.0 }, weight);
        }
        let is_next_door = estate.best_at[1] > 0.0 && view.in_stock(seat, Piece::Settlement) > 0;
        self.put(if is_next_door { ready[4] } else { 0.0 }, 0.0);
    }

    pub(super) fn game(&mut self, table: &Table<'_>, seat: Seat) {
        let (view, rules, wait) = (table.view, table.view.rules(), table.wait(seat));
        self.count(wait as u8, 3.0, -0.02);
        self.flag(wait == 0, 0.0);
        self.flag(wait + 1 == view.order().len(), 0.0);
        self.flag(view.order().len() == 2, 0.0);
        self.flag(rules.turns == Turns::Paired, 0.0);
        self.flag(rules.friendly_robber && view.sheltered().contains(seat), 0.0);
        self.put(view.order().len() as f32 / 2.0 - 2.0, 0.0);
        self.count(view.cards_for_sale().min(10), 10.0, 0.0);
        self.count(view.cards_for_sale().saturating_sub(10).min(15), 15.0, 0.0);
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

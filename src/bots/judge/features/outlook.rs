//! Products and ratios of the other features, which a small network is slow to find for itself.

use skerry_engine::{Award, DevCard, Piece, Resource, Seat};

use super::{Features, most};
use crate::judge::factor::Factor;
use crate::judge::site::Yield;
use crate::judge::table::Table;
use crate::purchase::Purchase;

impl Features {
    pub(super) fn outlook(&mut self, table: &Table<'_>, seat: Seat, blocked: &Yield) {
        let (view, estate, hand) = (table.view, &table.estates[seat], table.forecast(seat));
        let cards = table.view_of(seat).cards(seat).unwrap_or_default();
        let dots: f32 = estate.income.iter().sum();
        let rolls_to_win = |points: u8, hand: u32, dots: f32| {
            let cards = 5.0 * f32::from(table.target.saturating_sub(points)) - 0.6 * hand.min(12) as f32;
            (cards.max(0.5) / (dots + 6.0)).sqrt()
        };
        let points = table.view_of(seat).score(seat).total;
        let own = rolls_to_win(points, hand.total(), dots);
        let mut fastest = f32::MAX;
        for &rival in view.order().iter().filter(|&&rival| rival != seat) {
            fastest =
                fastest.min(rolls_to_win(table.shown[rival], 3, table.estates[rival].income.iter().sum()));
        }
        self.put(own, 0.0);
        self.put(fastest, 0.0);
        self.put((0.3 * (fastest - own) / (fastest + 0.1)).clamp(-0.3, 0.3) * 5.0, 0.0);

        self.about(Factor::Robber);
        let is_stuck = cards[DevCard::Knight] == 0;
        self.put(if is_stuck { 3.0 * blocked.iter().sum::<f32>() / (dots + 1.0) } else { 0.0 }, 0.0);
        self.about(Factor::Hand);
        let coming = dots * table.wait(seat) as f32 / 36.0;
        let excess = hand.total() as f32 + coming + 1.0 - view.hand_limit(seat) as f32;
        self.put(if view.rules().has_robber() { excess.clamp(0.0, 3.0) / 3.0 } else { 0.0 }, 0.0);

        self.about(Factor::Route);
        let roads = hand[Resource::Wood].min(hand[Resource::Brick]).min(4) + 2 * cards[DevCard::Roads].min(1);
        let roads = if estate.loose_ends > 0 { roads.min(view.in_stock(seat, Piece::Road)) } else { 0 };
        let longest = most(table, seat, |rival| view.route_length(rival)).max(4);
        self.count(roads, 2.0, 0.0);
        let stretch =
            [view.route_length(seat), estate.stretches[0], estate.stretches[1]][usize::from(roads.min(2))];
        let lacks_route = view.holder(Award::LongestRoad) != Some(seat);
        self.flag(lacks_route && stretch > longest, 0.0);

        self.about(Factor::Room);
        // The points that it has a way to, beside those that it needs.
        let sites =
            estate.prospects.iter().filter(|site| site.corner.is_some() && site.distance <= 2).count() as u8;
        let upgrades = view.in_stock(seat, Piece::City).min(view.score(seat).settlements + sites);
        self.lead(points + sites + upgrades, table.target, 4.0);
        self.about(Factor::Points);
        let is_army_near = view.holder(Award::LargestArmy) != Some(seat)
            && !is_stuck
            && view.knights_played(seat) >= most(table, seat, |rival| view.knights_played(rival)).max(2);
        let swing = 2 * (u8::from(is_army_near) + u8::from(lacks_route && estate.stretches[1] > longest));
        self.flag(points + swing >= table.target, 0.0);
        self.flag(points + swing + 1 >= table.target, 0.0);
        self.about(Factor::Yield);
        // Yield counts for as long as the game lasts.
        self.put(dots * own.min(fastest) / 25.0, 0.0);

        self.about(Factor::Hand);
        let city = Piece::City.cost();
        let can_upgrade = Purchase::Piece(Piece::City).is_in_stock(view, seat);
        let toward_city = (5 - city.without(hand).total()) as f32 / 5.0;
        self.put(if can_upgrade { toward_city * toward_city * estate.best_upgrade / 10.0 } else { 0.0 }, 0.0);
        let toward_settlement = (4 - Piece::Settlement.cost().without(hand).total()) as f32 / 4.0;
        let site =
            if view.in_stock(seat, Piece::Settlement) > 0 { estate.prospects[0].appeal / 10.0 } else { 0.0 };
        self.put(toward_settlement * toward_settlement * site, 0.0);
        // A card is worth more to a seat that seldom gets one like it.
        let rarity = |kind: Resource| f32::from(hand[kind].min(2)) / (estate.income[kind as usize] + 2.0);
        self.put(Resource::BASIC.into_iter().map(rarity).sum(), 0.0);
    }
}

//! Features of Cities & Knights. The parts of its formula are among them, so that training starts from what that knows.

use skerry_engine::knights::{ATTACK_AT, Knight, Progress, TOP_LEVEL, Track, WALLS};
use skerry_engine::{Resource, Seat};

use super::{Features, most};
use crate::judge::knights::{Realm, plain_cities};
use crate::judge::table::Table;

impl Features {
    pub(super) fn tracks(&mut self, table: &Table<'_>, realm: &Realm<'_>, seat: Seat) {
        let (view, hand) = (table.view, table.hand(seat));
        self.put(realm.tracks(seat) / 2.0, 0.0);
        for track in Track::ALL {
            let (level, held) = (view.level(seat, track), hand[track.commodity()]);
            let (dots, holder) = (table.estates[seat].wares[track as usize], view.metropolis(track));
            (1..=TOP_LEVEL).for_each(|reached| self.flag(level >= reached, 0.0));
            self.put(dots / 6.0, 0.0);
            self.put(dots / (dots + 3.0), 0.0);
            self.count(held.min(8), 3.0, 0.0);
            self.put(
                if level < TOP_LEVEL { (f32::from(held) / f32::from(level + 1)).min(1.0) } else { 0.0 },
                0.0,
            );
            self.flag(level < TOP_LEVEL && held > level, 0.0);
            self.put(f32::from(level * (level + 1) / 2 + held).min(15.0) / 10.0, 0.0);
            self.lead(level, most(table, seat, |rival| view.level(rival, track)), 3.0);
            self.flag(holder.is_some_and(|(holder, _)| holder == seat), 0.0);
            self.flag(holder.is_some_and(|(holder, _)| holder != seat), 0.0);
            self.put(2.0 * realm.race(seat, track, held.into()), 0.0);
        }
    }

    pub(super) fn defence(&mut self, table: &Table<'_>, realm: &Realm<'_>, seat: Seat) {
        let (view, hand, active) = (table.view, table.hand(seat), table.view.active_strength(seat));
        let strength: u8 = view.army(seat).map(|knight| knight.strength.value()).sum();
        let (pillaged, rewarded) = realm.defence.prospects(view, seat);
        let steps = ATTACK_AT.saturating_sub(view.barbarian_ship());
        self.put(realm.army(seat), 0.0);
        self.put(2.0 * pillaged, 0.0);
        self.put(2.0 * rewarded, 0.0);
        self.count(view.army(seat).count() as u8, 3.0, 0.0);
        self.count(active, 3.0, 0.0);
        self.count(strength - active, 3.0, 0.0);
        self.flag(strength == 0, 0.0);
        self.flag(active == 0, 0.0);
        self.count(steps, 7.0, 0.0);
        self.flag(steps <= 1, 0.0);
        self.flag(steps <= 3, 0.0);
        self.flag(view.is_peaceful(), 0.0);
        self.lead(view.defence(), view.attack(), 5.0);
        self.lead(active, most(table, seat, |rival| view.active_strength(rival)), 3.0);
        let weakness =
            |rival| if plain_cities(view, rival) > 0 { 12 - view.active_strength(rival) } else { 0 };
        self.lead(active, 12 - most(table, seat, weakness), 3.0);
        self.flag(plain_cities(view, seat) == 0, 0.0);
        self.flag((view.buildings(seat) & view.cities()).is_empty(), 0.0);
        self.flag(strength > active && hand[Resource::Wheat] > 0, 0.0);
        self.flag(hand.covers(Knight::COST), 0.0);
        self.put(table.estates[seat].guarded / 25.0, 0.0);
        let posts = view.robber().map(|hex| view.board()[hex].corners).unwrap_or_default();
        self.flag(view.army(seat).any(|knight| posts.contains(knight.at)), 0.0);
        self.flag(view.army(seat).any(|knight| posts.contains(knight.at) && knight.active), 0.0);
        self.count(WALLS - view.walls_in_stock(seat), 2.0, 0.0);
    }

    pub(super) fn progress(&mut self, table: &Table<'_>, realm: &Realm<'_>, seat: Seat) {
        let held = table.view_of(seat).progress_cards(seat).unwrap_or_default();
        self.put(2.0 * realm.progress_cards(seat), 0.0);
        self.flag(held.values().sum::<u8>() >= 4, 0.0);
        self.flag(table.view.merchant().is_some_and(|(holder, _)| holder == seat), 0.0);
        Progress::ALL
            .into_iter()
            .filter(|card| !card.is_point())
            .for_each(|card| self.count(held[card], 2.0, 0.0));
    }
}

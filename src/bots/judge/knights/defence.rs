//! How the next attack is likely to go, and what a seat's knights are worth.

use skerry_engine::knights::{ATTACK_AT, Track};
use skerry_engine::{BySeat, Seat, View};

use super::{Realm, worths as w};
use crate::judge::table::Table;

/// The table as it should stand when the barbarians land.
#[derive(Default)]
pub(crate) struct Defence {
    shares: BySeat<f32>,
    /// The strength of each seat's knights, active or not.
    armies: BySeat<f32>,
    has_city_to_lose: BySeat<bool>,
    /// How far off the shares may be.
    doubt: f32,
    /// The chance that the attack is repelled.
    holds: f32,
}

impl Defence {
    pub(crate) fn of(table: &Table<'_>) -> Self {
        let (view, mut defence) = (table.view, Self::default());
        // The ship moves on every second roll.
        let rolls = 2.0 * f32::from(ATTACK_AT.saturating_sub(view.barbarian_ship()));
        let waking = w::WAKING + w::WAKING_PER_ROLL * rolls;
        let mut margin = 0.5 - f32::from(view.attack());
        for &seat in view.order().iter() {
            let gets_a_turn = (0.1 + 0.2 * (rolls - table.wait(seat) as f32)).clamp(0.0, 1.0);
            for knight in view.army(seat) {
                let strength = f32::from(knight.strength.value());
                defence.armies[seat] += strength;
                defence.shares[seat] += strength * if knight.active { 1.0 } else { waking * gets_a_turn };
            }
            defence.has_city_to_lose[seat] = plain_cities(view, seat) > 0;
            // Knights that are yet to be recruited.
            defence.shares[seat] += 0.03 * rolls * gets_a_turn;
            margin += defence.shares[seat];
        }
        defence.doubt = 0.25 + 0.07 * rolls;
        defence.holds = likely(margin / (1.7 * defence.doubt));
        defence
    }

    /// The chances that a seat loses a city, and that it earns the Defender point.
    pub(crate) fn prospects(&self, view: View<'_>, seat: Seat) -> (f32, f32) {
        let (mut is_weakest, mut is_strongest) = (f32::from(self.has_city_to_lose[seat]), 1.0);
        for rival in view.order().from(seat).skip(1) {
            let lead = self.shares[seat] - self.shares[rival];
            is_weakest *= if self.has_city_to_lose[rival] { likely((0.6 - lead) / self.doubt) } else { 1.0 };
            // A tie earns a progress card, so it counts for something.
            is_strongest *= likely((lead - 0.3) / self.doubt);
        }
        ((1.0 - self.holds) * is_weakest, self.holds * is_strongest)
    }
}

/// A seat's cities that carry no metropolis.
pub(crate) fn plain_cities(view: View<'_>, seat: Seat) -> usize {
    let is_own = |&track: &Track| view.metropolis(track).is_some_and(|(holder, _)| holder == seat);
    (view.buildings(seat) & view.cities()).len() - Track::ALL.into_iter().filter(is_own).count()
}

/// An S-shaped curve from 0 to 1, which is 0.85 at 1.
fn likely(edge: f32) -> f32 {
    0.5 + 0.5 * edge / (1.0 + edge * edge).sqrt()
}

impl Realm<'_> {
    pub(crate) fn army(&self, seat: Seat) -> f32 {
        let (view, army) = (self.table.view, self.defence.armies[seat]);
        let (pillaged, rewarded) = self.defence.prospects(view, seat);
        let is_last = (view.buildings(seat) & view.cities()).len() == 1;
        let city = w::POINT + self.left * (w::PILLAGE + if is_last { w::LAST_CITY } else { 0.0 });
        let mut blocked: f32 = self.table.blocked(seat).iter().sum();
        let posts = view.robber().map(|hex| view.board()[hex].corners).unwrap_or_default();
        for knight in view.army(seat).filter(|knight| posts.contains(knight.at)) {
            blocked *= if knight.active { 0.7 } else { 0.9 };
        }
        let lasting =
            w::ARMY * army / (1.0 + 0.08 * army) + w::GUARDED_DOT * self.table.estates[seat].guarded;
        w::DEFENDER * rewarded - city * pillaged + self.left * lasting - w::BLOCKED_DOT * blocked
    }
}

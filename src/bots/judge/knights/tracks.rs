//! What improvements are worth, and the races for the metropolises.

use skerry_engine::Seat;
use skerry_engine::knights::{ABILITY_LEVEL, METROPOLIS_LEVEL, TOP_LEVEL, Track};

use super::defence::plain_cities;
use super::{Realm, worths as w};

impl Realm<'_> {
    pub(crate) fn tracks(&self, seat: Seat) -> f32 {
        let (view, hand, mut worth) = (self.table.view, self.table.hand(seat), 0.0);
        for track in Track::ALL {
            let (level, held) = (view.level(seat, track), f32::from(hand[track.commodity()]));
            let mut lasting = self.level(seat, track, level);
            let mut dot = 0.5 * w::WARE_DOT;
            if level < TOP_LEVEL {
                let next = self.level(seat, track, level + 1) - lasting;
                lasting += w::SAVED * next * (held / f32::from(level + 1)).min(1.0);
                dot = w::WARE_DOT;
            }
            worth += self.left * (lasting + dot * self.table.estates[seat].wares[track as usize]);
        }
        worth
    }

    pub(crate) fn races(&self, seat: Seat) -> f32 {
        let race = |track: Track| self.race(seat, track, self.table.hand(seat)[track.commodity()].into());
        w::CONFIDENCE * Track::ALL.into_iter().map(race).sum::<f32>()
    }

    /// The draws and the ability that a seat would have at a level.
    fn level(&self, seat: Seat, track: Track, level: u8) -> f32 {
        let estate = &self.table.estates[seat];
        let (draw, ability) = match track {
            Track::Science => (w::SCIENCE_DRAW, w::AQUEDUCT_DOT * (30.0 - estate.coverage).max(4.0)),
            Track::Trade => (w::TRADE_DRAW, w::GUILD * estate.wares.iter().sum::<f32>()),
            Track::Politics => (w::POLITICS_DRAW, w::FORTRESS),
        };
        // The levels below an ability are steps toward it.
        let share = if level >= ABILITY_LEVEL { 1.0 } else { 0.15 * f32::from(level) };
        draw * f32::from(level + level.min(1)) + share * ability
    }

    /// The metropolis that a seat may yet win, or lose.
    pub(crate) fn race(&self, seat: Seat, track: Track, held: f32) -> f32 {
        let view = self.table.view;
        let holder = view.metropolis(track).map(|(holder, _)| holder);
        let goal = match holder {
            Some(holder) if view.level(holder, track) == TOP_LEVEL => return 0.0,
            Some(_) => TOP_LEVEL,
            None => METROPOLIS_LEVEL,
        };
        let nearness = |seat: Seat, held: f32| {
            let cost = |level: u8| f32::from(level * (level + 1) / 2);
            let lacking = cost(goal) - cost(view.level(seat, track));
            let pace = (2.5 + self.table.estates[seat].wares[track as usize]) * (0.4 + self.left);
            let root = pace / (pace + lacking - 0.85 * held.min(lacking));
            root * root
        };
        let (own, mut rivals) = (nearness(seat, held), 0.0f32);
        view.order().from(seat).skip(1).for_each(|rival| rivals = rivals.max(nearness(rival, 0.0)));
        if holder == Some(seat) {
            return -w::RACE_RISK * rivals * (1.0 - 0.7 * own);
        }
        w::RACE * own * (1.0 - 0.6 * rivals) * if plain_cities(view, seat) > 0 { 1.0 } else { 0.5 }
    }
}

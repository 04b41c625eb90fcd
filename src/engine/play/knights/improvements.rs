//! Walls, city improvements and metropolises (CK14 to CK21).

use super::{Deed, News, Track};
use crate::board::{CornerId, CornerSet};
use crate::cards::Hand;
use crate::event::Events;
use crate::play::State;
use crate::refusal::{Allowed, Refusal, require};
use crate::rules::Rules;
use crate::seat::Seat;

/// What a wall costs (CK14).
pub const WALL_COST: Hand = Hand::new([0, 2, 0, 0, 0]);
/// What a wall adds to its owner's hand limit.
pub const CARDS_PER_WALL: u32 = 2;
/// The walls that a seat owns (CK3).
pub const WALLS: u8 = 3;
/// The level that gives a track's ability (CK17 to CK19).
pub const ABILITY_LEVEL: u8 = 3;
/// The level that can win a metropolis (CK20).
pub const METROPOLIS_LEVEL: u8 = 4;
/// The last level of a track.
pub const TOP_LEVEL: u8 = 5;

impl State {
    pub(super) fn walls_of(&self, seat: Seat) -> u8 {
        (self.realm.walls & self.players[seat].buildings).len() as u8
    }

    /// Whether a wall can stand there, leaving the price aside.
    pub(super) fn check_wall(&self, seat: Seat, at: CornerId) -> Allowed {
        require(self.cities_of(seat).contains(at), Refusal::WallNeedsCity)?;
        require(!self.realm.walls.contains(at), Refusal::AlreadyWalled)?;
        require(self.walls_of(seat) < WALLS, Refusal::NoWallLeft)
    }

    pub(super) fn wall_places(&self, seat: Seat) -> CornerSet {
        if self.walls_of(seat) < WALLS {
            self.cities_of(seat) - self.realm.walls
        } else {
            CornerSet::default()
        }
    }

    pub(super) fn wall(&mut self, seat: Seat, at: CornerId, events: &mut impl Events) {
        self.realm.walls.insert(at);
        events.emit(News::Walled { seat, at }.into());
    }

    pub(super) fn metropolis_holder(&self, track: Track) -> Option<Seat> {
        self.owner_of(self.realm.metropolises[track]?)
    }

    pub(super) fn metropolises_of(&self, seat: Seat) -> impl Iterator<Item = Track> {
        Track::ALL.into_iter().filter(move |&track| self.metropolis_holder(track) == Some(seat))
    }

    /// A seat's cities that carry no metropolis.
    pub(super) fn plain_cities(&self, seat: Seat) -> CornerSet {
        self.cities_of(seat) - self.realm.metropolises.values().copied().flatten().collect()
    }

    /// Whether a seat's next level wins the track's metropolis.
    pub(super) fn wins_metropolis(&self, seat: Seat, track: Track) -> bool {
        let level = self.house(seat).levels[track] + 1;
        match self.metropolis_holder(track) {
            None => (METROPOLIS_LEVEL..=TOP_LEVEL).contains(&level),
            Some(holder) => {
                level == TOP_LEVEL && holder != seat && self.house(holder).levels[track] < TOP_LEVEL
            }
        }
    }

    /// What a seat's next level costs, with or without a Crane.
    pub(super) fn level_cost(&self, seat: Seat, track: Track, crane: bool) -> Hand {
        track.cost(self.house(seat).levels[track] + 1 - u8::from(crane))
    }

    /// Whether a seat can buy a track's next level, given the right city.
    pub(super) fn check_level(&self, rules: &Rules, seat: Seat, track: Track, crane: bool) -> Allowed {
        require(self.house(seat).levels[track] < TOP_LEVEL, Refusal::TrackComplete)?;
        require(!self.cities_of(seat).is_empty(), Refusal::ImproveNeedsCity)?;
        if self.plain_cities(seat).is_empty() {
            require(!self.wins_metropolis(seat, track), Refusal::NoCityFree)?;
            // The holder of the track's metropolis has its city already.
            let needs_city = rules.high_levels_need_a_free_city()
                && self.house(seat).levels[track] + 1 >= METROPOLIS_LEVEL
                && self.metropolis_holder(track) != Some(seat);
            require(!needs_city, Refusal::LevelNeedsFreeCity)?;
        }
        self.check_price(seat, self.level_cost(seat, track, crane), Refusal::LevelCost)
    }

    pub(super) fn check_improve(
        &self,
        rules: &Rules,
        seat: Seat,
        track: Track,
        city: Option<CornerId>,
        crane: bool,
    ) -> Allowed {
        self.check_level(rules, seat, track, crane)?;
        match (self.wins_metropolis(seat, track), city) {
            (true, city) => {
                require(city.is_some_and(|at| self.plain_cities(seat).contains(at)), Refusal::MetropolisCity)
            }
            (false, city) => require(city.is_none(), Refusal::NoMetropolisWon),
        }
    }

    pub(super) fn list_levels(
        &self,
        rules: &Rules,
        seat: Seat,
        crane: bool,
        offer: &mut dyn FnMut(Track, Option<CornerId>),
    ) {
        for track in
            Track::ALL.into_iter().filter(|&track| self.check_level(rules, seat, track, crane).is_ok())
        {
            if self.wins_metropolis(seat, track) {
                self.plain_cities(seat).iter().for_each(|at| offer(track, Some(at)));
            } else {
                offer(track, None);
            }
        }
    }

    pub(super) fn list_improvements(&self, rules: &Rules, seat: Seat, offer: &mut dyn FnMut(Deed)) {
        if self.players[seat].hand.pays(WALL_COST) {
            self.wall_places(seat).iter().for_each(|at| offer(Deed::Wall(at)));
        }
        self.list_levels(rules, seat, false, &mut |track, city| offer(Deed::Improve { track, city }));
    }

    pub(super) fn improve(
        &mut self,
        track: Track,
        city: Option<CornerId>,
        crane: bool,
        events: &mut impl Events,
    ) {
        let seat = self.turn.active;
        self.pay_for(seat, self.level_cost(seat, track, crane), events);
        self.realm.houses[seat].levels[track] += 1;
        events.emit(News::Improved { seat, track, level: self.house(seat).levels[track] }.into());
        if let Some(at) = city {
            events.emit(News::Metropolis { seat, track, at, from: self.metropolis_holder(track) }.into());
            self.realm.metropolises[track] = city;
        }
    }
}

//! The state of Cities & Knights, and what the base game asks of it. Without the expansion it stays empty, and every
//! answer here leaves the base game as it is.

use enumset::EnumSet;

use super::army::Army;
use super::decks::Decks;
use super::{ByProgress, ByTrack, Progress};
use crate::board::{Board, CornerId, CornerSet, HexId, SideId};
use crate::cards::Resource;
use crate::play::State;
use crate::rules::Rules;
use crate::seat::{BySeat, Seat};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(in crate::play) struct Realm {
    pub(super) houses: BySeat<House>,
    /// Corners with anyone's knight.
    pub(in crate::play) posts: CornerSet,
    pub(super) walls: CornerSet,
    /// Pillaged cities whose piece stands in for a settlement (CK34).
    pub(in crate::play) ruins: CornerSet,
    pub(super) metropolises: ByTrack<Option<CornerId>>,
    pub(super) merchant: Option<(Seat, HexId)>,
    pub(super) decks: Decks,
    pub(super) ship: u8,
    /// Whether the robber and the pirate wait for the first attack (CK5).
    pub(in crate::play) is_peaceful: bool,
    /// What produces once the event is resolved. `None` is a 7.
    pub(super) number: Option<u8>,
    /// The kinds that a Merchant Fleet trades this turn.
    pub(super) fleet: EnumSet<Resource>,
    /// The offers that Commercial Harbours still allow this turn, by rival.
    pub(super) offers: BySeat<u8>,
    /// The face-down resource of an offer that is being answered.
    pub(super) offered: Option<Resource>,
}

/// What one seat has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) struct House {
    pub army: Army,
    pub levels: ByTrack<u8>,
    /// Progress cards, the face-up points among them.
    pub cards: ByProgress<u8>,
    pub defender_points: u8,
}

impl Realm {
    pub(in crate::play) fn new(rules: &Rules) -> Self {
        if rules.has_knights() {
            Self { decks: Decks::full(), is_peaceful: true, ..Self::default() }
        } else {
            Self::default()
        }
    }

    /// The corners where a rival's knight stops a seat's routes, as a building would (CK25).
    #[inline]
    pub(in crate::play) fn rival_posts(&self, seat: Seat) -> CornerSet {
        if self.posts.is_empty() { self.posts } else { self.posts - self.houses[seat].army.corners() }
    }

    pub(in crate::play) fn has_knight(&self, seat: Seat, at: CornerId) -> bool {
        self.houses[seat].army.at(at).is_some()
    }

    pub(in crate::play) fn posts_of(&self, seat: Seat) -> CornerSet {
        self.houses[seat].army.iter().map(|knight| knight.at).collect()
    }

    #[inline(never)]
    pub(in crate::play) fn end_turn(&mut self) {
        self.houses.values_mut().for_each(|house| house.army.rest());
        (self.fleet, self.offers) = Default::default();
    }
}

impl State {
    pub(super) fn house(&self, seat: Seat) -> &House {
        &self.realm.houses[seat]
    }

    pub(super) fn cities_of(&self, seat: Seat) -> CornerSet {
        self.players[seat].buildings & self.cities
    }

    pub(super) fn owner_of(&self, building: CornerId) -> Option<Seat> {
        self.order.iter().copied().find(|&seat| self.players[seat].buildings.contains(building))
    }

    /// The settlements that may become cities: a ruin before any other (CK34).
    pub(in crate::play) fn upgradable(&self, seat: Seat) -> CornerSet {
        let settlements = self.players[seat].buildings - self.cities;
        let ruins = settlements & self.realm.ruins;
        if ruins.is_empty() { settlements } else { ruins }
    }

    /// A seat's knights that only its piece on `side` touches (CK54, CK62).
    pub(in crate::play) fn relying_on(&self, board: &Board, seat: Seat, side: SideId) -> CornerSet {
        let relies = |&end: &CornerId| {
            self.realm.has_knight(seat, end) && (board[end].sides & self.players[seat].routes).len() == 1
        };
        board[side].ends.into_iter().filter(relies).collect()
    }

    /// Works out again the points that come from the expansion (CK6).
    pub(super) fn recount_bonuses(&mut self) {
        for &seat in &*{ self.order } {
            let house = self.house(seat);
            let points = 2 * self.metropolises_of(seat).count() as u8
                + house.cards[Progress::Printer]
                + house.cards[Progress::Constitution]
                + u8::from(self.realm.merchant.is_some_and(|(holder, _)| holder == seat));
            self.players[seat].bonus = points + house.defender_points;
        }
    }
}

//! Knights: recruiting, activating and promoting them (CK22 to CK25).

use super::{ABILITY_LEVEL, Deed, News, Track};
use crate::board::{Board, CornerId, CornerSet};
use crate::cards::Hand;
use crate::event::Events;
use crate::play::State;
use crate::refusal::{Allowed, Refusal, require};
use crate::seat::Seat;
use crate::words::words;

/// The knights of each strength that a seat owns (CK3).
pub(super) const KNIGHTS_OF_A_STRENGTH: u8 = 2;

words! {
    /// A knight's rank.
    Strength, "a knight's strength" {
        Basic = "basic" | "1",
        Strong = "strong" | "2",
        Mighty = "mighty" | "3",
    }
}

impl Strength {
    /// What it adds to the defence: 1, 2 or 3.
    pub const fn value(self) -> u8 {
        self as u8 + 1
    }

    fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}

/// A knight on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
pub struct Knight {
    /// Its corner.
    pub at: CornerId,
    /// Its rank.
    pub strength: Strength,
    /// Whether it is active.
    pub active: bool,
    /// Whether it was activated this turn, and so cannot act (CK26).
    pub roused: bool,
    /// Whether it was promoted this turn (CK24).
    pub promoted: bool,
}

impl Knight {
    /// What it costs to recruit one, and to promote one (CK22, CK24).
    pub const COST: Hand = Hand::new([0, 0, 1, 0, 1]);
    /// What it costs to activate one (CK23).
    pub const UPKEEP: Hand = Hand::new([0, 0, 0, 1, 0]);

    pub(super) const fn new(at: CornerId, strength: Strength, active: bool) -> Self {
        Self { at, strength, active, roused: false, promoted: false }
    }
}

/// One seat's knights. They are kept in the order of their corners, so that equal positions are equal states.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) struct Army([Option<Knight>; 6]);

impl Army {
    pub(super) fn iter(self) -> impl Iterator<Item = Knight> + Clone {
        self.0.into_iter().map_while(|knight| knight)
    }

    pub(super) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Knight> {
        self.0.iter_mut().flatten()
    }

    pub(super) fn at(self, corner: CornerId) -> Option<Knight> {
        self.iter().find(|knight| knight.at == corner)
    }

    #[inline(never)]
    pub(super) fn corners(self) -> CornerSet {
        self.iter().map(|knight| knight.at).collect()
    }

    pub(super) fn in_stock(self, strength: Strength) -> u8 {
        KNIGHTS_OF_A_STRENGTH - self.iter().filter(|knight| knight.strength == strength).count() as u8
    }

    /// The strength of its active knights (CK32).
    pub(super) fn share(self) -> u8 {
        self.iter().filter(|knight| knight.active).map(|knight| knight.strength.value()).sum()
    }

    pub(super) fn rest(&mut self) {
        self.iter_mut().for_each(|knight| (knight.roused, knight.promoted) = (false, false));
    }

    pub(super) fn change(&mut self, at: CornerId, change: impl FnOnce(&mut Knight)) {
        self.iter_mut().find(|knight| knight.at == at).map(change);
    }

    fn add(&mut self, knight: Knight) {
        let place = self.iter().take_while(|other| other.at < knight.at).count();
        if let Some(rest @ [_, ..]) = self.0.get_mut(place..) {
            rest.rotate_right(1);
            rest[0] = Some(knight);
        }
    }

    fn take(&mut self, at: CornerId) -> Option<Knight> {
        let place = self.iter().position(|knight| knight.at == at)?;
        let knight = self.0[place].take();
        self.0[place..].rotate_left(1);
        knight
    }
}

impl State {
    pub(super) fn knight_at(&self, at: CornerId) -> Option<(Seat, Knight)> {
        self.order.iter().find_map(|&seat| Some((seat, self.house(seat).army.at(at)?)))
    }

    pub(super) fn own_knight(&self, seat: Seat, at: CornerId) -> Result<Knight, Refusal> {
        self.house(seat).army.at(at).ok_or(Refusal::NotYourKnight)
    }

    pub(super) fn post(&mut self, board: &Board, seat: Seat, knight: Knight) {
        self.realm.houses[seat].army.add(knight);
        self.realm.posts.insert(knight.at);
        self.recount_routes_through(board, seat, knight.at);
    }

    pub(super) fn withdraw(&mut self, board: &Board, seat: Seat, at: CornerId) -> Option<Knight> {
        let knight = self.realm.houses[seat].army.take(at)?;
        self.realm.posts.remove(at);
        self.recount_routes_through(board, seat, at);
        Some(knight)
    }

    fn recount_routes_through(&mut self, board: &Board, owner: Seat, at: CornerId) {
        for rival in self.order.set() - owner {
            if (board[at].sides & self.players[rival].routes).len() >= 2 {
                self.recount_route_length(board, rival);
            }
        }
    }

    /// The corners where a seat can place a new knight (CK22, CK61).
    pub(super) fn musters(&self, board: &Board, seat: Seat) -> CornerSet {
        (board.ends_of(self.players[seat].routes) & self.ground.land_corners)
            - self.occupied
            - self.realm.posts
    }

    pub(super) fn check_muster(&self, board: &Board, seat: Seat, at: CornerId) -> Allowed {
        self.check_vacant(at)?;
        require(self.ground.land_corners.contains(at), Refusal::KnightOnWater)?;
        require(self.musters(board, seat).contains(at), Refusal::KnightUnconnected)
    }

    pub(super) fn check_vacant(&self, at: CornerId) -> Allowed {
        require(!self.occupied.contains(at) && !self.realm.posts.contains(at), Refusal::CornerFilled)
    }

    pub(super) fn check_stock(&self, seat: Seat, strength: Strength) -> Allowed {
        require(self.house(seat).army.in_stock(strength) > 0, Refusal::NoKnightLeft(strength))
    }

    pub(super) fn check_recruit(&self, board: &Board, seat: Seat, at: CornerId) -> Allowed {
        self.check_muster(board, seat, at)?;
        self.check_stock(seat, Strength::Basic)?;
        self.check_price(seat, Knight::COST, Refusal::RecruitCost)
    }

    pub(super) fn check_activate(&self, seat: Seat, at: CornerId) -> Allowed {
        require(!self.own_knight(seat, at)?.active, Refusal::AlreadyActive)?;
        self.check_price(seat, Knight::UPKEEP, Refusal::ActivateCost)
    }

    /// Whether a knight can be promoted, leaving the price aside.
    pub(super) fn check_promotable(&self, seat: Seat, at: CornerId) -> Allowed {
        let knight = self.own_knight(seat, at)?;
        let next = knight.strength.next().ok_or(Refusal::AlreadyMighty)?;
        require(!knight.promoted, Refusal::AlreadyPromoted)?;
        let has_fortress = self.house(seat).levels[Track::Politics] >= ABILITY_LEVEL;
        require(next != Strength::Mighty || has_fortress, Refusal::NoFortress)?;
        self.check_stock(seat, next)
    }

    pub(super) fn promotable(&self, seat: Seat) -> CornerSet {
        let corners = self.house(seat).army.corners();
        corners.iter().filter(|&at| self.check_promotable(seat, at).is_ok()).collect()
    }

    pub(super) fn list_musterings(&self, board: &Board, seat: Seat, offer: &mut dyn FnMut(Deed)) {
        let (hand, army) = (self.players[seat].hand, self.house(seat).army);
        if hand.pays(Knight::COST) {
            if army.in_stock(Strength::Basic) > 0 {
                self.musters(board, seat).iter().for_each(|at| offer(Deed::Recruit(at)));
            }
            self.promotable(seat).iter().for_each(|at| offer(Deed::Promote(at)));
        }
        if hand.pays(Knight::UPKEEP) {
            army.iter().filter(|knight| !knight.active).for_each(|knight| offer(Deed::Activate(knight.at)));
        }
    }

    pub(super) fn recruit(&mut self, board: &Board, seat: Seat, knight: Knight, events: &mut impl Events) {
        self.post(board, seat, knight);
        events.emit(News::Recruited { seat, knight }.into());
        self.judge_longest_road(events);
    }

    pub(super) fn activate(&mut self, seat: Seat, at: CornerId, events: &mut impl Events) {
        self.realm.houses[seat].army.change(at, |knight| (knight.active, knight.roused) = (true, true));
        events.emit(News::Activated { seat, at }.into());
    }

    pub(super) fn promote(&mut self, seat: Seat, at: CornerId, events: &mut impl Events) {
        self.realm.houses[seat].army.change(at, |knight| {
            (knight.strength, knight.promoted) = (knight.strength.next().unwrap_or(knight.strength), true);
            events.emit(News::Promoted { seat, knight: *knight }.into());
        });
    }
}

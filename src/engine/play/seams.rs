//! Where an expansion joins the base game's moves.
//!
//! The base game asks these questions at fixed moments, and an expansion answers from its own state. Besides them it
//! has only moves and phases of its own, and points in a player's `bonus`.

use super::State;
use crate::board::{CornerId, CornerSet, HexId};
use crate::cards::Hand;
use crate::refusal::{Allowed, Refusal, require};
use crate::rules::Scenario;
use crate::seat::{BySeat, Seat};

impl State {
    /// The corners where something other than a building stands, so that nobody can settle there.
    #[inline]
    pub(super) fn held_corners(&self) -> CornerSet {
        self.realm.posts
    }

    /// Those of them that anchor a seat's routes, as its buildings do (CK53, CK62).
    #[inline]
    pub(super) fn corners_held_by(&self, seat: Seat) -> CornerSet {
        self.realm.posts_of(seat)
    }

    /// Those of them that a seat's routes cannot pass (CK25).
    #[inline]
    pub(super) fn corners_held_against(&self, seat: Seat) -> CornerSet {
        self.realm.rival_posts(seat)
    }

    #[inline]
    pub(super) fn after_upgrade(&mut self, corner: CornerId) {
        self.realm.ruins.remove(corner);
    }

    /// Whether something comes between the number and its production. If so, that has now begun.
    #[inline]
    pub(super) fn before_production(&mut self, sc: &Scenario, number: Option<u8>, red: Option<u8>) -> bool {
        let waits = sc.rules.has_knights();
        if waits {
            self.await_event(number, red);
        }
        waits
    }

    /// Changes what the seats claim, once a hex's plain resources have been added.
    #[inline]
    pub(super) fn after_hex_produces(&self, sc: &Scenario, hex: HexId, claims: &mut BySeat<Hand>) {
        if sc.rules.has_knights() {
            self.refine(sc, hex, claims);
        }
    }

    #[inline]
    pub(super) fn is_robber_held_back(&self) -> bool {
        self.realm.is_peaceful
    }

    #[inline]
    pub(super) fn check_turn_end(&self, sc: &Scenario, seat: Seat) -> Allowed {
        require(!sc.rules.has_knights() || !self.has_surplus(seat), Refusal::TooManyProgress)
    }

    #[inline]
    pub(super) fn after_turn(&mut self, sc: &Scenario) {
        if sc.rules.has_knights() {
            self.realm.end_turn();
        }
    }
}

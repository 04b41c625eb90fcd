//! What an active knight does: moving, displacing and chasing (CK26 to CK30, CK61, CK63).

use super::{Deed, Knight, News, Step};
use crate::board::{Board, CornerId, CornerSet, HexId};
use crate::event::Events;
use crate::piece::Piece;
use crate::play::{Phase, State};
use crate::refusal::{Allowed, Refusal, require};
use crate::rules::Scenario;
use crate::seat::Seat;

impl State {
    /// The corners that a knight at `from` can get to, whatever stands there.
    fn reach(&self, board: &Board, seat: Seat, from: CornerId) -> CornerSet {
        let (own, barred) = (self.players[seat].buildings, self.barred(seat));
        let ways = [Piece::Road, Piece::Ship].map(|piece| self.routes_of(seat, piece));
        // By road and by ship. The two meet only where it starts, and at its owner's buildings.
        let mut reached = [CornerSet::only(from); 2];
        loop {
            let ports = (reached[0] | reached[1]) & own;
            let further = [0, 1].map(|way| {
                let open = (reached[way] - barred) | ports | CornerSet::only(from);
                open | reached[way] | board.ends_of(board.sides_at(open) & ways[way])
            });
            if further == reached {
                return (reached[0] | reached[1]) - CornerSet::only(from);
            }
            reached = further;
        }
    }

    /// The empty corners that a knight at `from` can get to.
    pub(super) fn refuges(&self, board: &Board, seat: Seat, from: CornerId) -> CornerSet {
        self.reach(board, seat, from) - self.occupied - self.realm.posts
    }

    pub(super) fn ready_knight(&self, seat: Seat, at: CornerId) -> Result<Knight, Refusal> {
        let knight = self.own_knight(seat, at)?;
        require(knight.active, Refusal::KnightInactive)?;
        require(!knight.roused, Refusal::KnightJustActivated)?;
        Ok(knight)
    }

    pub(super) fn check_march(&self, board: &Board, seat: Seat, from: CornerId, to: CornerId) -> Allowed {
        let knight = self.ready_knight(seat, from)?;
        match self.knight_at(to) {
            Some((owner, rival)) if owner != seat => {
                require(rival.strength < knight.strength, Refusal::NotWeaker)?;
            }
            _ => self.check_vacant(to)?,
        }
        require(self.reach(board, seat, from).contains(to), Refusal::OutOfReach)
    }

    /// Whether a knight at this corner can chase the robber, and the pirate.
    fn quarry(&self, sc: &Scenario, at: CornerId) -> (bool, bool) {
        let is_beside = |figure: Option<HexId>| figure.is_some_and(|hex| sc.board[hex].corners.contains(at));
        (is_beside(self.robber) && !self.robber_hexes(sc).is_empty(), is_beside(self.pirate))
    }

    pub(super) fn check_chase(&self, sc: &Scenario, seat: Seat, at: CornerId) -> Allowed {
        self.ready_knight(seat, at)?;
        require(!self.realm.is_peaceful, Refusal::NoRobberYet)?;
        require(self.quarry(sc, at) != (false, false), Refusal::NothingToChase)
    }

    pub(super) fn list_marches(&self, sc: &Scenario, seat: Seat, offer: &mut dyn FnMut(Deed)) {
        for knight in self.house(seat).army.iter().filter(|knight| knight.active && !knight.roused) {
            let from = knight.at;
            let gives_way = |to: CornerId| {
                !self.realm.posts.contains(to)
                    || (self.knight_at(to))
                        .is_some_and(|(owner, rival)| owner != seat && rival.strength < knight.strength)
            };
            for to in (self.reach(&sc.board, seat, from) - self.occupied).iter().filter(|&to| gives_way(to)) {
                offer(Deed::March { from, to });
            }
            if self.quarry(sc, from) != (false, false) {
                offer(Deed::Chase(from));
            }
        }
    }

    pub(super) fn march(
        &mut self,
        board: &Board,
        seat: Seat,
        [from, to]: [CornerId; 2],
        events: &mut impl Events,
    ) {
        let Some(knight) = self.withdraw(board, seat, from) else { return };
        let displaced = self.knight_at(to);
        displaced.map(|(owner, _)| self.withdraw(board, owner, to));
        self.post(board, seat, Knight { at: to, active: false, ..knight });
        events.emit(News::Marched { seat, from, to }.into());
        match displaced {
            Some((owner, rival)) => self.drive_off(board, owner, rival, events),
            None => self.judge_longest_road(events),
        }
    }

    /// Asks where a knight that has been taken off its corner goes. Longest Road waits for the answer.
    pub(super) fn drive_off(&mut self, board: &Board, seat: Seat, knight: Knight, events: &mut impl Events) {
        events.emit(News::Displaced { seat, by: self.turn.active, at: knight.at }.into());
        if self.refuges(board, seat, knight.at).is_empty() {
            events.emit(News::Dismissed { seat, knight }.into());
            self.judge_longest_road(events);
        } else {
            self.phase = Phase::Knights(Step::Retreat { seat, knight });
        }
    }

    pub(super) fn check_retreat(&self, board: &Board, to: CornerId) -> Allowed {
        let Phase::Knights(Step::Retreat { seat, knight }) = self.phase else { return Err(Refusal::NotDue) };
        self.check_vacant(to)?;
        require(self.refuges(board, seat, knight.at).contains(to), Refusal::OutOfReach)
    }

    pub(super) fn retreat(&mut self, board: &Board, to: CornerId, events: &mut impl Events) {
        let Phase::Knights(Step::Retreat { seat, knight }) = self.phase else { return };
        self.post(board, seat, Knight { at: to, ..knight });
        events.emit(News::Retreated { seat, from: knight.at, to }.into());
        self.judge_longest_road(events);
        self.phase = Phase::Turn;
    }

    pub(super) fn chase(&mut self, sc: &Scenario, seat: Seat, at: CornerId, events: &mut impl Events) {
        let (robber, pirate) = self.quarry(sc, at);
        self.realm.houses[seat].army.change(at, |knight| knight.active = false);
        events.emit(News::Chased { seat, at }.into());
        self.phase = Phase::Knights(Step::Chase { robber, pirate });
    }
}

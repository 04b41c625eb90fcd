//! Numbering the outer islands of Greater Catan (G14 to G27, CC14).

use super::{Phase, State, Then};
use crate::board::{Board, CornerId, HexId, SideId, is_red};
use crate::event::{Event, Events};
use crate::moves::{Action, Outcome};
use crate::refusal::{Allowed, Refusal, require};
use crate::rules::{Bag, Production, Scenario};

/// The weightiest condition that moving a chit would break. Only the least of these on offer may be chosen (G23).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Objection {
    None,
    NotOwn,
    DriesUp,
    Clash,
}

impl State {
    pub(super) fn blank_shores(&self, board: &Board, side: SideId) -> impl Iterator<Item = HexId> {
        let is_blank =
            |&hex: &HexId| board[hex].outer && board[hex].terrain.produces() && self.number(hex).is_none();
        board[side].hexes.iter().copied().filter(is_blank)
    }

    fn main_chits(&self, board: &Board) -> impl Iterator<Item = HexId> {
        (board.land() - board.outer).iter().filter(|&hex| self.number(hex).is_some())
    }

    fn bag_is_empty(&self) -> bool {
        self.bag == Bag::default()
    }

    /// Asks for the number of any blank outer hex beside the piece just put on `side`.
    pub(super) fn number_shore(&mut self, sc: &Scenario, side: SideId, then: Then, events: &mut impl Events) {
        let is_due = !sc.board.outer.is_empty() && self.blank_shores(&sc.board, side).next().is_some();
        if is_due && (!self.bag_is_empty() || self.main_chits(&sc.board).next().is_some()) {
            self.phase = Phase::Chit { side, then };
        } else {
            self.resume(sc, then, events);
        }
    }

    fn objection(&self, sc: &Scenario, hex: HexId, from: HexId) -> Objection {
        let (board, chit) = (&sc.board, self.numbers.get(from.index()));
        let afterwards = |other: HexId| {
            if other == hex { Some(chit) } else { self.number(other).filter(|_| other != from) }
        };
        let clashes = if sc.rules.production == Production::Cards {
            let alike = |corner: CornerId| {
                board[corner].hexes.iter().filter(|&&other| afterwards(other) == Some(chit)).count()
            };
            board[hex].corners.iter().any(|corner| alike(corner) == 3)
        } else {
            is_red(chit)
                && (board[hex].neighbours & board.outer)
                    .iter()
                    .any(|other| self.number(other).is_some_and(is_red))
        };
        let dries_up =
            |corner: CornerId| board[corner].hexes.iter().all(|&other| afterwards(other).is_none());
        if clashes {
            Objection::Clash
        } else if (board[from].corners & self.occupied).iter().any(dries_up) {
            Objection::DriesUp
        } else if (board[from].corners & self.players[self.turn.active].buildings).is_empty() {
            Objection::NotOwn
        } else {
            Objection::None
        }
    }

    fn least_objection(&self, sc: &Scenario, hex: HexId) -> Option<Objection> {
        self.main_chits(&sc.board).map(|from| self.objection(sc, hex, from)).min()
    }

    pub(super) fn check_chit(&self, sc: &Scenario, hex: HexId, from: Option<HexId>) -> Allowed {
        let is_due = matches!(self.phase, Phase::Chit { side, .. } if self.blank_shores(&sc.board, side).any(|due| due == hex));
        require(is_due, Refusal::NotReached)?;
        let Some(from) = from else { return require(!self.bag_is_empty(), Refusal::BagEmpty) };
        require(self.bag_is_empty(), Refusal::BagFirst)?;
        require(self.main_chits(&sc.board).any(|chit| chit == from), Refusal::NoChitThere)?;
        match self.objection(sc, hex, from) {
            objection if Some(objection) == self.least_objection(sc, hex) => Ok(()),
            Objection::Clash if sc.rules.production == Production::Cards => Err(Refusal::ThreeAlike),
            Objection::Clash => Err(Refusal::RedsApart),
            Objection::DriesUp => Err(Refusal::DriesUp),
            Objection::NotOwn | Objection::None => Err(Refusal::OwnFirst),
        }
    }

    pub(super) fn list_chits(&self, sc: &Scenario, side: SideId, offer: &mut impl FnMut(Action)) {
        for hex in self.blank_shores(&sc.board, side) {
            if self.bag_is_empty() {
                let least = self.least_objection(sc, hex);
                let free =
                    self.main_chits(&sc.board).filter(|&from| Some(self.objection(sc, hex, from)) == least);
                free.for_each(|from| offer(Action::Chit { hex, from: Some(from) }));
            } else {
                offer(Action::Chit { hex, from: None });
            }
        }
    }

    pub(super) fn place_chit(
        &mut self,
        sc: &Scenario,
        hex: HexId,
        from: Option<HexId>,
        drawn: Option<Outcome>,
        events: &mut impl Events,
    ) {
        let Phase::Chit { side, then } = self.phase else { return };
        let number = match (from, drawn) {
            (Some(from), _) => {
                let number = self.numbers.get(from.index());
                self.numbers.set(from.index(), 0);
                number
            }
            (None, Some(Outcome::Chit(number))) => {
                self.bag[usize::from(number)] -= 1;
                number
            }
            (None, _) => return,
        };
        self.numbers.set(hex.index(), number);
        events.emit(Event::Numbered { seat: self.turn.active, hex, number, from });
        self.number_shore(sc, side, then, events);
    }
}

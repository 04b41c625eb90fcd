//! The barbarians' attack (CK31 to CK37).

use super::{News, Step};
use crate::board::CornerId;
use crate::event::Events;
use crate::piece::Piece;
use crate::play::{Phase, State};
use crate::rules::Scenario;
use crate::seat::{Seat, Seats};

/// The step of the ship's track on which the barbarians attack.
pub const ATTACK_AT: u8 = 7;
/// Defender points never run out (CK36). This only keeps a score inside a byte, far above any target.
pub(crate) const MOST_DEFENDER_POINTS: u8 = 150;

/// Whether barbarians of strength `attack` beat a `defence` (CK32). A tie goes to the knights.
pub const fn barbarians_win(attack: u8, defence: u8) -> bool {
    attack > defence
}

impl State {
    pub(super) fn attack(&self) -> u8 {
        self.cities.len() as u8
    }

    pub(super) fn defence(&self) -> u8 {
        self.realm.houses.values().map(|house| house.army.share()).sum()
    }

    fn with_share(&self, among: Seats, share: Option<u8>) -> Seats {
        among.iter().filter(|&seat| Some(self.house(seat).army.share()) == share).collect()
    }

    /// Who would lose a city if the attack came now.
    pub(super) fn weakest(&self) -> Seats {
        let is_exposed = |&seat: &Seat| {
            barbarians_win(self.attack(), self.defence()) && !self.plain_cities(seat).is_empty()
        };
        let exposed: Seats = self.order.iter().copied().filter(is_exposed).collect();
        self.with_share(exposed, exposed.iter().map(|seat| self.house(seat).army.share()).min())
    }

    /// Who would be rewarded if the attack came now.
    pub(super) fn strongest(&self) -> Seats {
        let best = self.realm.houses.values().map(|house| house.army.share()).max();
        self.with_share(
            self.order.set(),
            best.filter(|&share| share > 0 && !barbarians_win(self.attack(), self.defence())),
        )
    }

    pub(super) fn land(&mut self, sc: &Scenario, events: &mut impl Events) {
        events.emit(News::Attacked { attack: self.attack(), defence: self.defence() }.into());
        let (weakest, strongest) = (self.weakest(), self.strongest());
        self.realm.ship = 0;
        for house in self.realm.houses.values_mut() {
            house.army.iter_mut().for_each(|knight| knight.active = false);
        }
        if std::mem::take(&mut self.realm.is_peaceful) {
            // V33
            (self.robber, self.pirate) = (sc.chart.robber, sc.chart.pirate);
            events.emit(News::RobberArrived.into());
        }
        match strongest.iter().next() {
            Some(seat) if strongest.len() == 1 => {
                let points = &mut self.realm.houses[seat].defender_points;
                *points = MOST_DEFENDER_POINTS.min(*points + 1);
                events.emit(News::Defended(seat).into());
                self.produce_unless_won(sc, events);
            }
            Some(_) => self.await_draws(sc, strongest, None, events),
            None => self.await_pillage(sc, weakest, events),
        }
    }

    fn await_pillage(&mut self, sc: &Scenario, owing: Seats, events: &mut impl Events) {
        if owing.is_empty() {
            self.produce_unless_won(sc, events);
        } else {
            self.phase = Phase::Knights(Step::Pillage { owing });
        }
    }

    pub(super) fn pillage(&mut self, sc: &Scenario, seat: Seat, at: CornerId, events: &mut impl Events) {
        let Phase::Knights(Step::Pillage { owing }) = self.phase else { return };
        if self.in_stock(sc, seat, Piece::Settlement) == 0 {
            self.realm.ruins.insert(at);
        }
        self.cities.remove(at);
        self.realm.walls.remove(at);
        self.players[seat].on_board[Piece::City] -= 1;
        self.players[seat].on_board[Piece::Settlement] += 1;
        self.note_building(&sc.board, seat, Piece::Settlement, at);
        events.emit(News::Pillaged { seat, at }.into());
        self.score_building(sc, seat, at, events);
        self.await_pillage(sc, owing - seat, events);
    }
}

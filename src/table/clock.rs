//! The players' clocks. The table reads no time itself: its host says how much has passed.

use serde::{Deserialize, Serialize};
use skerry_engine::{Seat, Seats};

use crate::harmless::harmless;
use crate::{Answer, Notice, Table};

/// No turn takes this many harmless moves.
const MOST_FORCED_MOVES: usize = 50;

/// In seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeLimit {
    pub turn: u16,
    /// It lasts the whole game, and is drawn on once a turn's time is used.
    pub reserve: u16,
}

/// In milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TimeLeft {
    pub turn: u32,
    pub reserve: u32,
}

/// One person's clock, as it stood when a sight was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    pub seat: Seat,
    pub left: TimeLeft,
    pub is_running: bool,
}

impl TimeLimit {
    pub const USUAL: Self = Self { turn: 60, reserve: 300 };

    fn in_full(self) -> TimeLeft {
        TimeLeft { turn: 1000 * u32::from(self.turn), reserve: 1000 * u32::from(self.reserve) }
    }
}

impl TimeLeft {
    pub fn after(self, elapsed: u32) -> Self {
        Self {
            turn: self.turn.saturating_sub(elapsed),
            reserve: self.reserve.saturating_sub(elapsed.saturating_sub(self.turn)),
        }
    }

    pub fn is_up(self) -> bool {
        self.turn == 0 && self.reserve == 0
    }
}

impl Table {
    /// Those who share a device take it in turn, so only one of them can be keeping the table waiting.
    fn first_at_each_device(&self, awaited: Seats) -> Seats {
        let (public, mut first) = (self.public(), Seats::default());
        for seat in public.order().from(public.active()).filter(|&seat| awaited.contains(seat)) {
            if first.is_subset(self.elsewhere_than(seat)) {
                first.insert(seat);
            }
        }
        first
    }

    /// The people whom the game waits for. A person's offer is on their own time, since they can withdraw it.
    fn on_the_clock(&self) -> Seats {
        let awaited = match &self.arrangements.offer {
            Some(offer) if self.is_bot(self.public().active()) => {
                offer.unanswered(self.public()).into_iter().collect()
            }
            _ => self.first_at_each_device(self.public().waiting() & self.people()),
        };
        if self.is_paused || self.game.is_full() { Seats::default() } else { awaited & self.people() }
    }

    pub(crate) fn clocks(&self) -> Vec<Clock> {
        let Some(limit) = self.arrangements.conduct.clock else { return Vec::new() };
        let (running, order) = (self.on_the_clock(), self.public().order());
        let clock = |&seat: &Seat| Clock {
            seat,
            left: self.arrangements.time_left.get(&seat).copied().unwrap_or(limit.in_full()),
            is_running: running.contains(seat),
        };
        order.iter().filter(|&&seat| !self.is_bot(seat)).map(clock).collect()
    }

    /// Takes milliseconds off each clock that is running. It makes no move, so a request that is on its way still holds.
    pub fn count_time(&mut self, elapsed: u32) {
        for clock in self.clocks().into_iter().filter(|clock| clock.is_running) {
            self.arrangements.time_left.insert(clock.seat, clock.left.after(elapsed));
        }
    }

    pub(crate) fn renew_turn_times(&mut self) {
        if let Some(limit) = self.arrangements.conduct.clock {
            self.arrangements.time_left.iter_mut().for_each(|(_, left)| left.turn = limit.in_full().turn);
        }
    }

    /// The host says whether it is away.
    pub fn pause_clocks(&mut self, is_paused: bool) {
        if std::mem::replace(&mut self.is_paused, is_paused) != is_paused {
            self.note_aside();
        }
    }

    fn late_seat(&self) -> Option<Seat> {
        self.clocks().into_iter().find(|clock| clock.is_running && clock.left.is_up()).map(|clock| clock.seat)
    }

    /// Makes harmless moves for whoever has no time left, until the game no longer waits for them.
    pub fn enforce_clocks(&mut self) {
        let Some(first) = self.late_seat() else { return };
        for _ in 0..MOST_FORCED_MOVES {
            let Some(seat) = self.late_seat() else { break };
            if self.arrangements.offer.is_some() && seat != self.public().active() {
                self.answer(seat, Some(Answer::Decline)).ok();
            } else if let Some(action) = harmless(self.game.view(Some(seat))) {
                self.apply(seat.does(action)).ok();
            }
        }
        self.notice = Some(Notice::OutOfTime(first));
        self.note_change();
    }
}

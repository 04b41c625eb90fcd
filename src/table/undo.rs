//! Taking back a person's last move, with whatever bots have done since.

use serde::{Deserialize, Serialize};
use skerry_engine::{Seat, Seats};

use crate::{Denial, Notice, Table, Verdict};

/// An undo that waits for the people at other devices, who may have seen the move. Any move ends it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UndoPoll {
    pub seat: Seat,
    pub awaited: Seats,
}

impl Table {
    /// The person who moved last, and how many moves that is back.
    pub(crate) fn moves_to_undo(&self) -> Result<(Seat, usize), Denial> {
        let person = |(written, count): (&String, usize)| {
            let seat = written.split(' ').next()?.parse().ok()?;
            (!self.is_bot(seat)).then_some((seat, count))
        };
        let moves = &self.record().moves;
        let found = moves.iter().rev().zip(1..=self.game.undo_depth()).find_map(person);
        let conduct = self.arrangements.conduct;
        let (seat, count) = match found {
            _ if conduct.bars_undo => return Err(Denial::UndoBarred),
            None => return Err(if moves.is_empty() { Denial::NothingToUndo } else { Denial::Revealed }),
            Some(found) => found,
        };
        let has_passed_on = seat != self.public().active() || count > 1;
        let gains = (conduct.is_rated || conduct.clock.is_some()) && has_passed_on
            || conduct.is_rated && self.arrangements.offers_made > 0;
        if gains { Err(Denial::UndoWouldGain) } else { Ok((seat, count)) }
    }

    pub(crate) fn elsewhere_than(&self, seat: Seat) -> Seats {
        self.devices.iter().filter(|seats| !seats.contains(seat)).copied().flatten().collect()
    }

    pub(crate) fn ask_to_undo(&mut self, seat: Seat) -> Verdict {
        let (mover, _) = self.moves_to_undo()?;
        match self.elsewhere_than(seat) {
            _ if mover != seat => return Err(Denial::NotYourMove(mover)),
            awaited if awaited.is_empty() => self.undo()?,
            _ if self.is_undo_refused || self.poll.is_some() => return Err(Denial::UndoAsked),
            awaited => self.poll = Some(UndoPoll { seat, awaited }),
        }
        Ok(())
    }

    pub(crate) fn is_last_to_answer_poll(&self, seat: Seat) -> bool {
        self.poll.is_some_and(|poll| poll.awaited.is_disjoint(self.elsewhere_than(seat)))
    }

    /// A seat answers for all at its device.
    pub(crate) fn answer_poll(&mut self, seat: Seat, is_allowed: bool) -> Result<Option<Notice>, Denial> {
        let poll = self.poll.filter(|poll| poll.awaited.contains(seat)).ok_or(Denial::Outdated)?;
        match is_allowed {
            true if self.is_last_to_answer_poll(seat) => self.undo()?,
            true => self.poll = Some(UndoPoll { awaited: poll.awaited & self.elsewhere_than(seat), ..poll }),
            false => (self.poll, self.is_undo_refused) = (None, true),
        }
        Ok((!is_allowed).then_some(Notice::UndoRefused(seat)))
    }

    fn undo(&mut self) -> Verdict {
        let ((_, count), before, turn) = (self.moves_to_undo()?, self.game.clone(), self.turn_mark());
        for _ in 0..count {
            self.game.undo();
        }
        // An automatic pass has shown that its seat can afford nothing.
        if self.automatic_move().is_some() {
            self.game = before;
            return Err(Denial::Revealed);
        }
        // One seat can have two turns running, and playing the second again would renew its time.
        if self.arrangements.conduct.clock.is_some() && self.turn_mark() != turn {
            self.game = before;
            return Err(Denial::UndoWouldGain);
        }
        if before.view(None).active() != self.public().active() {
            self.arrangements.offers_made = self.offers_in_last_turn[self.public().active()];
        }
        (self.arrangements.offer, self.poll) = (None, None);
        Ok(())
    }
}

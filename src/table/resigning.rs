//! Giving a game up.

use skerry_engine::{Action, Refusal, Seat};

use crate::{Denial, Level, Notice, Table};

impl Table {
    /// A bot plays on for the seat, unless nobody would be left with a game worth playing.
    pub(crate) fn resign(&mut self, seat: Seat, successor: Level) -> Result<Option<Notice>, Denial> {
        match self.is_over() {
            true => return Err(Refusal::GameOver.into()),
            false if self.is_bot(seat) => return Err(Denial::Outdated),
            false => {}
        }
        let ends_the_game = self.lone_person() == Some(seat) || self.public().order().len() == 2;
        if ends_the_game {
            self.apply(seat.does(Action::Resign))?;
        } else {
            self.arrangements.bots.push((seat, successor));
            (self.arrangements.offer, self.poll) = (None, None);
            self.play_automatic_moves();
        }
        self.arrangements.resigned.push(seat);
        Ok((!ends_the_game).then_some(Notice::Resigned(seat)))
    }

    /// Whether a seat is a bot's for good. Giving it to a person would show them a hand, or undo a resignation.
    pub fn is_kept_by_bot(&self, seat: Seat) -> bool {
        self.is_bot(seat)
            && (self.arrangements.conduct.is_rated || self.arrangements.resigned.contains(&seat))
    }
}

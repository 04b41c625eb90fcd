//! Taking back a person's last move, with whatever bots have done since.

use skerry_engine::Seat;

use crate::{Denial, Table, Verdict};

impl Table {
    /// The person who moved last, and how many moves that is back.
    pub(crate) fn moves_to_undo(&self) -> Result<(Seat, usize), Denial> {
        let person = |(written, count): (&String, usize)| {
            let seat = written.split(' ').next()?.parse().ok()?;
            (!self.is_bot(seat)).then_some((seat, count))
        };
        let moves = &self.record().moves;
        let found = moves.iter().rev().zip(1..=self.game.undo_depth()).find_map(person);
        found.ok_or(if moves.is_empty() { Denial::NothingToUndo } else { Denial::Revealed })
    }

    pub(crate) fn undo(&mut self, seat: Seat) -> Verdict {
        let (mover, count) = self.moves_to_undo()?;
        if mover != seat {
            return Err(Denial::NotYourMove(mover));
        }
        let before = self.game.clone();
        for _ in 0..count {
            self.game.undo();
        }
        // An automatic pass has shown that its seat can afford nothing.
        if self.automatic_move().is_some() {
            self.game = before;
            return Err(Denial::Revealed);
        }
        self.arrangements.offer = None;
        Ok(())
    }
}

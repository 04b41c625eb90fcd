//! Taking back a person's last move, with whatever bots have done since.

use skerry_engine::Event;

use super::Flow;
use crate::words::Teller;

pub(super) const CANNOT_UNDO: &str = "The last move revealed something, so it cannot be undone.";

impl Flow {
    /// How many moves an undo would take back.
    fn undo_count(&self) -> Option<usize> {
        let is_a_persons = |written: &String| {
            written
                .split(' ')
                .next()
                .and_then(|seat| seat.parse().ok())
                .is_some_and(|seat| !self.is_bot(seat))
        };
        Some(self.record().moves.iter().rev().take(self.game.undo_depth()).position(is_a_persons)? + 1)
    }

    pub fn can_undo(&self) -> bool {
        self.undo_count().is_some()
    }

    pub(super) fn undo(&mut self) {
        let Some(count) = self.undo_count() else { return };
        let before = self.game.clone();
        for _ in 0..count {
            self.game.undo();
        }
        if self.automatic_move().is_some() {
            // An automatic pass has shown that its seat can afford nothing.
            self.game = before;
            return self.warn(CANNOT_UNDO.into());
        }
        self.after_change();
        self.fresh = self.game.events(None).len();
        let teller = Teller::new(&self.names, self.view()).addressing(self.viewer());
        let undone = before.events(self.viewer()).skip(self.fresh).find_map(|event| match event {
            Event::TurnBegan { .. } => Some("The turn was ended.".into()),
            _ => teller.tell(event),
        });
        self.remark = Some(undone.map_or("Undone.".into(), |what| format!("Undone: {what}")));
    }
}

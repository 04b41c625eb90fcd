//! Moves that need nobody to take the device.

use skerry_engine::{Action, Allowed, Event, Move, Phase, Role, Seat};

use super::Flow;

impl Flow {
    pub(super) fn legal(&self) -> Vec<Action> {
        let mut moves = Vec::new();
        self.actor_view().legal(&mut moves);
        moves.into_iter().map(|mv| mv.action).collect()
    }

    /// The move that is due, if there is nothing to decide about it.
    pub(super) fn automatic_move(&self) -> Option<Move> {
        let (table, seat) = (self.table(), self.actor());
        let passes = || {
            // Someone alone gives nothing away by passing, and is spared the tap unless they have just built.
            let has_just_begun = matches!(self.events().next_back(), Some(Event::TurnBegan { .. }));
            let is_willing = match self.lone_person() {
                Some(person) => person == seat && has_just_begun,
                None => self.aside.auto_pass.contains(&seat),
            };
            table.role() == Role::Builder && is_willing && self.legal() == [Action::End]
        };
        match table.phase() {
            Phase::Reveal { .. } => Some(seat.does(Action::Reveal)),
            Phase::Drawing => Some(seat.does(Action::Draw)),
            Phase::Turn if self.holder != Some(seat) && passes() => Some(seat.does(Action::End)),
            _ => self.fated().map(|action| seat.does(action)),
        }
    }

    pub(super) fn play_automatic_moves(&mut self) {
        while self.automatic_move().is_some_and(|mv| self.game.play(mv).is_ok()) {
            self.is_unsaved = true;
        }
    }

    pub fn passes_automatically(&self, seat: Seat) -> bool {
        self.aside.auto_pass.contains(&seat)
    }

    /// The people whose chance in this special building phase comes next, in order.
    pub fn builders(&self) -> Vec<Seat> {
        let table = self.table();
        let to_come =
            table.order().from(table.active()).take_while(|&seat| seat != table.lead() && !self.is_bot(seat));
        let has_a_chance = |seat: Seat| seat == table.active() || table.hand_size(seat) > 0;
        to_come.filter(|&seat| table.role() == Role::Builder && has_a_chance(seat)).collect()
    }

    pub(super) fn pass_until(&mut self, builder: Option<Seat>) -> Allowed {
        let passing: Vec<Seat> =
            self.builders().into_iter().take_while(|&seat| Some(seat) != builder).collect();
        for seat in passing {
            if self.table().role() == Role::Builder && self.actor() == seat {
                self.play(seat.does(Action::End))?;
            }
        }
        if builder == Some(self.actor()) {
            self.holder = builder;
        }
        Ok(())
    }
}

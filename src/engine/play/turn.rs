//! Whose turn comes next (B18, F10 to F20), and when the game ends (B54 to B57).

use super::state::Turn;
use super::{Phase, Role, State};
use crate::event::{Event, Events};
use crate::rules::{Production, Scenario, Turns};
use crate::seat::{Seat, Seats};

const DEADLOCK_ROUNDS: usize = 100;
const PLACES_TO_PARTNER: usize = 3;

impl State {
    pub(super) fn partner_of(&self, lead: Seat) -> Seat {
        self.order.after(lead, PLACES_TO_PARTNER)
    }

    /// The seats after the active one that get a special building phase. An empty hand gets none.
    pub(super) fn later_builders(&self) -> impl Iterator<Item = Seat> {
        (self.order.from(self.turn.active).skip(1))
            .take_while(|&seat| seat != self.turn.lead)
            .filter(|&seat| !self.players[seat].hand.is_empty())
    }

    pub(super) fn end_turn(&mut self, sc: &Scenario, events: &mut impl Events) {
        let Turn { lead, role, .. } = self.turn;
        self.after_turn(sc);
        let next_part = match sc.rules.turns {
            Turns::Single => None,
            Turns::Paired => (role == Role::Lead).then(|| (self.partner_of(lead), Role::Partner)),
            Turns::SpecialBuild => self.later_builders().next().map(|seat| (seat, Role::Builder)),
        };
        match next_part {
            Some((seat, role)) => self.begin(sc, Turn::new(seat, lead, role), events),
            None => self.begin_turn(sc, self.order.after(lead, 1), events),
        }
    }

    pub(super) fn begin_turn(&mut self, sc: &Scenario, lead: Seat, events: &mut impl Events) {
        self.begin(sc, Turn::new(lead, lead, Role::Lead), events);
    }

    #[inline(always)]
    fn begin(&mut self, sc: &Scenario, turn: Turn, events: &mut impl Events) {
        self.turn = turn;
        self.phase = Phase::Turn;
        events.emit(Event::TurnBegan { seat: turn.active, role: turn.role });
        self.check_for_win(sc, events);
        if matches!(self.phase, Phase::Turn) && turn.role == Role::Lead {
            if usize::from(self.quiet_turns) >= DEADLOCK_ROUNDS * self.order.len() {
                return self.end_in_deadlock(events);
            }
            self.quiet_turns += 1;
            self.continue_turn(sc, events);
        }
    }

    /// Hands the turn to the active seat. Steady production needs no move, so it happens here (N5).
    pub(super) fn continue_turn(&mut self, sc: &Scenario, events: &mut impl Events) {
        self.phase = Phase::Turn;
        if sc.rules.production == Production::Steady && !self.turn.produced {
            self.tick(sc, events);
        }
    }

    pub(super) fn note_scores(&mut self) {
        for &seat in &*{ self.order } {
            let points = self.points(seat);
            if points > self.players[seat].best_score {
                self.players[seat].best_score = points;
                self.quiet_turns = 0;
            }
        }
    }

    pub(super) fn check_for_win(&mut self, sc: &Scenario, events: &mut impl Events) {
        let may_win =
            matches!(self.turn.role, Role::Lead | Role::Partner) && !matches!(self.phase, Phase::Over { .. });
        if may_win && self.points(self.turn.active) >= sc.rules.target {
            self.finish(Seats::only(self.turn.active), false, events);
        }
    }

    fn leaders(&self, among: Seats) -> Seats {
        let best = among.iter().map(|seat| self.points(seat)).max();
        among.iter().filter(|&seat| Some(self.points(seat)) == best).collect()
    }

    #[cold]
    fn end_in_deadlock(&mut self, events: &mut impl Events) {
        self.finish(self.leaders(self.order.set()), true, events);
    }

    /// The game goes to whoever else has the most points.
    #[cold]
    pub(super) fn resign(&mut self, seat: Seat, events: &mut impl Events) {
        events.emit(Event::Resigned(seat));
        self.finish(self.leaders(self.order.set() - seat), false, events);
    }

    fn finish(&mut self, winners: Seats, deadlock: bool, events: &mut impl Events) {
        self.phase = Phase::Over { winners, deadlock };
        events.emit(Event::Won { winners, deadlock });
    }
}

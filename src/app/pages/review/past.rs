//! A game, move by move.

use std::sync::Arc;

use skerry_engine::{Event, Game, Seat};
use skerry_review::Timeline;
use skerry_screen::t;
use skerry_screen::words::{Names, Teller};

/// A game that is being looked back over.
pub struct Past {
    pub timeline: Timeline,
    pub names: Names,
    pub seats: Vec<Seat>,
}

impl Past {
    pub fn of(game: &Game) -> Arc<Self> {
        let seats = game.view(None).order().to_vec();
        Arc::new(Self { timeline: Timeline::new(game), names: Names::of(game.record()), seats })
    }

    /// The turn that a position is in, from 1, or 0 in the set-up.
    pub fn turn_at(&self, position: usize) -> usize {
        self.timeline.turn_starts().partition_point(|&start| start <= position)
    }

    /// What the move into a position did. Secrets are told only once the game is over.
    pub fn events_into(&self, position: usize) -> Vec<Event> {
        let events = self.timeline.events().get(self.timeline.events_into(position)).unwrap_or_default();
        events
            .iter()
            .map(|&event| if self.timeline.is_over() { event } else { event.seen_by(None) })
            .collect()
    }

    /// The same in words.
    pub fn caption(&self, position: usize) -> String {
        let state = self.timeline.state(position);
        let teller = Teller::new(&self.names, state.view(self.timeline.scenario(), None));
        match teller.tell_all(self.events_into(position).into_iter()) {
            told if !told.is_empty() => told,
            _ if position == 0 => t!("review-before-the-first-move"),
            _ => t!("review-the-turn-passes"),
        }
    }

    pub fn moment(&self, position: usize) -> String {
        match self.turn_at(position) {
            _ if position == self.timeline.last() && self.timeline.is_over() => t!("review-the-end"),
            0 => t!("review-set-up"),
            turn => t!("ui-turn-number", turn),
        }
    }
}

//! A game, move by move.

use std::sync::Arc;

use skerry_engine::{Game, Seat};
use skerry_review::Timeline;
use skerry_screen::t;
use skerry_screen::words::Names;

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

    pub fn moment(&self, position: usize) -> String {
        match self.turn_at(position) {
            _ if position == self.timeline.last() && self.timeline.is_over() => t!("review-the-end"),
            0 => t!("review-set-up"),
            turn => t!("ui-turn-number", turn),
        }
    }
}

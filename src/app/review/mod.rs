//! Looking back over a game: the page at `/review/`, and the part of it that can be opened in mid-game.

mod dice;
mod ledger;
mod luck;
mod page;
mod plot;
mod replay;
mod retry;
mod skill;
mod study;

use std::sync::Arc;

use skerry_engine::{Game, Seat};
use skerry_review::Timeline;

use crate::handle::GameHandle;
use crate::html::*;
use crate::words::Names;
pub use page::ReviewPage;

/// A game that is being looked back over.
struct Past {
    timeline: Timeline,
    names: Names,
    seats: Vec<Seat>,
}

impl Past {
    fn of(game: &Game) -> Arc<Self> {
        let seats = game.view(None).order().to_vec();
        Arc::new(Self { timeline: Timeline::new(game), names: Names::of(game.record()), seats })
    }

    /// The turn that a position is in, from 1, or 0 in the set-up.
    fn turn_at(&self, position: usize) -> usize {
        self.timeline.turn_starts().partition_point(|&start| start <= position)
    }

    fn moment(&self, position: usize) -> String {
        match self.turn_at(position) {
            _ if position == self.timeline.last() && self.timeline.is_over() => "The end".into(),
            0 => "Set-up".into(),
            turn => format!("Turn {turn}"),
        }
    }
}

/// The rolls, the luck and the ledger so far, all of which is public.
pub fn so_far(game: GameHandle) -> Html {
    let Ok(copy) = Game::new(game.glance(|flow| flow.record().clone()), skerry_engine::Seed([0; 32])) else {
        return Html::nothing();
    };
    let past = Past::of(&copy);
    html! { <div class="charts">{luck::luck(&past)}{luck::rolls(&past)}{ledger::ledger(&past)}</div> }
}

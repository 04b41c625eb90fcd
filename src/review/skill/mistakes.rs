//! Each seat's costliest decisions.

use std::ops::Range;

use skerry_engine::{BySeat, Move};

use super::turns::{credit, turns};
use super::{Assessment, Decision, NOISE};
use crate::Timeline;

/// How many are listed for each seat.
const LISTED: usize = 3;

/// A decision that cost more than the search's noise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Where the move was made from.
    pub position: usize,
    /// The move made.
    pub made: Move,
    /// Its maker's chance of winning after it.
    pub value: u16,
    /// The better move.
    pub best: Move,
    /// The chance after that.
    pub best_value: u16,
}

impl Mistake {
    /// The chance that was thrown away.
    pub fn cost(&self) -> u16 {
        self.best_value.saturating_sub(self.value)
    }
}

/// Each seat's three costliest decisions, the worst first, and at most one from any turn. It calls no bot.
///
/// `assessments` are those of [`assess`](crate::assess), in any order.
pub fn mistakes(timeline: &Timeline, assessments: &[Assessment]) -> BySeat<Vec<Mistake>> {
    let mut decisions = vec![None; timeline.last()];
    for assessment in assessments {
        if let Some(place) = decisions.get_mut(assessment.position) {
            *place = assessment.decision.as_ref();
        }
    }
    let mut worst = BySeat::<Vec<Mistake>>::default();
    for Range { start, end } in turns(timeline) {
        let mut of_turn = BySeat::<Option<Mistake>>::default();
        for mistake in (start..end).filter_map(|position| mistake_at(timeline, &decisions[..end], position)) {
            let held = &mut of_turn[mistake.made.seat];
            if held.is_none_or(|held| mistake.cost() > held.cost()) {
                *held = Some(mistake);
            }
        }
        for &mistake in of_turn.values().flatten() {
            let listed = &mut worst[mistake.made.seat];
            listed.insert(listed.iter().filter(|other| other.cost() >= mistake.cost()).count(), mistake);
            listed.truncate(LISTED);
        }
    }
    worst
}

/// `decisions` reach to the end of the turn.
fn mistake_at(timeline: &Timeline, decisions: &[Option<&Decision>], position: usize) -> Option<Mistake> {
    let decision = decisions[position].filter(|decision| !decision.is_near_best())?;
    let (made, best) = (timeline.moves()[position].mv, timeline.read_move(&decision.best)?);
    let value_at = |position: usize| decisions[position].map(|decision| f32::from(decision.value));
    let value = credit(timeline, position..decisions.len(), best, &value_at)? as u16;
    let mistake = Mistake { position, made, value, best, best_value: decision.best_value };
    (mistake.cost() > NOISE).then_some(mistake)
}

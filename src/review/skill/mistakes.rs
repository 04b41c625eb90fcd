//! Each seat's costliest decisions.

use skerry_engine::{Action, BySeat, Move};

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
    let mut start = 0;
    for end in (1..=timeline.last()).filter(|&end| ends_turn(timeline, end)) {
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
        start = end;
    }
    worst
}

/// Before the first turn, each seat's run of moves counts as one.
fn ends_turn(timeline: &Timeline, position: usize) -> bool {
    let (before, after) = (timeline.moves()[position - 1].mv, timeline.moves().get(position));
    let first_turn = timeline.turn_starts().first().map_or(usize::MAX, |&start| start);
    before.action == Action::End
        || position == first_turn
        || after.is_none_or(|after| position < first_turn && after.mv.seat != before.seat)
}

/// `decisions` reach to the end of the turn.
fn mistake_at(timeline: &Timeline, decisions: &[Option<&Decision>], position: usize) -> Option<Mistake> {
    let decision = decisions[position].filter(|decision| !decision.is_near_best())?;
    let rest = &timeline.moves()[position..decisions.len()];
    let (made, best) = (rest[0].mv, timeline.read_move(&decision.best)?);
    // Every turn has its roll and its end, so coming to those later is no mere change of order.
    if !matches!(best.action, Action::Roll | Action::End) && rest.iter().any(|later| later.mv == best) {
        return None;
    }
    // The player may have seen further than the search. Until chance steps in, what followed is the move's due.
    let mut value = decision.value;
    for (later, decision) in rest.iter().zip(&decisions[position..]) {
        if let Some(decision) = decision.filter(|_| later.mv.seat == made.seat) {
            value = value.max(decision.value);
        }
        if later.outcome.is_some() || later.mv.seat != made.seat {
            break;
        }
    }
    let mistake = Mistake { position, made, value, best, best_value: decision.best_value };
    (mistake.cost() > NOISE).then_some(mistake)
}

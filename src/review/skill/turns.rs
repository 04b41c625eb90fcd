//! Decisions in the light of the rest of their turn.

use std::ops::Range;

use skerry_engine::{Action, Move, Played};

use crate::Timeline;

/// The moves of each turn. Before the first turn, each seat's run of moves counts as one.
pub(crate) fn turns(timeline: &Timeline) -> impl Iterator<Item = Range<usize>> {
    let (first_turn, mut start) = (timeline.turn_starts().first().map_or(usize::MAX, |&start| start), 0);
    let ends_turn = move |&position: &usize| {
        let (before, after) = (timeline.moves()[position - 1].mv, timeline.moves().get(position));
        before.action == Action::End
            || position == first_turn
            || after.is_none_or(|after| position < first_turn && after.mv.seat != before.seat)
    };
    (1..=timeline.last()).filter(ends_turn).map(move |end| std::mem::replace(&mut start, end)..end)
}

/// The chance that the first of `moves`, which end a turn, is given credit for. `None` if `best` came later among them,
/// and what was lost by putting it off cannot be told.
pub(crate) fn credit(
    timeline: &Timeline,
    moves: Range<usize>,
    best: Move,
    value_at: &dyn Fn(usize) -> Option<f32>,
) -> Option<f32> {
    let rest = &timeline.moves()[moves.clone()];
    // Every turn has its roll and its end, so coming to those later is no mere change of order.
    let place = rest
        .iter()
        .position(|later| later.mv == best)
        .filter(|_| !matches!(best.action, Action::Roll | Action::End));
    let is_plain = |later: &Played| later.outcome.is_none() && later.mv.seat == best.seat;
    if place
        .is_some_and(|place| !rest[..place].iter().all(is_plain) || value_at(moves.start + place).is_none())
    {
        return None;
    }
    // The player may have seen further than the search. Until chance steps in, what followed is the move's due.
    let mut value = 0.0f32;
    for (later, position) in rest.iter().zip(moves) {
        if later.mv.seat != best.seat {
            break;
        }
        value = value.max(value_at(position).unwrap_or(0.0));
        if later.outcome.is_some() {
            break;
        }
    }
    Some(value)
}

//! All that calls the bots.

use std::ops::Range;

use skerry_bots::{Memory, hint, move_values};
use skerry_engine::{Action, Move, Phase, Seat, View};

use super::{Assessment, CERTAIN, Decision};
use crate::Timeline;

/// A move with this share of the best one's odds is worth asking for a hint, which takes far longer than its value.
const ARGUABLE: Range<f32> = 0.55..0.95;

/// Assesses the position before each of these moves, and after the game's last move the one that it led to.
///
/// Batches may be cut anywhere: together they give what one call would. Positions with nothing to say are left
/// out. While a game is unfinished, chances follow from what is public and no decision is judged.
pub fn assess(timeline: &Timeline, moves: Range<usize>) -> Vec<Assessment> {
    let last = timeline.last();
    let has_last_move = moves.contains(&last.saturating_sub(1));
    let mut assessments = Vec::new();
    for position in moves.start..if has_last_move { last + 1 } else { moves.end.min(last) } {
        let is_charted = position == last || timeline.turn_starts().binary_search(&position).is_ok();
        let chances = is_charted.then(|| chances(timeline, position));
        let made = timeline.moves().get(position).filter(|_| timeline.is_over());
        let decision = made.and_then(|played| judge_retry(timeline, position, played.mv));
        if chances.is_some() || decision.is_some() {
            assessments.push(Assessment { position, chances, decision });
        }
    }
    assessments
}

/// Judges a move at a position, on what its seat could know. `None` if it is illegal there, or the only move.
pub fn judge_retry(timeline: &Timeline, position: usize, mv: Move) -> Option<Decision> {
    let (scenario, state) = (timeline.scenario(), timeline.state(position));
    let values =
        choices(state.view(scenario, Some(mv.seat)), &memory(timeline, position, Some(mv.seat)), mv)?;
    let &made = values.iter().find(|(other, _)| *other == mv)?;
    let best = values.iter().fold(made, |best, &other| if other.1 > best.1 { other } else { best });
    let (value, best_value) = (thousandths(made.1), thousandths(best.1));
    let best = if best_value > value { best.0 } else { mv };
    Some(Decision { value, best: best.write(&scenario.board), best_value })
}

/// Each move that the viewer could make, `mv` among them, with its chance after it. `None` if it had no choice.
pub(crate) fn choices(view: View<'_>, memory: &Memory, mv: Move) -> Option<Vec<(Move, f32)>> {
    view.check(mv.action).ok().filter(|()| mv.action != Action::Resign)?;
    let mut legal = Vec::new();
    view.legal(&mut legal);
    if legal == [mv] && !matches!(view.phase(), Phase::Discard { .. }) {
        return None;
    }
    let mut values = Some(move_values(view, memory, Some(mv.action))).filter(|values| values.len() > 1)?;
    let best = values.iter().fold(0.0, |best, &(_, value)| value.max(best));
    // A hint looks further ahead than these values, so the move that it gives is not marked down.
    if let Some((_, made)) = values.iter_mut().find(|(other, _)| *other == mv)
        && ARGUABLE.contains(&(*made * (1.0 - best) / (best * (1.0 - *made))))
        && hint(view, memory).is_some_and(|hint| hint.mv == mv)
    {
        *made = best;
    }
    Some(values)
}

/// Each seat's chance of winning at a position, indexed by `seat as usize`.
///
/// A seat knows its own hand and hidden points best, so once the game is over each is asked for its own chance.
pub fn chances(timeline: &Timeline, position: usize) -> [u16; 6] {
    let (scenario, state) = (timeline.scenario(), timeline.state(position));
    let mut own = [0.0; 6];
    for &seat in scenario.seats.iter() {
        let viewer = timeline.is_over().then_some(seat);
        own[seat as usize] =
            skerry_bots::chances(state.view(scenario, viewer), &memory(timeline, position, viewer))[seat];
    }
    let total: f32 = own.iter().sum();
    own.map(|chance| thousandths(chance / total))
}

pub(crate) fn memory(timeline: &Timeline, position: usize, viewer: Option<Seat>) -> Memory {
    timeline.events()[..timeline.events_into(position).end]
        .iter()
        .map(|event| event.seen_by(viewer))
        .collect()
}

pub(crate) fn thousandths(chance: f32) -> u16 {
    (chance * f32::from(CERTAIN) + 0.5) as u16
}

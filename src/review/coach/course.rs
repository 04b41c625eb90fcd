//! The chances through a game, and where they turned.

use std::ops::Range;

use skerry_engine::{Arrange, Seat};

use crate::{CERTAIN, Timeline, chances};

const TURNING_POINTS: usize = 3;
/// A smaller rise is the ordinary give and take of a turn.
const LEAST_RISE: u16 = 60;

/// A position, with each seat's chance there in thousandths, indexed by `seat as usize`.
pub type Chances = (usize, [u16; 6]);

/// The chances at those of `positions` where a turn begins or the record ends. This calls the bots.
pub fn course(timeline: &Timeline, positions: Range<usize>) -> Vec<Chances> {
    let starts = timeline.turn_starts().iter().copied().filter(|&start| start < timeline.last());
    starts
        .chain([timeline.last()])
        .filter(|position| positions.contains(position))
        .map(|position| (position, chances(timeline, position)))
        .collect()
}

/// A turn in which one seat's chance leapt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// The moves of that turn.
    pub moves: Range<usize>,
    /// Whose chance rose most.
    pub seat: Seat,
    /// Its chance as the turn began.
    pub before: u16,
    /// And as it ended.
    pub after: u16,
}

/// The three greatest leaps, in the order of play. A win by the favourite is none.
pub fn turning_points(timeline: &Timeline, course: &[Chances]) -> Vec<TurningPoint> {
    let leap = |pair: &[Chances]| {
        let [(start, before), (end, after)] = *pair else { return None };
        let point = |&seat: &Seat| TurningPoint {
            moves: start..end,
            seat,
            before: before[seat as usize],
            after: after[seat as usize],
        };
        let point = timeline
            .scenario()
            .seats
            .iter()
            .map(point)
            .max_by_key(|it| it.after.saturating_sub(it.before))?;
        let was_coming = point.after == CERTAIN && before.iter().all(|&chance| chance <= point.before);
        (point.after >= point.before + LEAST_RISE && !was_coming).then_some(point)
    };
    let mut points: Vec<TurningPoint> = course.windows(2).filter_map(leap).collect();
    points.arrange_by_key(|point| std::cmp::Reverse(point.after - point.before));
    points.truncate(TURNING_POINTS);
    points.arrange_by_key(|point| point.moves.start);
    points
}

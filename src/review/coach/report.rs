//! What is said of each seat's play. It calls no bot.

use std::ops::Range;

use skerry_bots::Merit;
use skerry_engine::{Action, Arrange, BySeat, Move};

use super::judgement::{Alternative, Judgement};
use super::marks::{Grade, accuracy, log_odds};
use crate::skill::NOISE;
use crate::skill::assess::thousandths;
use crate::skill::turns::{credit, turns};
use crate::{Mistake, Timeline};

const HIGHLIGHTS: usize = 3;
/// Beating a move that nobody would make counts for this much of beating a tempting one.
const OBVIOUS: f32 = 0.15;

/// One seat's play.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// From 0 to 100. `None` if it never had a choice.
    pub accuracy: Option<u8>,
    /// `None` if it placed no starting building.
    pub opening: Option<Opening>,
    /// Its three biggest decisions, good or bad, each from another turn if it had so many.
    pub highlights: Vec<Highlight>,
}

/// A seat's starting placements.
#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    /// For its buildings and their roads together.
    pub grade: Grade,
    /// The position of each building, with the best moves there, the best first.
    pub placements: Vec<(usize, Vec<Move>)>,
}

/// A decision that mattered. Chances are in thousandths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Highlight {
    /// Where the move was made from.
    pub position: usize,
    /// The move. If it is another seat's, it is a trade that this seat agreed to.
    pub made: Move,
    /// The chance after it.
    pub value: u16,
    /// What it is set against. `None` is to decline the trade.
    pub other: Option<Move>,
    /// The chance after that.
    pub other_value: u16,
    /// Whether the other was the better.
    pub is_a_slip: bool,
    /// What the better of the two has over the other.
    pub merit: Merit,
}

impl Highlight {
    /// What it lost, if it is a slip.
    pub fn cost(&self) -> u16 {
        self.other_value.saturating_sub(self.value)
    }

    /// Whether it is a slip that cost more than the search's noise.
    pub fn is_clear(&self) -> bool {
        self.cost() > NOISE
    }

    /// A clear slip as a move to try again. A trade is none, since it takes two.
    pub fn mistake(&self) -> Option<Mistake> {
        let Self { position, made, value, other, other_value: best_value, .. } = *self;
        Some(Mistake { position, made, value, best: other?, best_value })
            .filter(|_| self.is_clear() && !matches!(made.action, Action::Trade { .. }))
    }
}

/// A judgement with the rest of its turn taken into account.
struct Settled<'a> {
    judgement: &'a Judgement,
    value: f32,
    better: Option<&'a Alternative>,
}

impl<'a> Settled<'a> {
    fn new(
        timeline: &Timeline,
        turn: &Range<usize>,
        of_turn: &[&Judgement],
        judgement: &'a Judgement,
    ) -> Self {
        let Some(better) = &judgement.better else {
            return Self { judgement, value: judgement.value, better: None };
        };
        let value_at = |position| {
            of_turn.iter().find(|it| (it.position, it.seat) == (position, judgement.seat)).map(|it| it.value)
        };
        let value = match better.written.as_deref().and_then(|written| timeline.read_move(written)) {
            Some(best) => {
                credit(timeline, judgement.position..turn.end, best, &value_at).unwrap_or(better.value)
            }
            None => judgement.value,
        };
        Self { judgement, value, better: Some(better).filter(|better| better.value > value) }
    }

    fn loss(&self) -> f32 {
        self.better.map_or(0.0, |better| log_odds(better.value) - log_odds(self.value))
    }

    /// With its size, in chance of winning.
    fn highlight(&self, timeline: &Timeline) -> Option<(f32, Highlight)> {
        let Judgement { position, ref worse, .. } = *self.judgement;
        let other = self.better.or(worse.as_ref())?;
        let value = if self.better.is_some() { self.value } else { self.judgement.value };
        let counts =
            if self.better.is_some() || other.is_tempting || other.written.is_none() { 1.0 } else { OBVIOUS };
        let highlight = Highlight {
            position,
            made: timeline.moves()[position].mv,
            value: thousandths(value),
            other: other.written.as_deref().and_then(|written| timeline.read_move(written)),
            other_value: thousandths(other.value),
            is_a_slip: self.better.is_some(),
            merit: other.merit,
        };
        Some((counts * (other.value - value).abs(), highlight))
    }
}

/// Each seat's report, from the judgements of [`judge`](super::judge) in any order.
pub fn reports(timeline: &Timeline, judgements: &[Judgement]) -> BySeat<Report> {
    let mut settled: Vec<Vec<Settled<'_>>> = Vec::new();
    for turn in turns(timeline) {
        let of_turn: Vec<&Judgement> = judgements.iter().filter(|it| turn.contains(&it.position)).collect();
        settled.push(
            of_turn.iter().map(|judgement| Settled::new(timeline, &turn, &of_turn, judgement)).collect(),
        );
    }
    BySeat::from_fn(|seat| {
        let is_own = |it: &&Settled<'_>| it.judgement.seat == seat;
        let own: Vec<&Settled<'_>> = settled.iter().flatten().filter(is_own).collect();
        let of_turn = |turn: &Vec<Settled<'_>>| {
            let mut sized: Vec<(f32, Highlight)> =
                turn.iter().filter(is_own).filter_map(|it| it.highlight(timeline)).collect();
            sized.arrange_by(|one, other| other.0.total_cmp(&one.0));
            sized.into_iter().enumerate()
        };
        // A second from one turn is often the same story again, so it only fills the list of a short game.
        let mut highlights: Vec<(usize, (f32, Highlight))> = settled.iter().flat_map(of_turn).collect();
        highlights.arrange_by(|(rank, one), (other_rank, other)| {
            rank.cmp(other_rank).then(other.0.total_cmp(&one.0))
        });
        Report {
            accuracy: accuracy(&own.iter().map(|it| (it.judgement.stake, it.loss())).collect::<Vec<_>>()),
            opening: opening(timeline, &own),
            highlights: highlights
                .into_iter()
                .take(HIGHLIGHTS)
                .map(|(_, (_, highlight))| highlight)
                .collect(),
        }
    })
}

fn opening(timeline: &Timeline, own: &[&Settled<'_>]) -> Option<Opening> {
    let is_placing = |it: &&&Settled<'_>| !it.judgement.best_corners.is_empty();
    let first = own.iter().find(is_placing)?.judgement.position;
    let turn_one = timeline.turn_starts().first().copied().unwrap_or(usize::MAX);
    let early = own.iter().filter(|it| (first..turn_one).contains(&it.judgement.position));
    let placement = |it: &&Settled<'_>| {
        (
            it.judgement.position,
            it.judgement.best_corners.iter().filter_map(|text| timeline.read_move(text)).collect(),
        )
    };
    Some(Opening {
        grade: Grade::of(early.map(|it| it.loss()).sum()),
        placements: own.iter().filter(is_placing).map(placement).collect(),
    })
}

//! Each decision beside the others that could have been made. This calls the bots.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use skerry_bots::{Level, Merit, Player, Terms, answer_values, merit};
use skerry_engine::{Action, Arrange, Move, Phase, Seat, Seed};

use super::marks::log_odds;
use crate::Timeline;
use crate::skill::assess::{choices, memory};

/// How many of the best corners are kept for a starting building.
const BEST_CORNERS: usize = 3;
/// Two moves this near in log odds are one plan in two orders, or as good as alike.
const ALIKE: f32 = 0.01;

/// One decision, on what its seat could know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Judgement {
    /// Where the move was made from.
    pub position: usize,
    /// Who decided: the move's maker, or the rival who agreed to its trade.
    pub seat: Seat,
    /// That seat's chance of winning after it, from 0 to 1.
    pub value: f32,
    /// The best choice, if that was another.
    pub better: Option<Alternative>,
    /// A choice that it beat: the one that the rules of thumb would make, or else the next best.
    pub worse: Option<Alternative>,
    /// How far the best choice was above the average one, in log odds.
    pub stake: f32,
    /// For a starting building, the best moves in the notation.
    pub best_corners: Vec<String>,
}

/// What could have been done.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Alternative {
    /// In the notation. `None` is to decline the trade.
    pub written: Option<String>,
    /// The chance of winning after it.
    pub value: f32,
    /// What the better of this and the choice made has over the other.
    pub merit: Merit,
    /// Whether a player who goes by rules of thumb would have chosen it.
    pub is_tempting: bool,
}

/// Judges these moves of a finished game, and the agreement to each trade among them. Batches may be cut anywhere.
pub fn judge(timeline: &Timeline, moves: Range<usize>) -> Vec<Judgement> {
    let positions = moves.start..if timeline.is_over() { moves.end.min(timeline.last()) } else { 0 };
    let both = |position| [judge_move(timeline, position), judge_agreement(timeline, position)];
    positions.flat_map(both).flatten().collect()
}

fn judge_move(timeline: &Timeline, position: usize) -> Option<Judgement> {
    let (scenario, state, made) =
        (timeline.scenario(), timeline.state(position), timeline.moves()[position].mv);
    let (view, memory) = (state.view(scenario, Some(made.seat)), memory(timeline, position, Some(made.seat)));
    let mut values = choices(view, &memory, made)?;
    values.arrange_by(|one, other| other.1.total_cmp(&one.1));
    let value = values.iter().find(|(mv, _)| *mv == made)?.1;
    let lead = |other: f32| log_odds(other) - log_odds(value);

    let usual = Player::new(Level::Medium, Seed([0; 32])).decide(view, &memory);
    let alternative = |&(mv, other): &(Move, f32)| {
        let [better, worse] = if other > value { [mv, made] } else { [made, mv] };
        let (written, is_tempting) = (Some(mv.write(&scenario.board)), Some(mv) == usual);
        Alternative {
            written,
            value: other,
            merit: merit(view, &memory, better.action, worse.action),
            is_tempting,
        }
    };
    let beaten = || values.iter().filter(|(_, other)| lead(*other) < -ALIKE);
    let mean = values.iter().map(|&(_, other)| lead(other)).sum::<f32>() / values.len() as f32;
    let corners = if matches!(view.phase(), Phase::Placing { .. }) { BEST_CORNERS } else { 0 };
    Some(Judgement {
        position,
        seat: made.seat,
        value,
        better: values.first().filter(|(_, best)| lead(*best) > ALIKE).map(alternative),
        worse: beaten().find(|(mv, _)| Some(*mv) == usual).or(beaten().next()).map(alternative),
        stake: lead(values[0].1) - mean,
        best_corners: values.iter().take(corners).map(|(mv, _)| mv.write(&scenario.board)).collect(),
    })
}

fn judge_agreement(timeline: &Timeline, position: usize) -> Option<Judgement> {
    let Action::Trade { with: seat, give, take } = timeline.moves()[position].mv.action else { return None };
    let (state, memory) = (timeline.state(position), memory(timeline, position, Some(seat)));
    let [(value, for_it), (declined, against_it)] =
        answer_values(state.view(timeline.scenario(), Some(seat)), &memory, Terms { give, take })?;
    let declining = |merit| Alternative { written: None, value: declined, merit, is_tempting: false };
    let lead = log_odds(declined) - log_odds(value);
    Some(Judgement {
        position,
        seat,
        value,
        better: (lead > ALIKE).then(|| declining(against_it)),
        worse: (lead < -ALIKE).then(|| declining(for_it)),
        stake: lead.abs(),
        best_corners: Vec::new(),
    })
}

//! Chances of winning, and what each decision did to them.

pub(crate) mod assess;
mod mistakes;
pub(crate) mod turns;

use serde::{Deserialize, Serialize};

pub use assess::{assess, chances, judge_retry};
pub use mistakes::{Mistake, mistakes};

/// A sure win. Chances are in thousandths.
pub const CERTAIN: u16 = 1_000;
/// The search cannot be trusted to rank two moves that are no further apart than this.
pub(crate) const NOISE: u16 = 20;

/// What the bots make of one position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assessment {
    /// The position.
    pub position: usize,
    /// As a turn begins, and at the last position: each seat's chance of winning, indexed by `seat as usize`.
    pub chances: Option<[u16; 6]>,
    /// The move made from here, if there was a choice.
    pub decision: Option<Decision>,
}

/// A move beside the best one, each with its maker's chance of winning on what that seat could know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Decision {
    /// The chance after the move made.
    pub value: u16,
    /// The best move, in the notation and without an outcome. It is the move made unless another is better.
    pub best: String,
    /// The chance after the best move.
    pub best_value: u16,
}

impl Decision {
    /// Whether the move is as good as the best, as far as the search can tell. Such a retry passes.
    pub fn is_near_best(&self) -> bool {
        self.best_value.saturating_sub(self.value) <= NOISE
    }
}

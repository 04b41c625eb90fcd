//! How much searching is done. It is a count, never a time, so that every machine finds the same move.

use skerry_engine::{Role, View};

const STANDARD_HEXES: usize = 19;
/// No budget cuts the search of a set-up short, and a wider one finds no better places.
const SET_UP_BREADTH: usize = 4;

/// How hard to search. Work is counted in seats weighed or surveyed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// How many steps of each kind are followed at first: a power of 2.
    pub breadth: usize,
    /// The work after which no more steps are followed.
    pub budget: u32,
    /// In how many guesses at the hidden cards a close choice is weighed.
    pub guesses: u8,
    /// Close choices are played on, past the end of the turn, until this much work has been done in all.
    pub foresight: u32,
}

impl Effort {
    /// The narrowest search.
    pub const LEAST: Self = Self { breadth: 1, budget: 4_000, guesses: 1, foresight: 0 };
    /// Enough to see most plans.
    pub const QUICK: Self = Self { breadth: 2, budget: 10_000, ..Self::LEAST };
    /// All that a phone has time for.
    pub const FULL: Self = Self { breadth: 8, budget: 12_000, guesses: 4, foresight: 25_000 };

    /// The same effort, spent where it pays in this position.
    pub(crate) fn suited_to(self, view: View<'_>) -> Self {
        if view.role() == Role::Opening {
            Self { breadth: self.breadth.min(SET_UP_BREADTH), ..self }
        } else if view.rules().has_knights() {
            // A round takes so long that too few futures would fit to tell anything, and a turn has more to search.
            Self { budget: self.budget + self.foresight, foresight: 0, ..self }
        } else {
            self
        }
    }
}

/// The work that takes as long in this game as `budget` does on the standard island.
pub(crate) fn scaled(budget: u32, view: View<'_>) -> u32 {
    // Each seat takes longer to judge on a larger board.
    let budget = if view.land().len() > STANDARD_HEXES { budget / 5 * 2 } else { budget };
    // With knights, more of the time goes on listing and playing moves, which is not counted.
    if view.rules().has_knights() { budget / 5 * 3 } else { budget }
}

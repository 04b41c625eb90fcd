//! How much searching is done. It is a count, never a time, so that every machine finds the same move.

/// How hard to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// How many steps of each kind are followed at first: a power of 2.
    pub breadth: usize,
    /// The work after which no more steps are followed, counted in seats weighed or surveyed.
    pub budget: u32,
}

impl Effort {
    /// The narrowest search.
    pub const LEAST: Self = Self { breadth: 1, budget: 4_000 };
    /// Enough to see most plans.
    pub const QUICK: Self = Self { breadth: 2, budget: 10_000 };
    /// All that a phone has time for.
    pub const FULL: Self = Self { breadth: 8, budget: 40_000 };
}

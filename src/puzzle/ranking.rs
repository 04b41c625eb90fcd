//! Telling a clear answer from a matter of taste.

use skerry_engine::Action;

/// More near-best answers than this would leave little to find.
const MOST_ANSWERS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ranked {
    pub action: Action,
    /// How far it trails the best, by its puzzle's measure.
    pub behind: i32,
    pub passes: bool,
}

/// A measure's weights, and how far it can be trusted.
pub struct Measure<const N: usize> {
    pub weights: [i32; N],
    /// A move that trails by no more than this passes.
    pub near: i32,
    /// Every other move must trail by at least this.
    pub clear: i32,
}

impl<const N: usize> Measure<N> {
    /// The moves, the best first, and those that tie as they came. `None` if the answer is not clear.
    pub fn rank(&self, moves: Vec<(Action, [i32; N])>) -> Option<Vec<Ranked>> {
        let worth = |facts: &[i32; N]| {
            facts.iter().zip(self.weights).map(|(fact, weight)| fact * weight).sum::<i32>()
        };
        let best = moves.iter().map(|(_, facts)| worth(facts)).max()?;
        let mut ranked = Vec::<Ranked>::new();
        for (action, facts) in moves {
            let behind = best - worth(&facts);
            ranked.insert(
                ranked.partition_point(|other| other.behind <= behind),
                Ranked { action, behind, passes: behind <= self.near },
            );
        }
        let answers = ranked.partition_point(|it| it.passes);
        (answers <= MOST_ANSWERS && ranked.get(answers)?.behind >= self.clear).then_some(ranked)
    }
}

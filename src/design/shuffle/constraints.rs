//! What can be asked of a shuffle.

use skerry_engine::Numbering;

use crate::grid::{Grid, Tiles};
use crate::number_rules::NumberRules;

/// What a shuffled board must be like. The default is what the rules ask (B12).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Constraints {
    /// Spiral or random numbers. Clay Crucible's are always random.
    pub numbering: Numbering,
    /// No 6 or 8 beside another.
    pub reds_apart: bool,
    /// No number beside its like.
    pub equals_apart: bool,
    /// No terrain beside its like, deserts aside.
    pub terrain_apart: bool,
    /// The main island's deserts lie nearest to its centre.
    pub desert_middle: bool,
    /// The most dots at one corner. Clay Crucible's tokens have none.
    pub max_dots: Option<u8>,
    /// Search on for the most balanced board that meets the rest.
    pub balanced: bool,
}

impl Default for Constraints {
    fn default() -> Self {
        Self {
            numbering: Numbering::Spiral,
            reds_apart: true,
            equals_apart: false,
            terrain_apart: false,
            desert_middle: false,
            max_dots: None,
            balanced: false,
        }
    }
}

/// The first constraint that could not be met along with those before it in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum Unmet {
    #[error("A locked hex keeps the desert from the middle.")]
    DesertMiddle,
    #[error("The spiral needs an island and tokens like those in the box. Try random numbers.")]
    Spiral,
    #[error("No board was found without three equal numbers at a corner.")]
    NoTriples,
    #[error("No board was found that keeps the red numbers apart.")]
    RedsApart,
    #[error("No board was found that keeps equal numbers apart.")]
    EqualsApart,
    #[error("No board was found with at most {0} dots at every corner.")]
    MaxDots(u8),
    #[error("No board was found that keeps hexes of one terrain apart.")]
    TerrainApart,
}

impl NumberRules {
    /// The constraints added one at a time, so that a failure can be laid at the door of one.
    pub(crate) fn ladder(constraints: Constraints, cards: bool) -> Vec<(Unmet, Self)> {
        let mut rules = Self { triples: cards, reds: constraints.reds_apart && !cards, ..Self::default() };
        let mut ladder = vec![(if cards { Unmet::NoTriples } else { Unmet::RedsApart }, rules)];
        if constraints.equals_apart {
            rules.equals = true;
            ladder.push((Unmet::EqualsApart, rules));
        }
        if let Some(cap) = constraints.max_dots.filter(|_| !cards) {
            ladder.push((Unmet::MaxDots(cap), Self { cap: Some(cap), ..rules }));
        }
        ladder
    }
}

/// How many of a hex's neighbours share its terrain.
pub(crate) fn like_neighbours(grid: &Grid, tiles: &Tiles, hex: usize) -> i32 {
    let own = tiles.terrain[hex];
    grid.rings[hex].iter().map(|&other| i32::from(own.produces() && tiles.terrain[other] == own)).sum()
}

//! What can be asked of a shuffle.

use skerry_engine::Numbering;
use skerry_engine::board::{dots, is_red};

use crate::grid::{Grid, Tiles};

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

/// Some constraints on numbers, in a form that is quick to test.
#[derive(Clone, Copy, Default)]
pub(crate) struct NumberRules {
    pub triples: bool,
    pub reds: bool,
    pub equals: bool,
    pub cap: Option<u8>,
}

impl NumberRules {
    /// What the rules ask of number cards' tokens (CC2), or of ordinary ones (B13).
    pub(crate) fn usual(cards: bool) -> Self {
        Self { triples: cards, reds: !cards, ..Self::default() }
    }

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

    /// How badly the sides and corners of one hex break the rules.
    pub(crate) fn faults(self, grid: &Grid, tiles: &Tiles, hex: usize) -> i32 {
        let (own, ring) = (tiles.numbers[hex], &grid.rings[hex]);
        let (is_lone_red, cap) = (self.reds && is_red(own), self.cap.unwrap_or(u8::MAX));
        let mut before = tiles.numbers[ring[5]];
        let mut faults = 0;
        for &neighbour in ring {
            let next = tiles.numbers[neighbour];
            let is_equal = (own == next) & (own > 0);
            faults += u8::from(is_lone_red & is_red(next))
                + u8::from(is_equal & (self.equals | (self.triples & (own == before))))
                + (dots(own) + dots(before) + dots(next)).saturating_sub(cap);
            before = next;
        }
        faults.into()
    }

    pub(crate) fn hold(self, grid: &Grid, tiles: &Tiles) -> bool {
        (0..grid.places.len()).all(|hex| self.faults(grid, tiles, hex) == 0)
    }
}

/// How many of a hex's neighbours share its terrain.
pub(crate) fn like_neighbours(grid: &Grid, tiles: &Tiles, hex: usize) -> i32 {
    let own = tiles.terrain[hex];
    grid.rings[hex].iter().map(|&other| i32::from(own.produces() && tiles.terrain[other] == own)).sum()
}

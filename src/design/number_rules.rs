//! Which numbers may lie side by side.

use skerry_engine::board::{dots, is_red};

use crate::grid::{Grid, Tiles};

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

//! Local search: swap two tiles, and mostly keep the swap if it does no harm.

use skerry_engine::board::dots;

use super::constraints::like_neighbours;
use super::{NumberRules, Shuffler};
use crate::balance::index;
use crate::grid::{Grid, Tiles};

/// The steps of one cooling. A swap that adds a fault is kept once in 30 at its start, and in 130 at its end.
const COOLING: u32 = 20_000;

#[derive(Clone, Copy, PartialEq)]
enum Layer {
    Terrain,
    Numbers,
}

impl Shuffler {
    /// Two unlocked hexes whose tiles may be swapped, and differ.
    fn pick(&mut self, layer: Layer) -> Option<(usize, usize)> {
        // Outer islands are left blank, so their numbers are not worth a step.
        let outer = if layer == Layer::Terrain || self.is_all_numbered { self.free[1].len() } else { 0 };
        let first = self.stream.below(self.free[0].len() + outer);
        let (island, first) = first.checked_sub(self.free[0].len()).map_or((0, first), |first| (1, first));
        let one = *self.free[island].get(first)?;
        let other = self.stream.pick(&self.free[island])?;
        let tiles = &self.tiles;
        let is_useful = match layer {
            _ if tiles.is_desert(one) != tiles.is_desert(other) => self.deserts_move,
            Layer::Terrain => tiles.terrain[one] != tiles.terrain[other],
            Layer::Numbers => tiles.numbers[one] != tiles.numbers[other],
        };
        is_useful.then_some((one, other))
    }

    /// Doing it twice undoes it.
    fn swap(&mut self, layer: Layer, (one, other): (usize, usize)) {
        match layer {
            _ if self.tiles.is_desert(one) != self.tiles.is_desert(other) => {
                self.tiles.swap_hexes(one, other)
            }
            Layer::Terrain => self.tiles.terrain.swap(one, other),
            Layer::Numbers => self.tiles.numbers.swap(one, other),
        }
    }

    pub(super) fn mend_numbers(&mut self, rules: NumberRules, steps: u32) -> bool {
        self.anneal(Layer::Numbers, steps, &|grid, tiles, hex| rules.faults(grid, tiles, hex))
    }

    /// A desert that moves takes a token along, so a fault in the numbers outweighs any gain.
    pub(super) fn mend_terrain(&mut self, rules: NumberRules, steps: u32) -> bool {
        self.anneal(Layer::Terrain, steps, &|grid, tiles, hex| {
            like_neighbours(grid, tiles, hex) + 20 * rules.faults(grid, tiles, hex)
        })
    }

    /// Simulated annealing, until no hex has `faults` or the steps are spent.
    fn anneal(&mut self, layer: Layer, steps: u32, faults: &dyn Fn(&Grid, &Tiles, usize) -> i32) -> bool {
        let at = |own: &Self, hex: usize| faults(&own.grid, &own.tiles, hex);
        let is_done = |own: &Self| (0..own.grid.places.len()).all(|hex| at(own, hex) == 0);
        if is_done(self) {
            return true;
        }
        for step in 0..steps {
            let Some((one, other)) = self.pick(layer) else { continue };
            // Swaps of very unlike numbers are seldom kept, so most go untried.
            let gap = dots(self.tiles.numbers[one]).abs_diff(dots(self.tiles.numbers[other]));
            if layer == Layer::Numbers && gap > 1 && step % 8 != 0 {
                continue;
            }
            let before = at(self, one) + at(self, other);
            self.swap(layer, (one, other));
            let after = at(self, one) + at(self, other);
            let odds = (30 + step % COOLING * 100 / COOLING) as usize;
            if !(before..after).all(|_| self.stream.below(odds) == 0) {
                self.swap(layer, (one, other));
            } else if before > 0 && after == 0 && is_done(self) {
                return true;
            }
        }
        false
    }

    /// Hill climbing on the balance index, by swaps that break no constraint.
    pub(super) fn polish(&mut self, rules: NumberRules, steps: u32) {
        let apart = self.constraints.terrain_apart && self.parts.terrain;
        let mut least = index(&self.grid, &self.tiles);
        let mut is_no_worse = |own: &Self| {
            let score = index(&own.grid, &own.tiles);
            least = least.min(score);
            score == least
        };
        for step in 0..steps {
            let layer = match step % 4 {
                0 if self.parts.harbours => {
                    let mut pick = || self.stream.pick(&self.free_harbours);
                    let Some((one, other)) = pick().zip(pick()) else { continue };
                    self.tiles.trades.swap(one, other);
                    if !is_no_worse(self) {
                        self.tiles.trades.swap(one, other);
                    }
                    continue;
                }
                1 if self.parts.numbers && !self.is_spiral() => Layer::Numbers,
                _ if self.parts.terrain => Layer::Terrain,
                _ => continue,
            };
            let Some(pair) = self.pick(layer).filter(|&(one, _)| self.grid.is_main[one]) else { continue };
            self.swap(layer, pair);
            let (grid, tiles) = (&self.grid, &self.tiles);
            let fits = |hex| {
                rules.faults(grid, tiles, hex) == 0 && !(apart && like_neighbours(grid, tiles, hex) > 0)
            };
            if !(fits(pair.0) && fits(pair.1) && is_no_worse(self)) {
                self.swap(layer, pair);
            }
        }
    }
}

//! Dealing tiles under constraints. Links depend on every draw and count here, so none of it may change.

mod constraints;
mod deal;
mod search;
mod spiral;

use skerry_engine::{Arrange, Numbering, Seed, Stream};

use crate::Design;
use crate::balance::index;
use crate::grid::{Grid, Tiles};
use crate::number_rules::NumberRules;
pub use constraints::{Constraints, Unmet};

/// Clear of the streams that the engine deals a board from.
const STREAM: u64 = 16;
/// The swaps tried for each constraint on numbers, for terrain, and for balance.
const NUMBER_STEPS: u32 = 400_000;
const TERRAIN_STEPS: u32 = 80_000;
const BALANCE_STEPS: u32 = 8_000;

/// Which tiles a shuffle moves. Constraints on the others are not looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parts {
    /// Without `numbers`, deserts stay where they are unless they are sent to the middle.
    pub terrain: bool,
    /// If the rules cannot use the tokens on the board, they are replaced from the box.
    pub numbers: bool,
    /// The trades move, and the places stay.
    pub harbours: bool,
}

#[allow(missing_docs, reason = "the names say it")]
impl Parts {
    pub const ALL: Self = Self { terrain: true, numbers: true, harbours: true };
    pub const TERRAIN: Self = Self { terrain: true, numbers: false, harbours: false };
    pub const NUMBERS: Self = Self { terrain: false, numbers: true, harbours: false };
    pub const HARBOURS: Self = Self { terrain: false, numbers: false, harbours: true };
}

struct Shuffler {
    grid: Grid,
    tiles: Tiles,
    stream: Stream,
    parts: Parts,
    constraints: Constraints,
    /// The unlocked hexes of the main island and of the outer ones. No tile crosses between the two.
    free: [Vec<usize>; 2],
    free_harbours: Vec<usize>,
    deserts_move: bool,
    /// Whether the land away from the start has numbers too, as in a scenario.
    is_all_numbered: bool,
}

/// Mends a board that the engine has just dealt. One that already meets the constraints stays as it is.
pub(crate) fn constrain(design: &mut Design, constraints: Constraints, seed: &str) -> Result<(), Unmet> {
    let mut shuffler = Shuffler::new(design, Parts::ALL, constraints, seed);
    // The engine has kept red numbers apart unasked.
    if !constraints.reds_apart && !shuffler.is_spiral() && !shuffler.grid.cards {
        shuffler.deal_numbers();
    }
    shuffler.arrange(true).map(|tiles| lay(&tiles, design))
}

/// Deals the board's own tiles again.
pub(crate) fn shuffle(
    design: &mut Design,
    parts: Parts,
    constraints: Constraints,
    seed: &str,
) -> Result<(), Unmet> {
    let mut shuffler = Shuffler::new(design, parts, constraints, seed);
    shuffler.deal();
    lay(&shuffler.arrange(false)?, design);
    let cards = design.has_crucible_tokens();
    let stack = design.chart.iter_mut().map(|chart| &mut chart.fog.numbers).find(|_| parts.numbers);
    if let Some(stack) = stack.filter(|stack| stack.iter().any(|&number| deal::is_dead(number, cards))) {
        *stack = deal::box_tokens(stack.len(), cards);
        stack.arrange();
    }
    Ok(())
}

fn lay(tiles: &Tiles, design: &mut Design) {
    let before = design.clone();
    tiles.write(&mut design.board);
    design.follow_the_robber(&before);
}

impl Shuffler {
    fn new(design: &Design, parts: Parts, mut constraints: Constraints, seed: &str) -> Self {
        let grid = Grid::new(design);
        let is_all_numbered = design.chart.is_some();
        if is_all_numbered {
            constraints.numbering = Numbering::Random;
        }
        // Land that divides a scenario's regions stays put (V13).
        let has_regions = design.chart().is_some_and(|chart| !chart.regions.is_empty());
        let divides = |at| has_regions && design.region_of(at).is_none();
        let is_free = |hex: usize| !design.locks.contains(&grid.places[hex]) && !divides(grid.places[hex]);
        let free = [true, false].map(|main| {
            (0..grid.places.len()).filter(|&hex| grid.is_main[hex] == main && is_free(hex)).collect()
        });
        let free_harbours = (0..grid.harbours.len())
            .filter(|&harbour| grid.harbours[harbour].is_none_or(|[hex, ..]| is_free(hex)))
            .collect();
        let (tiles, stream) = (Tiles::new(design), Seed::from_text(seed).stream(STREAM));
        let deserts_move = parts.terrain && parts.numbers;
        Self { grid, tiles, stream, parts, constraints, free, free_harbours, deserts_move, is_all_numbered }
    }

    fn is_spiral(&self) -> bool {
        self.parts.numbers && self.constraints.numbering == Numbering::Spiral && !self.grid.cards
    }

    /// Meets the constraints. `is_laid` says that the numbers lie in a spiral already, if one is wanted.
    fn arrange(mut self, mut is_laid: bool) -> Result<Tiles, Unmet> {
        let Self { parts, constraints, .. } = self;
        // A desert that goes to the middle displaces a token, so the numbers must then be checked too.
        let mut numbers_move = parts.numbers;
        if constraints.desert_middle && parts.terrain {
            let has_moved = self.centre_deserts()?;
            is_laid &= !has_moved;
            numbers_move |= has_moved;
            self.deserts_move = false;
        }
        let ladder =
            if numbers_move { NumberRules::ladder(constraints, self.grid.cards) } else { Vec::new() };
        let rules = ladder.last().map(|&(_, rules)| rules).unwrap_or_default();
        let mut starts = Vec::new();
        if self.is_spiral() {
            if is_laid && rules.hold(&self.grid, &self.tiles) {
                starts.push(self.tiles.clone());
            }
            match self.spirals(&ladder) {
                Ok(found) => starts.extend(found),
                // Locked tokens break the letter order anyway, so the rest may be mended by swaps.
                Err(_) if self.free[0].len() < self.grid.main.len() => {
                    self.tiles = self.spirals(&[])?.pop().ok_or(Unmet::Spiral)?;
                }
                Err(unmet) => return Err(unmet),
            }
        }
        if starts.is_empty() {
            for &(unmet, rules) in &ladder {
                self.mend_numbers(rules, NUMBER_STEPS).then_some(()).ok_or(unmet)?;
            }
            starts.push(self.tiles.clone());
        }
        self.deserts_move &= !self.is_spiral();

        let shares = starts.len() as u32;
        let mut best: Option<(i64, Tiles)> = None;
        for start in starts {
            self.tiles = start;
            if constraints.terrain_apart && parts.terrain && !self.mend_terrain(rules, TERRAIN_STEPS / shares)
            {
                continue;
            }
            if !constraints.balanced {
                return Ok(self.tiles);
            }
            self.polish(rules, BALANCE_STEPS / shares);
            let score = index(&self.grid, &self.tiles);
            if best.as_ref().is_none_or(|(least, _)| score < *least) {
                best = Some((score, self.tiles.clone()));
            }
        }
        best.map(|(_, tiles)| tiles).ok_or(Unmet::TerrainApart)
    }
}

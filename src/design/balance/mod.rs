//! How even a board is: a CIBI-style index, after the Catan Island Balance Index of Board Game Analysis.

mod corners;
mod measures;
mod sample;

use skerry_engine::board::Terrain;

use crate::Design;
use crate::grid::{Grid, Tiles, worth};
pub use corners::{CornerValue, Fairness, SeatStart};
pub use measures::Measure;
pub(crate) use measures::index;

/// The random boards that a design is ranked among.
const SAMPLE: usize = 500;

/// All that is shown of a board's balance.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Balance {
    /// The board is more balanced than this percentage of random boards of its frame and tiles.
    pub percentile: u8,
    /// All six, or four with Clay Crucible's tokens.
    pub parts: Vec<Part>,
    /// The main island's five resources, and its gold fields if it has any.
    pub yields: Vec<Yield>,
    /// Every corner of land.
    pub corners: Vec<CornerValue>,
    /// How evenly the seats would start.
    pub fairness: Fairness,
}

/// How a board does on one measure.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub struct Part {
    pub measure: Measure,
    /// The raw score: lower is more even.
    pub score: f32,
    /// The board does better than this percentage of random boards. Ties count half.
    pub percentile: u8,
}

/// What one terrain produces.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the names say it")]
pub struct Yield {
    pub terrain: Terrain,
    pub hexes: u32,
    pub dots: u32,
    /// The dots that it would have if all producing hexes were alike.
    pub even_share: f32,
}

impl Design {
    /// Scores the board as it stands, errors or not.
    pub fn balance(&self) -> Balance {
        let (grid, tiles) = (Grid::new(self), Tiles::new(self));
        let (own, others) = (measures::scores(&grid, &tiles), sample::sample(&grid, &tiles, SAMPLE));
        let rank = |score: &dyn Fn(&[i64; 6]) -> i64| {
            let own = score(&own);
            let halves: i64 = others.iter().map(|other| 1 + (score(other) - own).signum()).sum();
            // A sample cannot show that a board beats every other.
            (50 * halves / SAMPLE as i64).min(99) as u8
        };
        let part = |measure: Measure| Part {
            measure,
            score: own[measure as usize] as f32 / 1000.0,
            percentile: rank(&|scores| scores[measure as usize]),
        };
        let board = self.drawing();
        Balance {
            percentile: rank(&|scores| measures::index_of(&grid, scores)),
            parts: Measure::ALL.into_iter().filter(|measure| measure.applies(&grid)).map(part).collect(),
            yields: yields(&grid, &tiles),
            corners: board.as_ref().map(|board| corners::heat_map(board, grid.cards)).unwrap_or_default(),
            fairness: board
                .map(|board| corners::fairness(&board, self.start_corners(&board), &self.seats, grid.cards))
                .unwrap_or_default(),
        }
    }
}

fn yields(grid: &Grid, tiles: &Tiles) -> Vec<Yield> {
    let total = |wanted: &dyn Fn(Terrain) -> bool| {
        let hexes = grid.main.iter().filter(|&&hex| wanted(tiles.terrain[hex]));
        hexes.fold((0, 0), |(count, dots), &hex| {
            (count + 1, dots + u32::from(worth(tiles.numbers[hex], grid.cards)))
        })
    };
    let (all_hexes, all_dots): (u32, u32) = total(&Terrain::produces);
    let of = |terrain: Terrain| {
        let (hexes, dots) = total(&|other| other == terrain);
        let even_share = (all_dots * hexes) as f32 / all_hexes.max(1) as f32;
        let is_shown = terrain.resource().is_some() || (terrain == Terrain::Gold && hexes > 0);
        is_shown.then_some(Yield { terrain, hexes, dots, even_share })
    };
    Terrain::ALL.into_iter().filter_map(of).collect()
}

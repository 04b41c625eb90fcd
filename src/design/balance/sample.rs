//! Random boards to compare a design with: its own frame and its own tiles.

use skerry_engine::board::{Harbour, Terrain, is_red};
use skerry_engine::{Seed, Stream};

use super::measures::scores;
use crate::grid::{Grid, Tiles};
use crate::number_rules::NumberRules;

/// After this many deals the last one stands, since a design's tokens may have no legal deal.
const MOST_DEALS: u32 = 100;

/// The scores of `count` boards. They depend on which tiles there are, and not on where the design has them.
pub(super) fn sample(grid: &Grid, own: &Tiles, count: usize) -> Vec<[i64; 6]> {
    let (mut terrain, mut tokens, mut trades) = (Vec::new(), Vec::new(), Vec::new());
    for kind in Terrain::ALL {
        terrain.extend(grid.main.iter().map(|&hex| own.terrain[hex]).filter(|&other| other == kind));
    }
    // Red numbers first, so that a bad deal shows early.
    for number in [6, 8, 2, 3, 4, 5, 7, 9, 10, 11, 12] {
        tokens.extend(grid.main.iter().map(|&hex| own.numbers[hex]).filter(|&other| other == number));
    }
    for kind in Harbour::ALL {
        trades.extend(own.trades.iter().copied().filter(|&other| other == kind));
    }
    let mut tiles = Tiles { terrain: own.terrain.clone(), numbers: own.numbers.clone(), trades };
    let mut stream = Seed([0; 32]).stream(0);
    let mut places = Vec::new();
    let mut board = |_| {
        stream.shuffle(&mut terrain);
        stream.shuffle(&mut tiles.trades);
        grid.main.iter().zip(&terrain).for_each(|(&hex, &kind)| tiles.terrain[hex] = kind);
        places.clear();
        places.extend(grid.main.iter().copied().filter(|&hex| !tiles.is_desert(hex)));
        (1..=MOST_DEALS)
            .find(|&nth| deal(grid, &mut tiles, &tokens, &mut places, &mut stream, nth < MOST_DEALS));
        scores(grid, &tiles)
    };
    (0..count).map(&mut board).collect()
}

/// Lays the tokens at random. A strict deal stops at the first that breaks B13 or CC2.
fn deal(
    grid: &Grid,
    tiles: &mut Tiles,
    tokens: &[u8],
    places: &mut [usize],
    stream: &mut Stream,
    strict: bool,
) -> bool {
    let rules = NumberRules::usual(grid.cards);
    tiles.numbers.fill(0);
    tokens.iter().zip(0..places.len()).all(|(&token, nth)| {
        places.swap(nth, nth + stream.below(places.len() - nth));
        tiles.numbers[places[nth]] = token;
        !strict || !(grid.cards || is_red(token)) || rules.faults(grid, tiles, places[nth]) == 0
    })
}

#[cfg(test)]
mod tests {
    use skerry_engine::{Layout, Preset};

    use super::super::measures::index_of;
    use super::*;
    use crate::{Design, Recipe};

    #[test]
    fn random_boards_have_the_published_means_and_percentiles() {
        let design = Design::generate(Recipe::new("", Layout::Variable), Preset::Advanced.into(), 4).unwrap();
        let grid = Grid::new(&design);
        let boards = sample(&grid, &Tiles::new(&design), 50_000);
        let is_close = |measured: f64, expected: f64| {
            println!("{measured:.3} for {expected}");
            (measured / expected - 1.0).abs() < 0.03
        };
        for (measure, expected) in [1223.0, 29.4, 26.2, 7.3, 2425.0, 72.6].into_iter().enumerate() {
            let sum: i64 = boards.iter().map(|scores| scores[measure]).sum();
            assert!(is_close(sum as f64 / 1000.0 / 50_000.0, expected));
        }
        let mut indices: Vec<i64> = boards.iter().map(|scores| index_of(&grid, scores)).collect();
        indices.sort_unstable();
        for (percentile, expected) in [(1, 0.111), (5, 0.139), (50, 0.220), (95, 0.319)] {
            assert!(is_close(indices[500 * percentile] as f64 / 1e6, expected));
        }
    }
}

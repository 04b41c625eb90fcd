//! A board's land as flat arrays, for code that tries thousands of arrangements.

use skerry_engine::board::{BoardDraft, Harbour, Hex, Terrain, dots};

use crate::Design;

/// What no shuffle changes. Land hexes are numbered in reading order, and one more stands for all water.
pub(crate) struct Grid {
    pub places: Vec<Hex>,
    /// Each hex's neighbours, clockwise.
    pub rings: Vec<[usize; 6]>,
    pub is_main: Vec<bool>,
    /// The hexes of the main island, or in a scenario those of its start.
    pub main: Vec<usize>,
    /// A hex's `q`, `r` and `-q-r` from the main island's centre of mass, times that island's size.
    pub offsets: Vec<[i32; 3]>,
    /// For each harbour on a coast: its hex, then the other hex at each of its two corners.
    pub harbours: Vec<Option<[usize; 3]>>,
    /// Whether the tokens are Clay Crucible's.
    pub cards: bool,
}

/// What lies on a grid. The number 0 is no token.
#[derive(Clone)]
pub(crate) struct Tiles {
    pub terrain: Vec<Terrain>,
    pub numbers: Vec<u8>,
    pub trades: Vec<Harbour>,
}

/// What a token is worth. Clay Crucible's all count as 1.
pub(crate) fn worth(number: u8, cards: bool) -> u8 {
    if cards { number.min(1) } else { dots(number) }
}

impl Grid {
    pub(crate) fn new(design: &Design) -> Self {
        let places: Vec<Hex> = design.land().map(|hex| hex.at).collect();
        let water = places.len();
        let index = |at: Hex| places.binary_search(&at).unwrap_or(water);
        let rings: Vec<[usize; 6]> = places.iter().map(|at| at.neighbours().map(index)).collect();
        let is_main: Vec<bool> = design.land().map(|hex| design.is_start(hex)).chain([false]).collect();
        let main: Vec<usize> = (0..water).filter(|&hex| is_main[hex]).collect();
        let offset = |own: i16, axis: fn(Hex) -> i16| -> i32 {
            main.iter().map(|&hex| i32::from(own - axis(places[hex]))).sum()
        };
        let offsets = places.iter().map(|at| (offset(at.q, |hex| hex.q), offset(at.r, |hex| hex.r)));
        let harbours = design.board.harbours.iter().map(|harbour| {
            let [one, other] = harbour.at.hexes().map(index);
            let hex = Some(one.min(other)).filter(|_| (one == water) != (other == water))?;
            let way = places[hex].sides().iter().position(|&side| side == harbour.at)?;
            Some([hex, rings[hex][(way + 5) % 6], rings[hex][(way + 1) % 6]])
        });
        let (offsets, harbours) = (offsets.map(|(q, r)| [q, r, -q - r]).collect(), harbours.collect());
        Self { places, rings, is_main, main, offsets, harbours, cards: design.has_crucible_tokens() }
    }
}

impl Tiles {
    pub(crate) fn new(design: &Design) -> Self {
        Self {
            terrain: design.land().map(|hex| hex.terrain).chain([Terrain::Sea]).collect(),
            numbers: design.land().map(|hex| hex.number.unwrap_or(0)).chain([0]).collect(),
            trades: design.board.harbours.iter().map(|harbour| harbour.trade).collect(),
        }
    }

    pub(crate) fn is_desert(&self, hex: usize) -> bool {
        self.terrain[hex] == Terrain::Desert
    }

    /// Swaps terrain and number together.
    pub(crate) fn swap_hexes(&mut self, one: usize, other: usize) {
        self.terrain.swap(one, other);
        self.numbers.swap(one, other);
    }

    /// Lays the tiles on the board that they came from.
    pub(crate) fn write(&self, board: &mut BoardDraft) {
        let land = board.hexes.iter_mut().filter(|hex| hex.terrain != Terrain::Sea);
        for (hex, (&terrain, &number)) in land.zip(self.terrain.iter().zip(&self.numbers)) {
            (hex.terrain, hex.number) = (terrain, Some(number).filter(|&number| number > 0));
        }
        board.harbours.iter_mut().zip(&self.trades).for_each(|(harbour, &trade)| harbour.trade = trade);
    }
}

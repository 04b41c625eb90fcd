//! How a scenario's map is written down.

use crate::board::{Harbour, Hex, Terrain};

/// One scenario's map for one size of table.
pub(super) struct Sheet {
    /// The top row's first hex.
    pub first: Hex,
    /// A picture, in which a column is half a hex: `#` main island, `A` to `F` other regions, `:` dividing desert,
    /// `?` fog, `o` dealt freely, `~` sea, and `P` sea with the pirate.
    pub rows: &'static [&'static str],
    /// The printed land in reading order, with 0 for no number. It is also what a shuffle deals from.
    pub printed: &'static [(Terrain, u8)],
    /// Whether the main island is left out of `printed`, and dealt as the large island is (V12).
    pub deals_main: bool,
    /// What the fog hides, or what is dealt freely: how many of each of [`Terrain::ALL`], and the numbers.
    pub loose_terrain: [usize; 8],
    pub loose_numbers: &'static [u8],
    /// Where there are none, they are placed at random (V16).
    pub harbours: &'static str,
    pub trades: Trades,
    pub robber: Robber,
    /// Where the printed map starts the robber, if `robber` would put it elsewhere.
    pub printed_robber: Option<Hex>,
}

pub(super) enum Trades {
    /// In the order of the harbours.
    Printed(&'static [Harbour]),
    /// Shuffled even on the printed map.
    Loose(&'static [Harbour]),
}

/// Where the robber starts (V1 to V6).
pub(super) enum Robber {
    Twelve,
    Desert,
    At(Hex),
    Off,
}

impl Sheet {
    pub(super) const BLANK: Self = Self {
        first: Hex::new(0, 0),
        rows: &[],
        printed: &[],
        deals_main: false,
        loose_terrain: [0; 8],
        loose_numbers: &[],
        harbours: "",
        trades: Trades::Loose(&[]),
        robber: Robber::Off,
        printed_robber: None,
    };

    /// Every hex with its symbol, in reading order.
    pub(super) fn symbols(&self) -> Vec<(Hex, char)> {
        let indent = self.rows.first().map_or(0, |row| row.len() - row.trim_start().len()) as i16;
        let mut symbols = Vec::new();
        for (down, row) in (0..).zip(self.rows) {
            for (column, symbol) in (0..).zip(row.chars()).filter(|&(_, symbol)| symbol != ' ') {
                symbols.push((
                    Hex::new(self.first.q + (column - indent - down) / 2, self.first.r + down),
                    symbol,
                ));
            }
        }
        symbols
    }

    /// The hexes with one of these symbols, in reading order.
    pub(super) fn hexes(&self, wanted: &str) -> Vec<Hex> {
        self.symbols().into_iter().filter(|&(_, symbol)| wanted.contains(symbol)).map(|(at, _)| at).collect()
    }
}

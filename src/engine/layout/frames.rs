//! The four maps, and what the box holds for each.

use crate::board::{Harbour, Hex, Side, Terrain};

/// The shape of a map.
pub(super) struct Frame {
    /// Whether its main island is the one for five and six players.
    pub is_large: bool,
    /// Each row's `r`, the `q` of its first symbol, and its symbols: `#` main island, `o` outer island, `~` sea.
    rows: &'static [(i16, i16, &'static str)],
    /// Clockwise.
    harbours: &'static str,
}

const ISLAND: Frame = Frame {
    is_large: false,
    rows: &[(-2, 0, "###"), (-1, -1, "####"), (0, -2, "#####"), (1, -2, "####"), (2, -2, "###")],
    harbours: "0,-2:NW 1,-2:NE 2,-1:NE 2,0:E 1,1:SE -1,2:SE -2,2:SW -2,1:W -1,-1:W",
};

const LARGE_ISLAND: Frame = Frame {
    is_large: true,
    rows: &[
        (-3, 0, "###"),
        (-2, -1, "####"),
        (-1, -2, "#####"),
        (0, -3, "######"),
        (1, -3, "#####"),
        (2, -3, "####"),
        (3, -3, "###"),
    ],
    harbours: "0,-3:NW 1,-3:NE 2,-2:NE 2,0:E 1,1:SE -1,3:E -2,3:SE -3,3:SW -3,2:W -3,0:SW -2,-1:W",
};

const GREATER_IV: Frame = Frame {
    is_large: false,
    rows: &[
        (-4, -2, "oo~oo~ooo"),
        (-3, -2, "o~~~~~oo"),
        (-2, -3, "o~~###~~o"),
        (-1, -3, "~~####~~"),
        (0, -4, "o~#####~o"),
        (1, -4, "o~####~~"),
        (2, -5, "oo~###~~o"),
    ],
    harbours: "1,-2:NW 2,-2:NE 2,-1:E 1,1:E 0,2:SE -1,2:SW -2,1:SW -2,0:W -1,-1:NW",
};

const GREATER_VI: Frame = Frame {
    is_large: true,
    rows: &[
        (-3, -3, "oo~###~ooo"),
        (-2, -3, "o~####~oo"),
        (-1, -4, "o~#####~~o"),
        (0, -4, "~######~o"),
        (1, -5, "o~#####~oo"),
        (2, -5, "o~####~~o"),
        (3, -6, "oo~###~~oo"),
    ],
    harbours: "0,-3:NW 2,-3:NE 2,-1:NE 2,0:E 1,1:SE 0,2:SE -1,3:SW -3,3:SW -3,1:W -3,0:NW -1,-2:W",
};

/// So many of each terrain, in the order of [`Terrain::ALL`].
pub(super) fn pool(counts: &[usize]) -> Vec<Terrain> {
    Terrain::ALL
        .into_iter()
        .zip(counts)
        .flat_map(|(terrain, &count)| std::iter::repeat_n(terrain, count))
        .collect()
}

impl Frame {
    pub(super) fn of(is_greater: bool, is_large: bool) -> &'static Self {
        match (is_greater, is_large) {
            (false, false) => &ISLAND,
            (false, true) => &LARGE_ISLAND,
            (true, false) => &GREATER_IV,
            (true, true) => &GREATER_VI,
        }
    }

    /// The hexes marked `symbol`, in reading order.
    pub(super) fn hexes(&self, symbol: char) -> Vec<Hex> {
        let marked = |&(r, first_q, symbols): &(i16, i16, &'static str)| {
            (first_q..)
                .zip(symbols.chars())
                .filter(move |&(_, mark)| mark == symbol)
                .map(move |(q, _)| Hex::new(q, r))
        };
        self.rows.iter().flat_map(marked).collect()
    }

    pub(super) fn harbour_sides(&self) -> impl Iterator<Item = Side> {
        self.harbours.split(' ').filter_map(|side| side.parse().ok())
    }

    /// The trades as printed on the island of this size (B9, F7).
    pub(super) fn harbour_trades(&self) -> &'static [Harbour] {
        use Harbour::{Any, Brick, Ore, Wheat, Wood, Wool};
        if self.is_large {
            &[Any, Wool, Any, Any, Brick, Wool, Wood, Any, Wheat, Any, Ore]
        } else {
            &[Any, Wheat, Ore, Any, Wool, Any, Any, Brick, Wood]
        }
    }

    /// B3, F1
    pub(super) fn main_terrain(&self) -> Vec<Terrain> {
        pool(&if self.is_large { [6, 5, 6, 6, 5, 2] } else { [4, 3, 4, 4, 3, 1] })
    }

    /// G3
    pub(super) fn outer_terrain(&self) -> Vec<Terrain> {
        pool(&if self.is_large { [4, 4, 4, 4, 4, 0] } else { [4, 3, 4, 4, 3, 0] })
    }

    /// In letter order (B12, F2).
    pub(super) fn tokens(&self) -> &'static [u8] {
        if self.is_large {
            &[2, 5, 4, 6, 3, 9, 8, 11, 11, 10, 6, 3, 8, 4, 8, 10, 11, 12, 10, 5, 4, 9, 5, 9, 12, 3, 2, 6]
        } else {
            &[5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11]
        }
    }
}

//! New World (V23).

use super::sheet::{Robber, Sheet, Trades};
use crate::board::Harbour::{Any, Brick, Ore, Wheat, Wood, Wool};
use crate::board::Hex;

#[rustfmt::skip]
pub(super) const SMALL: Sheet = Sheet {
    first: Hex::new(-1, -3),
    rows: &[
        "  o o o o o",
        " o o o o o o",
        "o o o o o o o",
        " o o o o o o",
        "o o o o o o o",
        " o o o o o o",
        "  o o o o o",
    ],
    loose_terrain: [5, 4, 5, 5, 4, 0, 19, 0],
    loose_numbers: &[2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 8, 8, 9, 9, 9, 10, 10, 10, 11, 11, 12],
    trades: Trades::Loose(&[Any, Any, Any, Any, Any, Wood, Brick, Wool, Wheat, Ore]),
    robber: Robber::Off,
    ..Sheet::BLANK
};

#[rustfmt::skip]
pub(super) const LARGE: Sheet = Sheet {
    first: Hex::new(-2, -3),
    rows: &[
        "  o o o o o o o o",
        " o o o o o o o o o",
        "o o o o o o o o o o",
        " o o o o o o o o o",
        "o o o o o o o o o o",
        " o o o o o o o o o",
        "  o o o o o o o o",
    ],
    loose_terrain: [7, 7, 7, 7, 7, 3, 21, 4],
    loose_numbers: &[
        2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 8, 8, 8, 8, 8, 9, 9, 9, 9, 9, 10, 10, 10,
        10, 11, 11, 11, 11, 12, 12, 12,
    ],
    trades: Trades::Loose(&[Any, Any, Any, Any, Any, Wood, Brick, Wool, Wool, Wheat, Ore]),
    robber: Robber::Off,
    ..Sheet::BLANK
};

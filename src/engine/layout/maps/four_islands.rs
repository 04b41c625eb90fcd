//! The Four Islands, and the Six (V20).

use super::sheet::{Robber, Sheet, Trades};
use crate::board::Harbour::{Any, Brick, Ore, Wheat, Wood, Wool};
use crate::board::Hex;
use crate::board::Terrain::{Fields, Forest, Hills, Mountains, Pasture};

#[rustfmt::skip]
pub(super) const THREE: Sheet = Sheet {
    first: Hex::new(0, -3),
    rows: &[
        "  ~ ~ A A",
        " B B ~ A A",
        "B B ~ A A ~",
        " ~ ~ P ~ ~",
        "C C C ~ D D",
        " C C ~ D D",
        "  C ~ ~ ~",
    ],
    printed: &[
        (Fields, 4), (Pasture, 3), (Mountains, 4), (Forest, 9), (Fields, 9), (Hills, 5), (Pasture, 6),
        (Mountains, 10), (Forest, 8), (Hills, 11), (Fields, 11), (Mountains, 8), (Forest, 3), (Hills, 10),
        (Hills, 6), (Forest, 5), (Pasture, 9), (Mountains, 2), (Fields, 5), (Pasture, 12),
    ],
    harbours: "0,-2:SE 3,-2:NE -2,-1:NW 2,-1:SW -3,1:SW -3,1:NE 2,1:SE -2,2:SE 0,2:NW",
    trades: Trades::Printed(&[Ore, Any, Any, Brick, Any, Wood, Wheat, Wool, Any]),
    robber: Robber::Twelve,
    ..Sheet::BLANK
};

#[rustfmt::skip]
pub(super) const FOUR: Sheet = Sheet {
    first: Hex::new(0, -3),
    rows: &[
        "  A ~ B B",
        " A ~ B B B",
        "A A ~ B B ~",
        " ~ ~ B ~ ~",
        "C C ~ ~ D D",
        " C C C ~ D",
        "  C C ~ D",
    ],
    printed: &[
        (Pasture, 8), (Forest, 9), (Forest, 11), (Hills, 10), (Mountains, 3), (Fields, 12), (Pasture, 5),
        (Fields, 5), (Forest, 3), (Hills, 5), (Mountains, 10), (Forest, 6), (Hills, 4), (Pasture, 9),
        (Forest, 9), (Pasture, 11), (Fields, 6), (Mountains, 4), (Hills, 2), (Mountains, 8),
        (Pasture, 10), (Fields, 11), (Fields, 4),
    ],
    harbours: "-1,-2:W 3,-2:SE -2,-1:SE 0,0:NW -3,1:SW 2,1:SE 2,1:NW -2,2:NE -3,3:W",
    trades: Trades::Printed(&[Wheat, Wood, Any, Any, Brick, Any, Ore, Any, Wool]),
    robber: Robber::Twelve,
    ..Sheet::BLANK
};

#[rustfmt::skip]
pub(super) const LARGE: Sheet = Sheet {
    first: Hex::new(-2, -3),
    rows: &[
        "  A A ~ B ~ C C",
        " A A ~ B B ~ C C",
        "A A ~ B B ~ ~ C ~",
        " ~ ~ ~ ~ ~ ~ ~ ~",
        "~ D ~ ~ E E ~ F F",
        " D D ~ E E ~ F F",
        "  D D ~ E ~ F F",
    ],
    printed: &[
        (Pasture, 12), (Mountains, 4), (Forest, 6), (Mountains, 9), (Pasture, 6), (Forest, 8),
        (Mountains, 10), (Mountains, 11), (Hills, 10), (Fields, 3), (Hills, 10), (Hills, 11), (Fields, 9),
        (Pasture, 3), (Forest, 4), (Forest, 4), (Hills, 4), (Pasture, 8), (Forest, 10), (Forest, 5),
        (Fields, 6), (Forest, 9), (Fields, 12), (Fields, 5), (Mountains, 3), (Hills, 8), (Pasture, 9),
        (Pasture, 5), (Mountains, 6), (Pasture, 2), (Hills, 5), (Fields, 2),
    ],
    harbours: "-1,-3:NW 1,-3:NE 4,-3:NE -2,-2:SE 3,-2:SW -3,-1:SW -5,2:W -2,2:SW 2,2:E -4,3:NE 0,3:SW",
    trades: Trades::Loose(&[Any, Any, Any, Any, Any, Wood, Brick, Wool, Wool, Wheat, Ore]),
    robber: Robber::Twelve,
    printed_robber: Some(Hex::new(-2, 3)),
    ..Sheet::BLANK
};

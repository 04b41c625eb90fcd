//! The Fog Islands (V21).

use super::sheet::{Robber, Sheet, Trades};
use crate::board::Harbour::{Any, Brick, Ore, Wheat, Wood, Wool};
use crate::board::Hex;
use crate::board::Terrain::{Desert, Fields, Forest, Gold, Hills, Mountains, Pasture};

#[rustfmt::skip]
pub(super) const THREE: Sheet = Sheet {
    first: Hex::new(-1, -3),
    rows: &[
        "  ? ? ~ A A",
        " ? ? ? ~ A A",
        "~ ~ ~ ? ~ A A",
        " B B ~ ? ~ A",
        "~ B B ~ ? ~ ~",
        " ~ B B ~ ? ?",
        "  ~ B ~ ? ?",
    ],
    printed: &[
        (Hills, 6), (Forest, 11), (Forest, 5), (Fields, 3), (Pasture, 8), (Pasture, 9), (Forest, 6),
        (Pasture, 5), (Mountains, 4), (Hills, 11), (Forest, 9), (Mountains, 8), (Fields, 10),
        (Pasture, 12),
    ],
    loose_terrain: [1, 2, 1, 2, 2, 0, 2, 2],
    loose_numbers: &[3, 3, 4, 5, 6, 8, 9, 10, 11, 12],
    harbours: "2,-3:NE 3,-3:E 3,-1:NE -3,0:SW 2,0:E -3,1:SW -2,2:SE -3,3:W",
    trades: Trades::Printed(&[Any, Wool, Wheat, Ore, Any, Wood, Brick, Any]),
    robber: Robber::Twelve,
    ..Sheet::BLANK
};

#[rustfmt::skip]
pub(super) const FOUR: Sheet = Sheet {
    first: Hex::new(-1, -3),
    rows: &[
        "  ? ~ A A A",
        " ? ? ~ A A A",
        "~ ~ ? ~ ~ A A",
        " B ~ ? ? ~ A",
        "B B ~ ? ? ~ A",
        " B B ~ ? ? ~",
        "  B B ~ ? ?",
    ],
    printed: &[
        (Hills, 4), (Fields, 10), (Mountains, 3), (Pasture, 9), (Forest, 6), (Hills, 12), (Pasture, 10),
        (Mountains, 8), (Mountains, 3), (Fields, 11), (Fields, 6), (Forest, 4), (Forest, 5), (Hills, 9),
        (Pasture, 8), (Pasture, 2), (Forest, 5),
    ],
    loose_terrain: [1, 2, 1, 2, 2, 0, 2, 2],
    loose_numbers: &[3, 4, 5, 6, 8, 9, 10, 11, 11, 12],
    harbours: "1,-3:NE 3,-3:NW 3,-3:E 3,-1:NE -3,0:W -4,1:SW 2,1:NE -4,3:W -4,3:SE",
    trades: Trades::Printed(&[Wool, Wheat, Any, Brick, Wood, Ore, Any, Any, Any]),
    robber: Robber::Twelve,
    ..Sheet::BLANK
};

#[rustfmt::skip]
pub(super) const LARGE: Sheet = Sheet {
    first: Hex::new(-2, -3),
    rows: &[
        "  # # # # # # # #",
        " ~ # # # # # # # ~",
        "? ~ # # # # # # ~ ?",
        " ? ~ ~ # # # ~ P ?",
        "? ? ? ~ ~ ~ ~ ? ? ?",
        " ? ? ? ? ? ? ? ? ?",
        "  A ? ? ? ? ? ? B",
    ],
    printed: &[
        (Hills, 5), (Pasture, 6), (Mountains, 3), (Desert, 0), (Hills, 11), (Hills, 8), (Mountains, 11),
        (Fields, 6), (Fields, 2), (Pasture, 4), (Mountains, 6), (Mountains, 10), (Pasture, 9),
        (Hills, 12), (Forest, 4), (Forest, 8), (Fields, 9), (Hills, 3), (Mountains, 12), (Fields, 10),
        (Forest, 3), (Forest, 5), (Fields, 11), (Pasture, 8), (Gold, 4), (Gold, 10),
    ],
    loose_terrain: [3, 2, 3, 2, 2, 0, 12, 1],
    loose_numbers: &[2, 2, 3, 4, 5, 5, 6, 8, 9, 9, 10, 11, 12],
    harbours: "-2,-3:NE 0,-3:NW 2,-3:NE 5,-3:NW -2,-2:W 4,-2:E -1,-1:SW 2,-1:SE 0,0:SE",
    trades: Trades::Loose(&[Any, Any, Any, Any, Wood, Brick, Wool, Wheat, Ore]),
    robber: Robber::Desert,
    ..Sheet::BLANK
};

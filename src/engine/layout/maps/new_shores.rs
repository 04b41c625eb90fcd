//! Heading for New Shores (V19).

use super::sheet::{Robber, Sheet, Trades};
use crate::board::Harbour::{Any, Brick, Ore, Wheat, Wood, Wool};
use crate::board::Hex;
use crate::board::Terrain::{Desert, Fields, Forest, Gold, Hills, Mountains, Pasture};

#[rustfmt::skip]
pub(super) const THREE: Sheet = Sheet {
    first: Hex::new(0, -3),
    rows: &[
        "  A A ~ ~",
        " ~ ~ ~ B B",
        "~ # # ~ B ~",
        " # # # ~ B",
        "# # # # ~ ~",
        " # # # ~ C",
        "  # # ~ C",
    ],
    printed: &[
        (Hills, 12), (Gold, 5), (Pasture, 4), (Mountains, 9), (Fields, 4), (Pasture, 6), (Fields, 3),
        (Pasture, 2), (Mountains, 5), (Forest, 10), (Gold, 4), (Hills, 8), (Pasture, 10), (Pasture, 9),
        (Forest, 8), (Fields, 11), (Mountains, 3), (Hills, 11), (Mountains, 8), (Fields, 6), (Forest, 5),
        (Hills, 10),
    ],
    harbours: "-1,-1:W 0,-1:E -3,1:SW -3,1:NW 0,1:NE -3,3:W -2,3:SW -2,3:E",
    trades: Trades::Printed(&[Wheat, Any, Any, Ore, Wool, Brick, Wood, Any]),
    robber: Robber::Twelve,
    ..Sheet::BLANK
};

#[rustfmt::skip]
pub(super) const FOUR: Sheet = Sheet {
    first: Hex::new(1, -4),
    rows: &[
        "  A A ~ B ~",
        " ~ ~ ~ ~ B B",
        "~ # # # ~ B ~",
        " # # # # ~ B",
        "# # # # # ~ ~",
        " # # # # ~ C",
        "  # # # ~ C",
    ],
    printed: &[
        (Mountains, 8), (Pasture, 11), (Gold, 4), (Hills, 5), (Mountains, 2), (Pasture, 5), (Forest, 6),
        (Mountains, 4), (Forest, 9), (Fields, 12), (Hills, 11), (Fields, 3), (Pasture, 9), (Gold, 10),
        (Hills, 6), (Forest, 10), (Desert, 0), (Fields, 11), (Forest, 5), (Mountains, 3), (Pasture, 4),
        (Hills, 9), (Pasture, 8), (Hills, 3), (Fields, 8), (Forest, 2), (Mountains, 10), (Fields, 6),
    ],
    harbours: "0,-2:NW 1,-2:NE -1,-1:W 2,-1:NE 2,0:E -2,1:W 1,1:SE -2,2:SW -1,2:SE",
    trades: Trades::Loose(&[Any, Any, Any, Any, Wood, Brick, Wool, Wheat, Ore]),
    robber: Robber::Desert,
    ..Sheet::BLANK
};

#[rustfmt::skip]
pub(super) const LARGE: Sheet = Sheet {
    first: Hex::new(-2, -3),
    rows: &[
        "  A ~ # # # ~ B",
        " A ~ # # # # ~ ~",
        "A ~ # # # # # ~ C",
        " ~ # # # # # # ~",
        "D ~ # # # # # ~ E",
        " D ~ # # # # ~ ~",
        "  D ~ # # # ~ F",
    ],
    printed: &[
        (Gold, 9), (Mountains, 6), (Mountains, 11), (Pasture, 8), (Hills, 12), (Hills, 4), (Fields, 3),
        (Forest, 2), (Gold, 5), (Gold, 10),
    ],
    harbours: "1,-3:NE -1,-2:NW 2,-2:NE -2,-1:W 2,-1:E -3,0:SW 2,0:SE -3,2:SW 0,2:E -2,3:SW -1,3:SE",
    trades: Trades::Loose(&[Any, Any, Any, Any, Any, Wood, Brick, Wool, Wool, Wheat, Ore]),
    robber: Robber::Desert,
    printed_robber: Some(Hex::new(4, -1)),
    deals_main: true,
    ..Sheet::BLANK
};

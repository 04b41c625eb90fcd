//! Through the Desert (V22).

use super::sheet::{Robber, Sheet, Trades};
use crate::board::Harbour::{Any, Brick, Ore, Wheat, Wood, Wool};
use crate::board::Hex;
use crate::board::Terrain::{Desert, Fields, Forest, Gold, Hills, Mountains, Pasture};

#[rustfmt::skip]
pub(super) const THREE: Sheet = Sheet {
    first: Hex::new(0, -3),
    rows: &[
        "  A : ~ B",
        " A : # ~ B",
        "A : # # ~ ~",
        " ~ # # ~ C",
        "# # # # ~ ~",
        " # # # ~ D",
        "  # # ~ D",
    ],
    printed: &[
        (Gold, 4), (Desert, 0), (Mountains, 8), (Forest, 3), (Desert, 0), (Forest, 4), (Pasture, 11),
        (Fields, 6), (Desert, 0), (Hills, 5), (Pasture, 6), (Mountains, 3), (Forest, 10), (Gold, 5),
        (Forest, 11), (Hills, 6), (Fields, 2), (Hills, 9), (Mountains, 10), (Fields, 9), (Forest, 8),
        (Fields, 9), (Pasture, 8), (Pasture, 4), (Mountains, 5),
    ],
    harbours: "1,-2:NE -3,1:SW -2,1:NW 0,1:SE 0,1:NE -3,3:SE -3,3:W -2,3:E",
    trades: Trades::Printed(&[Wood, Wool, Wheat, Any, Any, Brick, Ore, Any]),
    robber: Robber::At(Hex::new(0, -2)),
    ..Sheet::BLANK
};

#[rustfmt::skip]
pub(super) const FOUR: Sheet = Sheet {
    first: Hex::new(-1, -3),
    rows: &[
        "  A : # ~ B",
        " A : # # ~ B",
        "A : # # # ~ B",
        " ~ # # # ~ ~",
        "# # # # ~ C C",
        " # # # ~ ~ ~",
        "  ~ # ~ D D",
    ],
    printed: &[
        (Gold, 10), (Desert, 0), (Forest, 5), (Mountains, 9), (Mountains, 11), (Desert, 0), (Hills, 3),
        (Pasture, 6), (Fields, 4), (Fields, 8), (Desert, 0), (Mountains, 8), (Fields, 10), (Forest, 4),
        (Hills, 2), (Forest, 10), (Hills, 11), (Pasture, 9), (Hills, 12), (Hills, 6), (Fields, 5),
        (Forest, 8), (Gold, 5), (Pasture, 3), (Pasture, 3), (Pasture, 11), (Mountains, 4), (Forest, 9),
        (Mountains, 6), (Fields, 12),
    ],
    harbours: "1,-3:E 1,-1:SE 1,-1:NE -2,0:W -1,1:SE -4,2:W -4,2:SE -3,3:SW -3,3:E",
    trades: Trades::Printed(&[Brick, Any, Any, Wool, Any, Wheat, Ore, Any, Wood]),
    robber: Robber::At(Hex::new(-1, -2)),
    ..Sheet::BLANK
};

#[rustfmt::skip]
pub(super) const LARGE: Sheet = Sheet {
    first: Hex::new(-2, -3),
    rows: &[
        "  A A A ~ B B B B",
        " A A : : : : : ~ ~",
        "~ ~ ~ # # # # ~ ~ C",
        " # # # # # # # ~ ~",
        "# # # # # # # ~ ~ D",
        " # # ~ ~ ~ ~ ~ D D",
        "  # ~ E E ~ F P D",
    ],
    printed: &[
        (Gold, 4), (Mountains, 6), (Hills, 11), (Forest, 12), (Fields, 5), (Mountains, 3), (Hills, 6),
        (Forest, 5), (Pasture, 2), (Desert, 0), (Desert, 0), (Desert, 0), (Desert, 0), (Desert, 0),
        (Fields, 2), (Forest, 8), (Pasture, 9), (Forest, 10), (Gold, 10), (Mountains, 4), (Forest, 5),
        (Fields, 10), (Hills, 5), (Pasture, 10), (Forest, 4), (Hills, 8), (Pasture, 12), (Fields, 3),
        (Hills, 12), (Mountains, 6), (Hills, 11), (Mountains, 3), (Fields, 9), (Mountains, 8), (Hills, 9),
        (Mountains, 11), (Pasture, 11), (Forest, 3), (Pasture, 6), (Pasture, 8), (Fields, 2), (Gold, 4),
        (Fields, 9),
    ],
    harbours: "2,-1:E -4,0:NW -2,0:NW 2,0:SE -3,1:SE -1,1:SW 1,1:SW -5,2:W -4,2:SE -5,3:SW",
    trades: Trades::Loose(&[Any, Any, Any, Any, Wood, Brick, Wool, Wool, Wheat, Ore]),
    robber: Robber::At(Hex::new(1, -2)),
    ..Sheet::BLANK
};

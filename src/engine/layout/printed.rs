//! The printed first-game boards (B8 to B10, F7, F8).

use super::frames::Frame;
use crate::board::{BoardDraft, HarbourDraft, HexDraft, PrintedDraft, Terrain};
use crate::seat::Seat;
use Terrain::{Desert, Fields, Forest, Hills, Mountains, Pasture};

#[rustfmt::skip]
const HEXES: &[(Terrain, u8)] = &[
    (Mountains, 10), (Pasture, 2), (Forest, 9),
    (Fields, 12), (Hills, 6), (Pasture, 4), (Hills, 10),
    (Fields, 9), (Forest, 11), (Desert, 0), (Forest, 3), (Mountains, 8),
    (Forest, 8), (Mountains, 3), (Fields, 4), (Pasture, 5),
    (Hills, 5), (Fields, 6), (Pasture, 11),
];

#[rustfmt::skip]
const LARGE_HEXES: &[(Terrain, u8)] = &[
    (Hills, 10), (Pasture, 6), (Desert, 0),
    (Hills, 6), (Fields, 2), (Mountains, 9), (Hills, 11),
    (Forest, 3), (Mountains, 11), (Forest, 5), (Fields, 10), (Pasture, 4),
    (Desert, 0), (Pasture, 5), (Fields, 4), (Mountains, 6), (Pasture, 3), (Fields, 8),
    (Forest, 12), (Mountains, 10), (Pasture, 2), (Hills, 4), (Forest, 11),
    (Forest, 8), (Fields, 3), (Forest, 9), (Fields, 5),
    (Hills, 9), (Pasture, 12), (Mountains, 8),
];

/// For each colour in order: a settlement and its road, then the starred settlement and its road.
type Pieces = &'static [[(&'static str, &'static str); 2]];

const PIECES: Pieces = &[
    [("0,-1:N", "0,-1:NE"), ("-2,1:N", "-2,1:NE")],
    [("0,2:N", "0,1:E"), ("-2,2:N", "-2,2:NE")],
    [("1,1:N", "1,0:E"), ("-1,0:N", "-1,-1:SE")],
    [("2,-2:S", "1,-1:NE"), ("-1,2:N", "-1,2:NE")],
];

const LARGE_PIECES: Pieces = &[
    [("-2,-1:N", "-2,-1:NE"), ("-2,1:N", "-2,0:SE")],
    [("2,0:S", "1,1:NE"), ("0,1:N", "0,0:E")],
    [("2,-1:N", "2,-2:SE"), ("0,0:N", "0,-1:E")],
    [("-3,2:S", "-3,2:SE"), ("-1,1:N", "-1,0:SE")],
    [("0,-3:NE", "0,-3:E"), ("-1,0:N", "-1,-1:E")],
    [("0,2:S", "-1,3:NE"), ("-1,2:N", "-1,2:NE")],
];

pub(super) fn board(frame: &Frame) -> BoardDraft {
    let (hexes, pieces) = if frame.is_large { (LARGE_HEXES, LARGE_PIECES) } else { (HEXES, PIECES) };
    let printed = |seat: Seat, (settlement, road): (&str, &str), starred: bool| {
        Some(PrintedDraft { seat, settlement: settlement.parse().ok()?, road: road.parse().ok()?, starred })
    };
    BoardDraft {
        hexes: (frame.hexes('#').into_iter().zip(hexes))
            .map(|(at, &(terrain, number))| HexDraft {
                at,
                terrain,
                number: terrain.produces().then_some(number),
                outer: false,
            })
            .collect(),
        harbours: frame
            .harbour_sides()
            .zip(frame.harbour_trades())
            .map(|(at, &trade)| HarbourDraft { at, trade })
            .collect(),
        pieces: (Seat::ALL.into_iter().zip(pieces))
            .flat_map(|(seat, &[plain, starred])| [printed(seat, plain, false), printed(seat, starred, true)])
            .flatten()
            .collect(),
    }
}

//! A board as a file or a designer gives it: not yet checked.

use serde::{Deserialize, Serialize};

use super::{Corner, Harbour, Hex, Side, Terrain};
use crate::Seat;

/// The `board` of a record. [`Board::new`](super::Board::new) checks it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoardDraft {
    /// The hexes of play. Whatever is not listed is the frame.
    pub hexes: Vec<HexDraft>,
    /// The harbours.
    #[serde(default, alias = "harbors", alias = "ports")]
    pub harbours: Vec<HarbourDraft>,
    /// Printed starting pieces, which take the place of the set-up phase (B11).
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pieces: Vec<PrintedDraft>,
}

impl BoardDraft {
    /// Pieces are printed for fixed colours (B10, B68). A seat of another colour takes over a set that nobody has.
    pub fn repaint_for(&mut self, seats: &[Seat]) {
        let pieces = &mut self.pieces;
        let printed: Vec<Seat> =
            Seat::ALL.into_iter().filter(|&seat| pieces.iter().any(|piece| piece.seat == seat)).collect();
        let spare = printed.iter().filter(|seat| !seats.contains(seat));
        for (&old, &new) in spare.zip(seats.iter().filter(|seat| !printed.contains(seat))) {
            pieces.iter_mut().filter(|piece| piece.seat == old).for_each(|piece| piece.seat = new);
        }
    }
}

/// One hex of a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HexDraft {
    /// Where it lies.
    pub at: Hex,
    /// What covers it.
    pub terrain: Terrain,
    /// Its number token.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<u8>,
    /// Whether it belongs to a small island of Greater Catan.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub outer: bool,
}

/// One harbour of a draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HarbourDraft {
    /// The side of coast whose two corners it serves.
    pub at: Side,
    /// What it trades.
    pub trade: Harbour,
}

/// A printed settlement and its road.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PrintedDraft {
    /// Whose they are.
    pub seat: Seat,
    /// Where the settlement stands.
    pub settlement: Corner,
    /// Where the road lies.
    pub road: Side,
    /// Whether this is the suggested first harvest.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub starred: bool,
}

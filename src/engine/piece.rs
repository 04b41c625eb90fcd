//! The wooden pieces.

use crate::board::{CornerId, SideId};
use crate::cards::Hand;
use crate::words::words;

words! {
    /// A kind of piece.
    Piece, "a piece" {
        Road = "road",
        Ship = "ship",
        Settlement = "settlement",
        City = "city",
    }
}

/// One value for each kind of piece.
pub(crate) type ByPiece<T> = enum_map::EnumMap<Piece, T>;

impl Piece {
    /// What it costs to build (B33 to B36, S1).
    pub const fn cost(self) -> Hand {
        Hand::new(match self {
            Self::Road => [1, 1, 0, 0, 0],
            Self::Ship => [1, 0, 1, 0, 0],
            Self::Settlement => [1, 1, 1, 1, 0],
            Self::City => [0, 0, 0, 2, 3],
        })
    }
}

/// A piece at a place on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Placed {
    Road(SideId),
    Ship(SideId),
    Settlement(CornerId),
    City(CornerId),
}

impl Placed {
    /// A ship if `piece` is one, and otherwise a road.
    pub(crate) const fn route(piece: Piece, side: SideId) -> Self {
        if matches!(piece, Piece::Ship) { Self::Ship(side) } else { Self::Road(side) }
    }

    /// Its kind.
    pub const fn piece(self) -> Piece {
        match self {
            Self::Road(_) => Piece::Road,
            Self::Ship(_) => Piece::Ship,
            Self::Settlement(_) => Piece::Settlement,
            Self::City(_) => Piece::City,
        }
    }
}

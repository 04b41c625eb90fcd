//! A place of any kind.

use skerry_engine::Placed;
use skerry_engine::board::{Board, CornerId, HexId, SideId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Spot {
    Hex(HexId),
    Side(SideId),
    Corner(CornerId),
}

impl From<Placed> for Spot {
    fn from(placed: Placed) -> Self {
        match placed {
            Placed::Road(side) | Placed::Ship(side) => Self::Side(side),
            Placed::Settlement(corner) | Placed::City(corner) => Self::Corner(corner),
        }
    }
}

impl Spot {
    pub fn all(board: &Board) -> impl Iterator<Item = Self> {
        board
            .hexes()
            .map(Self::Hex)
            .chain(board.sides().map(Self::Side))
            .chain(board.corners().map(Self::Corner))
    }

    /// Its name in the notation.
    pub fn written(self, board: &Board) -> String {
        match self {
            Self::Hex(hex) => board[hex].at.to_string(),
            Self::Side(side) => board[side].at.to_string(),
            Self::Corner(corner) => board[corner].at.to_string(),
        }
    }
}

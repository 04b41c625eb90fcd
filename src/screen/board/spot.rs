//! A place of any kind.

use skerry_engine::board::{Board, CornerId, HexId, SideId};
use skerry_engine::knights::{Knight, News};
use skerry_engine::{Event, Placed};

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

/// Where something was put, moved or changed.
pub(crate) fn places_of(event: Event) -> Vec<Spot> {
    match event {
        Event::Built { placed, .. } => vec![placed.into()],
        Event::Knights(news) => spots_of(news),
        Event::Sailed { to, .. } => vec![Spot::Side(to)],
        Event::Numbered { hex, from, .. } => [hex].into_iter().chain(from).map(Spot::Hex).collect(),
        Event::Found { hex, .. }
        | Event::RobberMoved { hex, .. }
        | Event::PirateMoved { hex: Some(hex), .. } => vec![Spot::Hex(hex)],
        _ => Vec::new(),
    }
}

fn spots_of(news: News) -> Vec<Spot> {
    use News::*;
    match news {
        Pillaged { at, .. }
        | Upgraded { at, .. }
        | Walled { at, .. }
        | Metropolis { at, .. }
        | Activated { at, .. }
        | Marched { to: at, .. }
        | Retreated { to: at, .. }
        | Recruited { knight: Knight { at, .. }, .. }
        | Promoted { knight: Knight { at, .. }, .. }
        | Dismissed { knight: Knight { at, .. }, .. } => vec![Spot::Corner(at)],
        Removed { placed, .. } => vec![placed.into()],
        Swapped(hexes) => hexes.map(Spot::Hex).to_vec(),
        MerchantMoved { hex, .. } => vec![Spot::Hex(hex)],
        _ => Vec::new(),
    }
}

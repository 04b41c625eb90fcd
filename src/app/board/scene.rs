//! What the board is told to draw.

use skerry_engine::board::{Board, CornerId, HexId};
use skerry_engine::{Placed, Seat, View};

use super::Spot;
use crate::expansion;
use crate::sorting::sort_by_key;

/// All that stands on the board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Scene {
    /// Roads first, so that buildings cover their ends. A colour that sits out has no seat.
    pub pieces: Vec<(Option<Seat>, Placed)>,
    pub figurines: Vec<Figurine>,
    pub numbers: Vec<(HexId, u8)>,
    /// Whether tokens show their dots, and 6 and 8 in red.
    pub has_dots: bool,
    pub robber: Option<HexId>,
    /// `Some(None)` is the frame.
    pub pirate: Option<Option<HexId>>,
}

/// A piece of an expansion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Figurine {
    pub seat: Seat,
    pub at: Spot,
    pub sprite: &'static str,
    pub has_mark: bool,
    /// Whether it lies under the building at its place.
    pub is_under: bool,
}

impl Scene {
    /// A board with its numbers, and nothing on it. Numbers that include a 7 are Clay Crucible's, which have no dots.
    pub fn bare(board: &Board) -> Self {
        let numbers: Vec<(HexId, u8)> =
            board.hexes().filter_map(|hex| Some((hex, board[hex].number?))).collect();
        Self { has_dots: numbers.iter().all(|&(_, number)| number != 7), numbers, ..Self::default() }
    }

    pub fn of(view: View<'_>) -> Self {
        let order = view.order();
        let seated = order.iter().flat_map(|&seat| view.pieces(seat).map(move |placed| (Some(seat), placed)));
        let neutral = view.neutral_settlements().iter().map(|corner| (None, Placed::Settlement(corner)));
        let mut pieces: Vec<_> = seated.chain(neutral).collect();
        sort_by_key(&mut pieces, |&(_, placed)| Spot::from(placed));
        Self {
            pieces,
            figurines: expansion::installed().map_or_else(Vec::new, |expansion| (expansion.figurines)(view)),
            numbers: view.board().hexes().filter_map(|hex| Some((hex, view.number(hex)?))).collect(),
            has_dots: view.rules().production != skerry_engine::Production::Cards,
            robber: view.robber(),
            pirate: (view.rules().ships && view.rules().has_robber() && !view.is_peaceful())
                .then(|| view.pirate()),
        }
    }

    pub fn has_piece_at(&self, spot: Spot) -> bool {
        self.pieces.iter().any(|&(_, placed)| Spot::from(placed) == spot)
            || self.figurines.iter().any(|figurine| figurine.at == spot)
    }
}

/// A place that can be chosen.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Target {
    pub spot: Spot,
    /// What a screen reader says of it.
    pub label: String,
    /// Whether a piece stands there, which the mark must not hide.
    pub is_occupied: bool,
}

/// What would stand at the chosen place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ghost {
    Piece(Placed),
    Figurine(Figurine),
    Robber(HexId),
    Pirate(HexId),
    /// A chit on its way from one hex to another.
    Chit(HexId, HexId),
}

/// A small sign on a hex's token.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Badge {
    pub hex: HexId,
    pub icon: &'static str,
    pub label: String,
}

/// All that is drawn over the board to help with a choice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Guide {
    /// Whose choice it is.
    pub seat: Option<Seat>,
    pub targets: Vec<Target>,
    /// Whether a place must be chosen, and is not merely on offer.
    pub is_asked: bool,
    pub chosen: Option<Spot>,
    pub ghost: Option<Ghost>,
    /// Places that the choice is about.
    pub lit: Vec<Spot>,
    pub badges: Vec<Badge>,
    /// Places where something is wrong.
    pub faults: Vec<Spot>,
    /// Corners, each with its dots and how hot that is from 0 to 100.
    pub heat: Vec<(CornerId, u8, u8)>,
}

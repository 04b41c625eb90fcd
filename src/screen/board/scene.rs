//! All that stands on a board.

use skerry_engine::board::{Board, HexId};
use skerry_engine::{Arrange, Placed, Seat, Seats, View};

use super::figurines::figurines;
use super::{Charted, Figurine, Spot};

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
    pub chart: Charted,
}

impl Scene {
    /// A board with its numbers, and nothing on it. Numbers that include a 7 are Clay Crucible's, which have no dots.
    pub fn bare(board: &Board) -> Self {
        let numbers: Vec<(HexId, u8)> =
            board.hexes().filter_map(|hex| Some((hex, board[hex].number?))).collect();
        Self { has_dots: numbers.iter().all(|&(_, number)| number != 7), numbers, ..Self::default() }
    }

    pub fn of(view: View<'_>) -> Self {
        Self::for_seats(view, view.order().set())
    }

    /// With flags only on the bonuses that one of `seats` can still earn.
    pub fn for_seats(view: View<'_>, seats: Seats) -> Self {
        let order = view.order();
        let seated = order.iter().flat_map(|&seat| view.pieces(seat).map(move |placed| (Some(seat), placed)));
        let neutral = view.neutral_settlements().iter().map(|corner| (None, Placed::Settlement(corner)));
        let mut pieces: Vec<_> = seated.chain(neutral).collect();
        pieces.arrange_by_key(|&(_, placed)| Spot::from(placed));
        Self {
            pieces,
            figurines: figurines(view),
            chart: Charted::of(view, seats),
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

//! What cards are spent on.

use skerry_engine::{Action, DevCard, Hand, Piece, Seat, View};

/// Something that cards buy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purchase {
    /// A piece for the board.
    Piece(Piece),
    /// A development card.
    Card,
}

impl Purchase {
    /// The dearest first.
    pub(crate) const ALL: [Self; 5] = [
        Self::Piece(Piece::City),
        Self::Piece(Piece::Settlement),
        Self::Card,
        Self::Piece(Piece::Road),
        Self::Piece(Piece::Ship),
    ];

    pub(crate) fn of(action: Action) -> Option<Self> {
        match action {
            Action::Build(placed) => Some(Self::Piece(placed.piece())),
            Action::Buy => Some(Self::Card),
            _ => None,
        }
    }

    pub(crate) fn cost(self) -> Hand {
        match self {
            Self::Piece(piece) => piece.cost(),
            Self::Card => DevCard::COST,
        }
    }

    pub(crate) fn is_in_stock(self, view: View<'_>, seat: Seat) -> bool {
        match self {
            Self::Piece(Piece::City) if (view.buildings(seat) - view.cities()).is_empty() => false,
            Self::Piece(piece) => view.in_stock(seat, piece) > 0,
            Self::Card => view.cards_for_sale() > 0,
        }
    }
}

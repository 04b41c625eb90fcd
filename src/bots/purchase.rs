//! What cards are spent on.

use skerry_engine::knights::{Deed, Knight, TOP_LEVEL, Track, WALL_COST};
use skerry_engine::{Action, DevCard, Hand, Piece, Seat, View};

/// Something that cards buy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Purchase {
    /// A piece for the board.
    Piece(Piece),
    /// A development card.
    Card,
    /// A new knight.
    Knight,
    /// A knight's activation.
    Activation,
    /// A knight's promotion.
    Promotion,
    /// A city wall.
    Wall,
    /// A track's next level.
    Improvement(Track),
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

    /// What Cities & Knights adds.
    pub(crate) const OF_KNIGHTS: [Self; 7] = [
        Self::Knight,
        Self::Activation,
        Self::Promotion,
        Self::Wall,
        Self::Improvement(Track::Science),
        Self::Improvement(Track::Trade),
        Self::Improvement(Track::Politics),
    ];

    pub(crate) fn of(action: Action) -> Option<Self> {
        match action {
            Action::Build(placed) => Some(Self::Piece(placed.piece())),
            Action::Buy => Some(Self::Card),
            Action::Knights(Deed::Recruit(_)) => Some(Self::Knight),
            Action::Knights(Deed::Activate(_)) => Some(Self::Activation),
            Action::Knights(Deed::Promote(_)) => Some(Self::Promotion),
            Action::Knights(Deed::Wall(_)) => Some(Self::Wall),
            Action::Knights(Deed::Improve { track, .. }) => Some(Self::Improvement(track)),
            _ => None,
        }
    }

    pub(crate) fn cost(self, view: View<'_>, seat: Seat) -> Hand {
        match self {
            Self::Piece(piece) => piece.cost(),
            Self::Card => DevCard::COST,
            Self::Knight | Self::Promotion => Knight::COST,
            Self::Activation => Knight::UPKEEP,
            Self::Wall => WALL_COST,
            Self::Improvement(track) => track.cost(view.level(seat, track) + 1),
        }
    }

    pub(crate) fn is_in_stock(self, view: View<'_>, seat: Seat) -> bool {
        match self {
            Self::Piece(Piece::City) if (view.buildings(seat) - view.cities()).is_empty() => false,
            Self::Piece(piece) => view.in_stock(seat, piece) > 0,
            Self::Card => view.cards_for_sale() > 0,
            Self::Knight => true,
            Self::Activation | Self::Promotion => view.army(seat).next().is_some(),
            Self::Wall => view.walls_in_stock(seat) > 0,
            Self::Improvement(track) => view.level(seat, track) < TOP_LEVEL,
        }
    }
}

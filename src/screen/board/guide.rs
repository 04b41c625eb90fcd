//! What is drawn over a board to help with a choice, and where its view goes.

use skerry_engine::board::{CornerId, HexId};
use skerry_engine::{Action, Placed, Seat};

use super::{Figurine, Spot};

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

impl Ghost {
    /// What a move of the base game or of Seafarers would put down.
    pub fn of(action: Action) -> Option<Self> {
        match action {
            Action::Build(placed) => Some(Self::Piece(placed)),
            Action::Sail { to, .. } => Some(Self::Piece(Placed::Ship(to))),
            Action::Robber { hex, .. } => Some(Self::Robber(hex)),
            Action::Pirate { hex, .. } => hex.map(Self::Pirate),
            Action::Chit { hex, from } => from.map(|from| Self::Chit(from, hex)),
            _ => None,
        }
    }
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
    /// What rivals have done since the player last moved.
    pub recent: Vec<Spot>,
    /// The place that a line of the log points at.
    pub pointed: Option<Spot>,
    pub badges: Vec<Badge>,
    /// Places where something is wrong.
    pub faults: Vec<Spot>,
    /// Corners, each with its dots and how hot that is from 0 to 100.
    pub heat: Vec<(CornerId, u8, u8)>,
}

/// Where the action is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Spotlight {
    /// Nothing in particular: the view stays.
    #[default]
    Anywhere,
    /// The view comes to rest on the whole board, or if that would be cramped, on these.
    Frame(Vec<Spot>),
    /// These must be in view.
    Show(Vec<Spot>),
    /// One of these is to be tapped.
    Choose(Vec<Spot>),
}

//! The sides of a position that a player would name.

use skerry_engine::Seat;

/// What a run of features is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Factor {
    Points,
    Yield,
    Harbours,
    Robber,
    Room,
    Route,
    /// Largest Army, and development cards.
    Army,
    Hand,
    Voyage,
    Tracks,
    Defence,
    Progress,
    /// How soon it would win, which follows from its points, its yield and its hand.
    Pace,
    /// All of a rival's strength.
    Rival(Seat),
}

impl Factor {
    pub(crate) const OWN: [Self; 12] = {
        use Factor::*;
        [Points, Yield, Harbours, Robber, Room, Route, Army, Hand, Voyage, Tracks, Defence, Progress]
    };
}

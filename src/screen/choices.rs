//! What is half-chosen at this device.

use skerry_engine::board::{CornerId, HexId, SideId};
use skerry_engine::knights::{Progress, Track};
use skerry_engine::{Action, Hand, Piece, Seat};
use skerry_table::Terms;

use crate::board::Spot;

/// What the actor has set out to do, but not yet done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Intent {
    #[default]
    None,
    Build(Piece),
    /// Move a ship, once it is chosen the one on this side.
    Sail(Option<SideId>),
    /// Find a chit for this one of two new hexes.
    Number(HexId),
    Buy,
    Plenty,
    Monopoly,
    Trade,
    /// This rival answers the offer with terms of its own.
    Counter(Seat),
    Errand(Errand),
}

/// A move of Cities & Knights that takes several taps, each of which narrows the moves that the engine has listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// Recruit a knight, or pick one.
    Knights,
    /// Give this knight an order.
    Knight(CornerId),
    March(CornerId),
    Wall,
    /// Pick the city for a metropolis.
    Metropolis {
        track: Track,
        crane: bool,
    },
    /// Pick what a card is played on.
    Card(Progress),
    /// Pick the Inventor's second hex.
    Swap(HexId),
    /// Pick what goes with the Alchemist's red die.
    Dice(u8),
    /// Pick a rival for a Commercial Harbour, and then a resource.
    Harbour(Option<Seat>),
    /// Give up a fifth progress card.
    Scrap,
}

impl Errand {
    pub(crate) fn is_on_board(self) -> bool {
        use Progress::*;
        match self {
            Self::Card(card) => {
                matches!(
                    card,
                    Engineer | Inventor | Medicine | Smith | Merchant | Bishop | Diplomat | Intrigue
                )
            }
            Self::Dice(_) | Self::Harbour(_) | Self::Scrap => false,
            _ => true,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Choices {
    pub intent: Intent,
    /// The place that was tapped once.
    pub spot: Option<Spot>,
    /// The move that is being previewed.
    pub action: Option<Action>,
    /// The trade that is being composed.
    pub draft: Terms,
    /// The offer that was taken back since the last move, to be amended.
    pub withdrawn: Option<Terms>,
    /// The cards chosen so far, and by whom.
    pub picked: Hand,
    pub picker: Option<Seat>,
}

impl Choices {
    pub fn errand(&self) -> Option<Errand> {
        if let Intent::Errand(errand) = self.intent { Some(errand) } else { None }
    }

    /// Forgets all but the terms, which may be wanted again.
    pub fn put_down(&mut self) {
        *self = Self { draft: self.draft, withdrawn: self.withdrawn, ..Self::default() };
    }
}

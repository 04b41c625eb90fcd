//! What the actor has set out to do, and what kind of answer the screen asks for.

use skerry_engine::board::{CornerId, HexId};
use skerry_engine::knights::{self, Deed, Progress, Track};
use skerry_engine::{Action, Phase, Seat};

use crate::flow::{Flow, Intent, Step};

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
    fn is_on_board(self) -> bool {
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

impl Flow {
    pub fn errand(&self) -> Option<Errand> {
        if let Intent::Errand(errand) = self.intent { Some(errand) } else { None }
    }

    /// The step, where it is one of the expansion's own.
    pub(in crate::flow) fn knights_step(&self) -> Option<Step> {
        use knights::Step::*;
        match self.table().phase() {
            Phase::Knights(Sabotage { .. }) => Some(Step::Discard),
            Phase::Knights(Dues { .. } | Wedding { .. }) => Some(Step::Gift),
            Phase::Knights(
                Draw { .. } | Surplus { .. } | Aqueduct { .. } | Harbour { .. } | Spying { .. },
            ) => Some(Step::Choose),
            _ => self.errand().filter(|errand| !errand.is_on_board()).map(|_| Step::Choose),
        }
    }

    /// The move that is due, if chance alone decides it.
    pub(in crate::flow) fn fated(&self) -> Option<Action> {
        let Phase::Knights(step) = self.table().phase() else { return None };
        match step {
            knights::Step::Event { .. } => Some(Deed::Event.into()),
            knights::Step::Draw { deck, .. } => Some(Deed::Draw(deck?).into()),
            knights::Step::Taxes { victims } => {
                self.rivals().into_iter().find(|&rival| victims.contains(rival)).map(Action::Steal)
            }
            _ => None,
        }
    }

    /// Whose cards are picked for a Master Merchant or a Wedding.
    pub fn giver(&self) -> Seat {
        if let Phase::Knights(knights::Step::Dues { victim }) = self.table().phase() {
            victim
        } else {
            self.actor()
        }
    }
}

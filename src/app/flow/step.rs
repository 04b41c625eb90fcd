//! What the screen is asking for.

use skerry_engine::board::{HexId, SideId};
use skerry_engine::{Phase, Piece, Production, Role, Seat, knights};

use super::{Errand, Flow};

/// What the actor has set out to do, but not yet done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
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
    Bank,
    /// This rival answers the offer with terms of its own.
    Counter(Seat),
    Errand(Errand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The device changes hands.
    Cover,
    /// The table is asked whether anyone wants the special building phase.
    Builders,
    /// The game is waiting for a bot.
    Waiting,
    Auction,
    /// A place on the board must be chosen.
    Place,
    Roll,
    NumberCard,
    /// The action phase.
    Act,
    Buy,
    Trade,
    Bank,
    Offer,
    Counter(Seat),
    Discard,
    Plenty,
    Monopoly,
    Gold,
    Steal,
    /// One of a few things that Cities & Knights offers off the board.
    Choose,
    /// The cards for a Master Merchant or a Wedding.
    Gift,
    Over,
}

impl Step {
    pub fn picks_cards(self) -> bool {
        matches!(self, Self::Discard | Self::Plenty | Self::Monopoly | Self::Gold | Self::Gift)
    }
}

impl Flow {
    pub fn step(&self) -> Step {
        let table = self.table();
        match (table.phase(), self.intent) {
            (Phase::Over { .. }, _) => Step::Over,
            (_, Intent::Counter(rival)) => Step::Counter(rival),
            _ if self.is_offer_open() => Step::Offer,
            _ if self.is_bot(self.actor()) => Step::Waiting,
            (Phase::Turn, _) if table.role() == Role::Builder && !self.has_the_device(table.active()) => {
                Step::Builders
            }
            _ if self.is_covered() => Step::Cover,
            _ if self.is_bidding() => Step::Auction,
            _ if let Some(step) = self.knights_step() => step,
            (Phase::Discard { .. }, _) => Step::Discard,
            (Phase::Gold { .. }, _) => Step::Gold,
            (Phase::Steal, _) => Step::Steal,
            (Phase::Turn, Intent::Buy) => Step::Buy,
            (Phase::Turn, Intent::Plenty) => Step::Plenty,
            (Phase::Turn, Intent::Monopoly) => Step::Monopoly,
            (Phase::Turn, Intent::Trade) => Step::Trade,
            (Phase::Turn, Intent::Bank) => Step::Bank,
            (Phase::Turn, _) if table.produced() => Step::Act,
            (Phase::Turn, _) if table.rules().production == Production::Cards => Step::NumberCard,
            (Phase::Turn, _) => Step::Roll,
            _ => Step::Place,
        }
    }

    /// Whether the robber or the pirate is to be moved, for a 7, a card or a knight's chase.
    pub fn is_moving_robber(&self) -> bool {
        matches!(self.table().phase(), Phase::Robber | Phase::Knights(knights::Step::Chase { .. }))
    }

    /// What the actor does with the cards that it picks from its own hand, while it is asked for some.
    pub fn parting_verb(&self) -> Option<&'static str> {
        match self.step() {
            Step::Discard => Some("Discard"),
            Step::Gift if self.giver() == self.actor() => Some("Give"),
            _ => None,
        }
    }

    pub fn is_bidding(&self) -> bool {
        matches!(self.table().phase(), Phase::Picking { .. } | Phase::Drawing | Phase::Bidding(_))
    }

    /// How many cards the present step takes.
    pub fn cards_wanted(&self) -> u32 {
        u32::from(match (self.step(), self.table().phase()) {
            (Step::Discard, _) => self.table().discard_owed(self.actor()),
            (Step::Plenty, _) => self.table().plenty_size(),
            (Step::Monopoly, _) => 1,
            (Step::Gift, _) => self.table().gift_size(self.giver()),
            (Step::Gold, Phase::Gold { owed, .. }) => {
                owed[self.actor()].min(self.table().bank().resources().total().try_into().unwrap_or(u8::MAX))
            }
            _ => 0,
        })
    }

    /// Whether there is something half-chosen that can be put down again.
    pub fn can_cancel(&self) -> bool {
        self.intent != Intent::None
            || self.step() == Step::Offer
            || (!matches!(self.step(), Step::Place | Step::NumberCard | Step::Choose)
                && self.choice.is_some())
    }
}

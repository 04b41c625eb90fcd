//! What a seat can do, and what chance adds to it.

use crate::board::{CornerId, HexId, SideId, Terrain};
use crate::cards::{DevCard, Hand, NumberCard, Resource};
use crate::piece::Placed;
use crate::play::knights::{Deed, Fate};
use crate::seat::{Order, Seat};

/// A seat's action, without what chance will make of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// Who acts.
    pub seat: Seat,
    /// What they do.
    pub action: Action,
}

/// Something that a seat does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names say it")]
#[non_exhaustive]
pub enum Action {
    /// Build: in the set-up, paid for, or free from a card.
    Build(Placed),
    /// Pick the printed settlement that pays the first harvest.
    Harvest(CornerId),
    /// Roll the dice, or turn the dice deck's top card.
    Roll,
    /// Play a number card in place of the roll.
    Card(NumberCard),
    /// Give up half a hand.
    Discard(Hand),
    /// Move the robber, and rob `victim`.
    Robber { hex: HexId, victim: Option<Seat> },
    /// Move the pirate to a sea hex, or with `None` to the frame, and rob `victim`.
    Pirate { hex: Option<HexId>, victim: Option<Seat> },
    /// A soldier's theft where there is no robber, or one of the Bishop's.
    Steal(Seat),
    /// Buy a development card.
    Buy,
    /// Play a knight.
    Knight,
    /// Play Road Building.
    Roads,
    /// Play Year of Plenty.
    Plenty(Hand),
    /// Play Monopoly.
    Monopoly(Resource),
    /// Give the bank `rate` cards of one kind for one of another.
    Bank { rate: u8, give: Resource, take: Resource },
    /// Carry out an agreed trade.
    Trade { with: Seat, give: Hand, take: Hand },
    /// Move a ship.
    Sail { from: SideId, to: SideId },
    /// Number an outer hex from the bag, or `from` the main island.
    Chit { hex: HexId, from: Option<HexId> },
    /// Take one card that a gold field owes.
    Gold(Resource),
    /// Turn up the next card of the open row.
    Reveal,
    /// Auction: pick a position, from 1, in secret.
    Pick(u8),
    /// Auction: draw the acting order.
    Draw,
    /// Auction: move to a position.
    Shift(u8),
    /// Auction: put a card from the bank on an empty position.
    Bribe(u8, Resource),
    /// Auction: stay put.
    Skip,
    /// End the turn.
    End,
    /// Something that only Cities & Knights has.
    Knights(Deed),
    /// Lift the fog from the hex that a road or a ship has just reached.
    Explore(HexId),
    /// Give up, which ends the game for all. Any seat may at any time, so no list of moves has it.
    Resign,
}

/// What chance decided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The faces of two dice.
    Dice([u8; 2]),
    /// A stolen card.
    Stolen(Resource),
    /// A development card, bought or turned up.
    Card(DevCard),
    /// A chit from the bag.
    Chit(u8),
    /// The auction's acting order.
    Order(Order),
    /// The event die, or a progress card.
    Knights(Fate),
    /// What fog hid: a terrain, with a number if it produces.
    Found(Terrain, Option<u8>),
}

/// A move with its outcome: one entry of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Played {
    /// The move.
    pub mv: Move,
    /// What chance decided, if it had a say.
    pub outcome: Option<Outcome>,
}

impl Seat {
    /// This seat's move.
    pub const fn does(self, action: Action) -> Move {
        Move { seat: self, action }
    }
}

impl Action {
    /// The development card that this plays.
    pub fn card_played(self) -> Option<DevCard> {
        match self {
            Self::Knight => Some(DevCard::Knight),
            Self::Roads => Some(DevCard::Roads),
            Self::Plenty(_) => Some(DevCard::Plenty),
            Self::Monopoly(_) => Some(DevCard::Monopoly),
            _ => None,
        }
    }

    /// The seat that this robs.
    pub fn victim(self) -> Option<Seat> {
        match self {
            Self::Robber { victim, .. } | Self::Pirate { victim, .. } => victim,
            Self::Steal(victim) => Some(victim),
            _ => None,
        }
    }
}

//! What a game of Cities & Knights can wait for. All of it is public knowledge.

use super::{Deed, Knight, Strength, Track};
use crate::board::SideId;
use crate::moves::Action;
use crate::piece::{Piece, Placed};
use crate::play::{Phase, State};
use crate::refusal::{Allowed, Refusal, require};
use crate::seat::{Seat, Seats};

/// An interruption of the turn. Unless it says otherwise, those `owing` act in turn order from the active seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Step {
    /// The event die (CK7). `red` is the red die, unless that is still to be rolled (CC15).
    Event { red: Option<u8> },
    /// The loss of a city (CK33).
    Pillage { owing: Seats },
    /// A progress card from `deck` (CK11), or with `None` from a deck of the seat's choice (CK35).
    Draw { owing: Seats, deck: Option<Track> },
    /// One progress card too many, off turn (CK41). The draws of `owing` follow.
    Surplus { seat: Seat, owing: Seats, deck: Option<Track> },
    /// The Aqueduct's resource (CK17).
    Aqueduct { owing: Seats },
    /// A new place for a knight that was driven from `knight.at` (CK29).
    Retreat { seat: Seat, knight: Knight },
    /// The move of a figure that a knight has chased (CK30, CK63).
    Chase { robber: bool, pirate: bool },
    /// The Smith's second promotion.
    Smith,
    /// The commodity that `guest` returns at a Commercial Harbour.
    Harbour { guest: Seat },
    /// The cards that a Master Merchant takes.
    Dues { victim: Seat },
    /// The Bishop's thefts, made by the active seat from each of `victims` in turn order.
    Taxes { victims: Seats },
    /// The knight that `seat` gives up to a Deserter.
    Desert { seat: Seat },
    /// A knight for the one given up: no stronger, and in the same state (CK51).
    Enlist { strength: Strength, active: bool },
    /// A new side for the Diplomat's own piece (CK55).
    Relay { piece: Piece, from: SideId },
    /// The Saboteur's discards, in any order.
    Sabotage { owing: Seats },
    /// The progress card that a Spy takes.
    Spying { victim: Seat },
    /// The Wedding's gifts, in any order.
    Wedding { owing: Seats },
}

impl Step {
    /// Whether an action is of the kind that is wanted.
    pub(super) fn admits(self, action: Action) -> Allowed {
        use Action::Knights as Does;
        let fits = match (self, action) {
            (Self::Event { .. }, Does(Deed::Event))
            | (Self::Pillage { .. }, Does(Deed::Pillage(_)))
            | (Self::Draw { .. }, Does(Deed::Draw(_)))
            | (Self::Surplus { .. }, Does(Deed::Scrap(_)))
            | (Self::Aqueduct { .. }, Does(Deed::Aqueduct(_)))
            | (Self::Retreat { .. }, Does(Deed::Retreat(_)))
            | (Self::Smith, Does(Deed::Promote(_) | Deed::Decline))
            | (Self::Harbour { .. } | Self::Wedding { .. }, Does(Deed::Give(_)))
            | (Self::Dues { .. }, Does(Deed::Take(_)))
            | (Self::Taxes { .. }, Action::Steal(_))
            | (Self::Desert { .. }, Does(Deed::Desert(_)))
            | (Self::Enlist { .. }, Does(Deed::Enlist { .. } | Deed::Decline))
            | (Self::Relay { .. }, Does(Deed::Decline))
            | (Self::Sabotage { .. }, Action::Discard(_))
            | (Self::Spying { .. }, Does(Deed::Seize(_) | Deed::Decline)) => true,
            (Self::Chase { robber, .. }, Action::Robber { .. }) => robber,
            (Self::Chase { pirate, .. }, Action::Pirate { .. }) => pirate,
            (Self::Relay { piece, .. }, Action::Build(placed @ (Placed::Road(_) | Placed::Ship(_)))) => {
                return require(placed.piece() == piece, Refusal::SamePiece);
            }
            _ => false,
        };
        require(fits, self.comes_first())
    }

    /// Why nothing else may be done.
    pub(in crate::play) fn comes_first(self) -> Refusal {
        match self {
            Self::Event { .. } => Refusal::EventFirst,
            Self::Pillage { .. } => Refusal::PillageFirst,
            Self::Draw { .. } => Refusal::ProgressFirst,
            Self::Surplus { .. } => Refusal::TooManyProgress,
            Self::Aqueduct { .. } => Refusal::AqueductFirst,
            Self::Retreat { .. } => Refusal::RetreatFirst,
            Self::Chase { .. } => Refusal::ChaseFirst,
            _ => Refusal::FinishCard,
        }
    }
}

impl State {
    /// Waits for `seats`, or goes on with the turn if there are none.
    pub(super) fn await_all(&mut self, seats: Seats, step: fn(Seats) -> Step) {
        self.phase = if seats.is_empty() { Phase::Turn } else { Phase::Knights(step(seats)) };
    }

    /// The first of `seats` in turn order from the active one.
    pub(super) fn first_of(&self, seats: Seats) -> Option<Seat> {
        self.order.from(self.turn.active).find(|&seat| seats.contains(seat))
    }

    pub(in crate::play) fn automatic_answer(&self, step: Step) -> Option<Action> {
        match step {
            Step::Event { .. } => Some(Deed::Event.into()),
            Step::Draw { deck, .. } => Some(Deed::Draw(deck?).into()),
            Step::Taxes { victims } => self.first_of(victims).map(Action::Steal),
            _ => None,
        }
    }

    #[inline(never)]
    pub(in crate::play) fn waiting_in_step(&self, step: Step) -> Seats {
        match step {
            Step::Pillage { owing } | Step::Draw { owing, .. } | Step::Aqueduct { owing } => {
                self.first_of(owing).into_iter().collect()
            }
            Step::Sabotage { owing } | Step::Wedding { owing } => owing,
            Step::Surplus { seat, .. }
            | Step::Retreat { seat, .. }
            | Step::Harbour { guest: seat }
            | Step::Desert { seat } => Seats::only(seat),
            _ => Seats::only(self.turn.active),
        }
    }
}

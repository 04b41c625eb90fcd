//! One step of a plan, and its kind.

use skerry_engine::Action;
use skerry_engine::knights::{Deed, Progress};

#[derive(Clone, Copy)]
pub(crate) struct Step {
    /// The move to make now.
    pub first: Action,
    /// What the step is for. It differs from `first` if the bank must be visited first.
    pub aim: Action,
}

impl Step {
    pub(crate) fn plain(action: Action) -> Self {
        Self { first: action, aim: action }
    }

    /// Whether little is lost by looking no further, since whatever could follow it could also come before it.
    pub(crate) fn can_come_last(self) -> bool {
        matches!(self.aim, Action::Buy | Action::Bank { .. } | Action::Robber { .. } | Action::Pirate { .. })
    }

    /// Whether it may take cards from a rival.
    pub(crate) fn can_take_cards(self) -> bool {
        matches!(self.aim, Action::Monopoly(_) | Action::Knights(Deed::Play(_)))
            || self.aim.victim().is_some()
    }

    /// Steps of one kind differ only in where, or from whom.
    pub(crate) fn kind(self) -> usize {
        match self.aim {
            Action::Build(placed) => placed.piece() as usize,
            Action::Card(card) => 4 + card as usize,
            Action::Buy => 11,
            Action::Bank { .. } => 12,
            Action::Knight => 13,
            Action::Roads => 14,
            Action::Plenty(_) => 15,
            Action::Monopoly(_) => 16,
            Action::Sail { .. } => 17,
            Action::End | Action::Roll => 18,
            Action::Knights(deed) => 20 + deed_kind(deed),
            _ => 19,
        }
    }
}

pub(super) const KINDS: usize = 20 + DEED_KINDS;

pub(super) const DEED_KINDS: usize = 11 + Progress::ALL.len();

pub(super) fn deed_kind(deed: Deed) -> usize {
    match deed {
        Deed::Improve { track, .. } => track as usize,
        Deed::Wall(_) => 3,
        Deed::Recruit(_) => 4,
        Deed::Activate(_) => 5,
        Deed::Promote(_) => 6,
        Deed::March { .. } => 7,
        Deed::Chase(_) => 8,
        Deed::Offer { .. } => 9,
        Deed::Play(play) => 11 + play.card() as usize,
        _ => 10,
    }
}

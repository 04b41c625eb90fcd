//! The move that is made for a person whose time is up.

use skerry_engine::board::dots;
use skerry_engine::knights::Deed;
use skerry_engine::{Action, Placed, View};

use crate::stand_in::{choose, richness};

/// How little a move spends, risks or hurts.
fn mildness(view: View<'_>, action: Action) -> usize {
    match action {
        Action::End | Action::Roll | Action::Skip | Action::Knights(Deed::Decline) => 1000,
        Action::Card(_) | Action::Knights(Deed::Scrap(_)) => 900,
        Action::Robber { hex, .. } => {
            let shares: u8 = view.shares(hex).values().sum();
            800 - usize::from(shares) * usize::from(view.number(hex).map_or(0, dots))
                - usize::from(action.victim().is_some())
        }
        Action::Pirate { victim: None, .. } => 800,
        Action::Build(Placed::Settlement(corner) | Placed::City(corner)) => richness(view, corner),
        _ => 0,
    }
}

pub(crate) fn harmless(view: View<'_>) -> Option<Action> {
    choose(view, 0, &|_, action| mildness(view, action))
}

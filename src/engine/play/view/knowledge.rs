//! A view that stands alone, with every secret taken out, so that it can be sent to its viewer.

use serde::{Deserialize, Serialize};

use super::View;
use crate::cards::{ByCard, DevCard, Hand, Resource};
use crate::play::State;
use crate::rules::Scenario;
use crate::seat::Seat;

/// All that one viewer knows of a state, and nothing else. Two states that look alike to it give equal knowledge.
///
/// Its serialised form is for passing between copies of one version, and is not promised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Knowledge {
    state: State,
    viewer: Option<Seat>,
}

impl Knowledge {
    /// Whose it is.
    pub fn viewer(&self) -> Option<Seat> {
        self.viewer
    }

    /// The view that it was made from. `sc` must be that game's.
    pub fn view<'a>(&'a self, sc: &'a Scenario) -> View<'a> {
        self.state.view(sc, self.viewer)
    }
}

impl View<'_> {
    /// This view without the state behind it. Hidden cards are dealt afresh in a fixed order, which keeps every count.
    pub fn knowledge(self) -> Knowledge {
        let mut state = *self.state;
        // A hidden point restarts the deadlock count, and raises a best score.
        (state.deck, state.quiet_turns) = (self.unseen_cards(), 0);
        for &seat in self.order().iter() {
            let player = &mut state.players[seat];
            player.best_score = 0;
            player.hand = self.hand(seat).unwrap_or(Hand::of(self.hand_size(seat) as u8, Resource::Wood));
            player.position = self.auction_position(seat).unwrap_or(player.position.min(1));
            if self.cards(seat).is_none() {
                let mut wanted = self.card_count(seat);
                for card in DevCard::ALL {
                    player.cards[card] = state.deck[card].min(wanted);
                    state.deck[card] -= player.cards[card];
                    wanted -= player.cards[card];
                }
            }
        }
        if self.cards(self.active()).is_none() {
            state.turn.new_cards = ByCard::default();
        }
        if self.rules().has_knights() {
            self.forget_realm_secrets(&mut state);
        }
        Knowledge { state, viewer: self.viewer }
    }
}

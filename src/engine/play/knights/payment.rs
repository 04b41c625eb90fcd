//! Paying for knights, walls, levels and Medicine.

use super::News;
use crate::cards::Hand;
use crate::event::Events;
use crate::play::State;
use crate::refusal::{Allowed, Refusal, require};
use crate::seat::Seat;

impl State {
    pub(super) fn check_price(&self, seat: Seat, cost: Hand, refusal: fn(Hand) -> Refusal) -> Allowed {
        let missing = cost.without(self.players[seat].hand);
        require(missing.is_empty(), refusal(missing))
    }

    pub(super) fn pay_for(&mut self, seat: Seat, cards: Hand, events: &mut impl Events) {
        self.pay_bank(seat, cards);
        events.emit(News::Paid { seat, cards }.into());
    }
}

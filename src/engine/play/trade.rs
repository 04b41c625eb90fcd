//! Trades with the bank and between players (B23 to B28).

use enumset::EnumSet;

use super::State;
use crate::board::Harbour;
use crate::cards::{Hand, Resource};
use crate::event::{Event, Events};
use crate::moves::Action;
use crate::refusal::{Allowed, Refusal, require};
use crate::seat::Seat;

/// Whether two players could trade on these terms, whatever they hold (B24).
pub fn check_terms(give: Hand, take: Hand) -> Allowed {
    require(!give.is_empty() && !take.is_empty(), Refusal::Gift)?;
    require(give.kinds().all(|(resource, _)| take[resource] == 0), Refusal::LikeForLike)
}

impl State {
    pub(super) fn has_rate(&self, seat: Seat, rate: u8, give: Resource) -> bool {
        (2..=4).contains(&rate) && self.traded_at(seat)[usize::from(rate - 2)].contains(give)
    }

    /// What a seat may give at 2:1, at 3:1 and at 4:1.
    fn traded_at(&self, seat: Seat) -> [EnumSet<Resource>; 3] {
        let harbours = self.players[seat].harbours;
        let generic = if harbours.contains(Harbour::Any) { EnumSet::all() } else { EnumSet::empty() };
        // The 2:1 harbours follow `Any`, in the order of the resources.
        [EnumSet::from_u8_truncated(harbours.as_u8() >> 1), generic, EnumSet::all()]
    }

    pub(super) fn check_in_bank(&self, resource: Resource) -> Allowed {
        require(self.bank[resource] > 0, Refusal::BankOut(resource))
    }

    pub(super) fn check_bank(&self, seat: Seat, rate: u8, give: Resource, take: Resource) -> Allowed {
        require(give != take, Refusal::BankSameKind)?;
        require(self.has_rate(seat, rate, give), Refusal::NoSuchRate(rate, give))?;
        let missing = Hand::of(rate, give).without(self.players[seat].hand);
        require(missing.is_empty(), Refusal::BankPayment(missing))?;
        self.check_in_bank(take)
    }

    pub(super) fn check_trade(&self, seat: Seat, with: Seat, give: Hand, take: Hand) -> Allowed {
        require(with != seat, Refusal::TradeWithSelf)?;
        require(self.order.contains(&with), Refusal::NotSeated(with))?;
        check_terms(give, take)?;
        require(self.players[seat].hand.covers(give), Refusal::CannotPay(seat))?;
        // Last, so that a view can leave it out and keep the rival's hand secret.
        require(self.players[with].hand.covers(take), Refusal::CannotPay(with))
    }

    #[inline]
    pub(super) fn list_bank_trades(&self, offer: &mut impl FnMut(Action)) {
        let seat = self.turn.active;
        let (hand, [two, three, four]) = (self.players[seat].hand, self.traded_at(seat));
        let payable = [two & hand.at_least(2), three & hand.at_least(3), four & hand.at_least(4)];
        for give in payable[0] | payable[1] | payable[2] {
            let takes = self.bank.at_least(1) - give;
            let mut rates =
                (0..3).fold(0_u8, |rates, nth| rates | u8::from(payable[nth].contains(give)) << (nth + 2));
            while rates != 0 {
                let rate = rates.trailing_zeros() as u8;
                takes.iter().for_each(|take| offer(Action::Bank { rate, give, take }));
                rates &= rates - 1;
            }
        }
    }

    pub(super) fn trade_with_bank(
        &mut self,
        seat: Seat,
        rate: u8,
        give: Resource,
        take: Resource,
        events: &mut impl Events,
    ) {
        let (gave, took) = (Hand::of(rate, give), Hand::of(1, take));
        self.pay_bank(seat, gave);
        self.take_from_bank(seat, took);
        self.turn.spent = true;
        events.emit(Event::Traded { seat, with: None, gave, took });
    }

    pub(super) fn trade(&mut self, seat: Seat, with: Seat, gave: Hand, took: Hand, events: &mut impl Events) {
        self.hand_over(seat, with, gave);
        self.hand_over(with, seat, took);
        self.turn.spent = true;
        events.emit(Event::Traded { seat, with: Some(with), gave, took });
    }
}

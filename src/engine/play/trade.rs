//! Trades with the bank and between players (B23 to B28).

use super::State;
use crate::cards::{Hand, Resource};
use crate::event::{Event, Events};
use crate::moves::{Action, Move};
use crate::refusal::{Allowed, Refusal, require};
use crate::seat::Seat;

/// Whether two players could trade on these terms, whatever they hold (B24).
pub fn check_terms(give: Hand, take: Hand) -> Allowed {
    require(!give.is_empty() && !take.is_empty(), Refusal::Gift)?;
    require(give.kinds().all(|(resource, _)| take[resource] == 0), Refusal::LikeForLike)
}

/// What a set of harbours allows for each resource.
#[derive(Clone, Copy)]
struct Rates {
    best: Hand,
    /// Bit `n` is set if `n` cards buy one.
    all: [u8; 8],
}

/// By the bits of a set of harbours: the lowest for 3:1, and then one for each resource (B26, B27).
static RATES: [Rates; 64] = {
    let (mut table, mut harbours) = ([Rates { best: Hand::each(0), all: [0; 8] }; 64], 0);
    while harbours < 64 {
        let (mut best, mut kind) = ([0; 8], 0);
        while kind < 8 {
            let rates = 1 << 4 | (harbours as u8 & 1) << 3 | ((harbours >> (kind + 1)) as u8 & 1) << 2;
            (table[harbours].all[kind], best[kind]) = (rates, rates.trailing_zeros() as u8);
            kind += 1;
        }
        table[harbours].best = Hand::of_all(best);
        harbours += 1;
    }
    table
};

impl State {
    pub(super) fn has_rate(&self, seat: Seat, rate: u8, give: Resource) -> bool {
        self.has_harbour_rate(seat, rate, give) || rate == 2 && self.bargains(seat).contains(give)
    }

    pub(super) fn has_harbour_rate(&self, seat: Seat, rate: u8, give: Resource) -> bool {
        rate < 8
            && RATES[usize::from(self.players[seat].harbours.as_u8())].all[give as usize] >> rate & 1 == 1
    }

    pub(super) fn check_in_bank(&self, resource: Resource) -> Allowed {
        require(self.bank[resource] > 0, Refusal::BankOut(resource))
    }

    /// Whether a resource of one's choice can be this one.
    pub(super) fn check_pick(&self, resource: Resource) -> Allowed {
        resource.check_basic().and(self.check_in_bank(resource))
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
    pub(super) fn list_bank_trades(&self, moves: &mut Vec<Move>) {
        let (seat, player) = (self.turn.active, &self.players[self.turn.active]);
        let Rates { best, all } = &RATES[usize::from(player.harbours.as_u8())];
        for give in player.hand.reaching(*best) {
            let takes = self.bank.reaching(Hand::each(1)) - give;
            let mut rates = all[give as usize] & ((2 << player.hand[give].min(4)) - 1);
            while rates != 0 {
                let rate = rates.trailing_zeros() as u8;
                takes.iter().for_each(|take| moves.push(seat.does(Action::Bank { rate, give, take })));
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

//! Composing a trade with the bank.

use skerry_engine::{Action, Allowed, Hand, Refusal, Resource};

use super::{Command, Flow, Terms};

impl Flow {
    /// The move that the draft comes to, once both sides are chosen.
    pub(super) fn bank_trade(&self) -> Option<Action> {
        let ((give, rate), (take, _)) = self.draft.give.kinds().next().zip(self.draft.take.kinds().next())?;
        Some(Action::Bank { rate, give, take })
    }

    fn check_payment(&self, rate: u8, give: Resource) -> Allowed {
        let other = Resource::BASIC.into_iter().find(|&other| other != give).unwrap_or(give);
        match self.actor_view().check(Action::Bank { rate, give, take: other }) {
            Err(Refusal::BankOut(_)) => Ok(()),
            verdict => verdict,
        }
    }

    /// Every rate at which the actor can pay with a resource now, best first (B28).
    pub fn rates(&self, give: Resource) -> Vec<u8> {
        (2..=4).filter(|&rate| self.check_payment(rate, give).is_ok()).collect()
    }

    /// Pay with this resource, at the best rate unless another is named.
    pub fn bank_give(&self, give: Resource, rate: Option<u8>) -> Command {
        let rate = rate.unwrap_or_else(|| self.table().best_rate(self.actor(), give));
        let terms = Terms { give: Hand::of(rate, give), take: self.draft.take.without(Hand::of(1, give)) };
        Command::Draft(terms).when(self.check_payment(rate, give))
    }

    pub fn bank_take(&self, take: Resource) -> Command {
        let command = Command::Draft(Terms { take: Hand::of(1, take), ..self.draft });
        match self.draft.give[take] {
            0 if self.table().bank()[take] == 0 => command.when(Err(Refusal::BankOut(take))),
            0 => command,
            _ => command.when(Err(Refusal::BankSameKind)),
        }
    }

    /// The next rate at which the chosen resource could pay instead, if it is this one.
    pub fn other_rate(&self, give: Resource) -> Option<u8> {
        let (rates, rate) = (self.rates(give), self.draft.give[give]);
        let place = rates.iter().position(|&each| each == rate)?;
        Some(rates[(place + 1) % rates.len()]).filter(|&other| other != rate)
    }
}

//! Opening a trade, and composing one with the bank.

use skerry_engine::{Action, Allowed, Hand, Refusal, Resource};

use super::{Command, Flow, Intent, Step, Terms};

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

    /// A partner can only go to the bank (F12).
    fn first_market(&self) -> Intent {
        if self.actor_view().can_trade_with_players().is_ok() { Intent::Trade } else { Intent::Bank }
    }

    /// What the Trade button does.
    pub fn open_trade(&self) -> Command {
        Command::Intend(self.first_market()).when(self.actor_view().can_trade_with_bank())
    }

    /// Whether a tap on a card of the hand begins a trade.
    pub fn trades_from_hand(&self) -> bool {
        self.step() == Step::Act && self.actor_view().can_trade_with_bank().is_ok()
    }

    pub(super) fn trade_card(&mut self, resource: Resource) -> Allowed {
        self.actor_view().can_trade_with_bank()?;
        let (one, market) = (Hand::of(1, resource), self.first_market());
        let asked = Terms { give: Hand::default(), take: one };
        let is_held = self.hand_of(self.actor()).is_some_and(|hand| hand.covers(one));
        self.put_down();
        (self.intent, self.draft) = (Intent::Trade, if is_held { asked.flipped() } else { asked });
        (self.draft, self.intent) = (self.draft_for(market), market);
        Ok(())
    }

    /// What the terms in hand come to under `intent`. Between the players and the bank, the kinds carry over.
    pub(super) fn draft_for(&self, intent: Intent) -> Terms {
        let first = |cards: Hand| cards.cards().next();
        let some =
            |count: u8, card: Option<Resource>| card.map(|card| Hand::of(count, card)).unwrap_or_default();
        let (give, take) = (first(self.draft.give), some(1, first(self.draft.take)));
        match (self.intent, intent) {
            (Intent::Trade, Intent::Trade) | (Intent::Bank, Intent::Bank) => self.draft,
            (Intent::Trade, Intent::Bank) => {
                let rate = give.and_then(|give| self.rates(give).first().copied());
                Terms { give: some(rate.unwrap_or(0), give), take }
            }
            (Intent::Bank, Intent::Trade) => Terms { give: some(1, give), take },
            _ => Terms::default(),
        }
    }
}

//! Opening a trade, and composing its terms with the players.

use skerry_engine::{Allowed, Hand, Resource};

use super::{Command, Flow, Intent, Step, Terms};

impl Flow {
    /// A partner can only go to the bank (F12).
    fn first_market(&self) -> Intent {
        if self.actor_view().can_trade_with_players().is_ok() { Intent::Trade } else { Intent::Bank }
    }

    /// What the Trade button does.
    pub fn open_trade(&self) -> Command {
        Command::Intend(self.first_market()).when(self.actor_view().can_trade_with_bank())
    }

    /// From the players to the bank, or back.
    pub fn change_market(&self) -> Command {
        match self.intent {
            Intent::Bank => Command::Intend(Intent::Trade).when(self.actor_view().can_trade_with_players()),
            _ => Command::Intend(Intent::Bank),
        }
    }

    /// Whether a tap on a card of the hand begins a trade.
    pub fn trades_from_hand(&self) -> bool {
        self.step() == Step::Act && self.actor_view().can_trade_with_bank().is_ok()
    }

    pub(super) fn trade_card(&mut self, resource: Resource) -> Allowed {
        self.actor_view().can_trade_with_bank()?;
        let (asked, market) =
            (Terms { give: Hand::default(), take: Hand::of(1, resource) }, self.first_market());
        let is_held = self.held(resource).is_some_and(|held| held > 0);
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
            (_, Intent::Trade) => self.withdrawn.unwrap_or_default(),
            _ => Terms::default(),
        }
    }

    /// How many of a kind the viewer holds, if there is a viewer.
    pub fn held(&self, resource: Resource) -> Option<u8> {
        Some(self.hand_of(self.viewer()?)?[resource])
    }

    /// The terms with one side of whoever composes them as `give`. Doing it twice gives the first terms back.
    fn turned(&self, terms: Terms, is_giving: bool) -> Terms {
        if is_giving == matches!(self.intent, Intent::Counter(_)) { terms.flipped() } else { terms }
    }

    /// What whoever composes the terms would give, or get.
    pub fn side_of_draft(&self, is_giving: bool) -> Hand {
        self.turned(self.draft, is_giving).give
    }

    pub fn one_more(&self, is_giving: bool, resource: Resource) -> Command {
        let Terms { mut give, take } = self.turned(self.draft, is_giving);
        give += Hand::of(1, resource);
        match self.held(resource).filter(|_| is_giving) {
            Some(0) => Command::Warn(format!("You have no {resource}.")),
            Some(held) if give[resource] > held => Command::Warn(format!("You have only {held} {resource}.")),
            _ if !self.table().rules().full_bank().covers(give) => {
                Command::Warn(format!("There is no more {resource} in the game."))
            }
            // A resource cannot be on both sides, so it changes sides.
            _ => Command::Draft(
                self.turned(Terms { give, take: take.without(Hand::of(u8::MAX, resource)) }, is_giving),
            ),
        }
    }

    pub fn one_fewer(&self, resource: Resource) -> Command {
        let one = Hand::of(1, resource);
        Command::Draft(Terms { give: self.draft.give.without(one), take: self.draft.take.without(one) })
    }
}

//! Bargaining (B25). Only the trade that is agreed becomes a move.

use serde::{Deserialize, Serialize};
use skerry_engine::record::Pairs;
use skerry_engine::{Allowed, Seat};
use skerry_worker::{Answer, Terms};

use super::Flow;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub terms: Terms,
    pub answers: Pairs<Seat, Answer>,
}

impl Offer {
    /// The terms that a rival has agreed to.
    pub fn agreed_by(&self, rival: Seat) -> Option<Terms> {
        match self.answers.get(&rival)? {
            Answer::Accept => Some(self.terms),
            Answer::Counter(terms) => Some(*terms),
            Answer::Decline => None,
        }
    }
}

impl Flow {
    /// The rivals who have agreed to something, in turn order.
    pub fn takers(&self) -> Vec<Seat> {
        let has_agreed = |&rival: &Seat| self.offer().is_some_and(|offer| offer.agreed_by(rival).is_some());
        self.rivals().into_iter().filter(has_agreed).collect()
    }

    pub fn rivals(&self) -> Vec<Seat> {
        self.table().order().from(self.table().active()).skip(1).collect()
    }

    /// The rivals who have yet to answer the offer.
    pub fn unanswered(&self) -> Vec<Seat> {
        let is_silent = |rival: &Seat| self.offer().is_some_and(|offer| offer.answers.get(rival).is_none());
        self.rivals().into_iter().filter(is_silent).collect()
    }

    /// Whether a person has a say in the offer: it is theirs, or they have yet to answer it.
    pub(super) fn is_offer_open(&self) -> bool {
        let mut concerned = self.unanswered().into_iter().chain([self.table().active()]);
        self.offer().is_some() && concerned.any(|seat| !self.is_bot(seat))
    }

    /// Whether other people are asked to look at the screen for the offer.
    pub(super) fn is_offer_public(&self) -> bool {
        self.offer().is_some() && self.rivals().into_iter().any(|rival| !self.is_bot(rival))
    }

    /// Withdraws a person's offer, or declines a bot's for everyone who has not answered.
    pub(super) fn close_offer(&mut self) {
        if !self.is_bot(self.table().active()) {
            self.withdrawn = self.aside.offer.take().map(|offer| offer.terms);
        }
        for rival in self.unanswered() {
            self.answer(rival, Some(Answer::Decline));
        }
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.aside.offer.as_ref()
    }

    pub(super) fn propose(&mut self) -> Allowed {
        self.actor_view().can_trade_with_players()?;
        let terms = self.draft;
        self.put_down();
        self.aside.offer = Some(Offer { terms, answers: Pairs::default() });
        // What happened before the offer would read as its outcome.
        self.fresh = self.game.events(None).len();
        // If the device now lies in everyone's sight, the cover is down when the offer ends.
        self.holder = self.holder.filter(|_| !self.is_offer_public());
        Ok(())
    }

    pub(super) fn answer(&mut self, rival: Seat, answer: Option<Answer>) {
        self.put_down();
        let is_bot = self.is_bot(rival);
        let Some(offer) = self.aside.offer.as_mut().filter(|_| !is_bot) else { return };
        match answer {
            Some(answer) => offer.answers.insert(rival, answer),
            None => _ = offer.answers.remove(&rival),
        }
    }

    pub(super) fn deal(&mut self, rival: Seat) {
        let Some(terms) = self.offer().and_then(|offer| offer.agreed_by(rival)) else { return };
        if self.play(self.table().active().does(terms.with(rival))).is_err() {
            self.fall_through(rival);
        }
    }

    /// A deal could not be paid for. A bot is not asked again, nor anyone by a bot, or it would go round for ever.
    pub(super) fn fall_through(&mut self, rival: Seat) {
        let is_final = self.is_bot(rival) || self.is_bot(self.table().active());
        if let Some(offer) = &mut self.aside.offer {
            offer.answers.remove(&rival);
            offer.answers.extend(is_final.then_some((rival, Answer::Decline)));
        }
        // Which side it was would give a hand away.
        self.warn("No trade: one side does not hold those cards.".into());
    }
}

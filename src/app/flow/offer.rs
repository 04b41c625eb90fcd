//! Bargaining (B25). Only the trade that is agreed becomes a move.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use skerry_engine::{Action, Allowed, Hand, Seat, check_terms};

use super::Flow;
use super::aside::as_words;

/// What the active seat would give and get.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    #[serde(with = "as_words")]
    pub give: Hand,
    #[serde(with = "as_words")]
    pub take: Hand,
}

impl Terms {
    /// Terms with a side left open can only be answered with a counter-offer.
    pub fn check(self) -> Allowed {
        check_terms(self.give, self.take)
    }

    /// The same terms from the other side of the table.
    pub fn flipped(self) -> Self {
        Self { give: self.take, take: self.give }
    }

    pub fn with(self, rival: Seat) -> Action {
        Action::Trade { with: rival, give: self.give, take: self.take }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    Accept,
    Decline,
    Counter(Terms),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub terms: Terms,
    pub answers: BTreeMap<Seat, Answer>,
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

    pub fn offer(&self) -> Option<&Offer> {
        self.aside.offer.as_ref()
    }

    pub(super) fn propose(&mut self) -> Allowed {
        self.actor_view().can_trade_with_players()?;
        let terms = self.draft;
        self.put_down();
        // The device now lies in everyone's sight, so the cover is down when the offer ends.
        self.holder = None;
        self.aside.offer = Some(Offer { terms, answers: BTreeMap::new() });
        Ok(())
    }

    pub(super) fn answer(&mut self, rival: Seat, answer: Option<Answer>) {
        self.put_down();
        let Some(offer) = &mut self.aside.offer else { return };
        match answer {
            Some(answer) => offer.answers.insert(rival, answer),
            None => offer.answers.remove(&rival),
        };
    }

    pub(super) fn deal(&mut self, rival: Seat) {
        let Some(terms) = self.offer().and_then(|offer| offer.agreed_by(rival)) else { return };
        if self.play(self.table().active().does(terms.with(rival))).is_err() {
            self.answer(rival, None);
            // Which side it was would give a hand away.
            self.warn("No deal: one side does not hold those cards.".into());
        }
    }
}

//! An offer and its answers (B25). Only the trade that is agreed becomes a move.

use serde::{Deserialize, Serialize};
use skerry_bots::{Answer, Remark, Terms};
use skerry_engine::record::Pairs;
use skerry_engine::{Seat, View};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub terms: Terms,
    pub answers: Pairs<Seat, Answer>,
    /// Why each bot did not accept.
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub remarks: Pairs<Seat, Remark>,
}

impl Offer {
    /// Everyone but the active seat, in turn order.
    pub fn rivals(view: View<'_>) -> impl Iterator<Item = Seat> + use<> {
        view.order().from(view.active()).skip(1)
    }

    /// The terms that a rival has agreed to.
    pub fn agreed_by(&self, rival: Seat) -> Option<Terms> {
        match self.answers.get(&rival)? {
            Answer::Accept => Some(self.terms),
            Answer::Counter(terms) => Some(*terms),
            Answer::Decline => None,
        }
    }

    /// The rivals who have agreed to something.
    pub fn takers(&self, view: View<'_>) -> Vec<Seat> {
        Self::rivals(view).filter(|&rival| self.agreed_by(rival).is_some()).collect()
    }

    /// The rivals who have yet to answer.
    pub fn unanswered(&self, view: View<'_>) -> Vec<Seat> {
        Self::rivals(view).filter(|rival| self.answers.get(rival).is_none()).collect()
    }
}

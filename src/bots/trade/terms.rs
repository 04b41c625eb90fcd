//! What is said across the table.

use serde::{Deserialize, Serialize};
use skerry_engine::{Action, Allowed, Hand, Resource, Seat, check_terms};

use super::as_words;

/// What the active seat would give and get, whoever names the terms.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    /// What the active seat gives.
    #[serde(with = "as_words")]
    pub give: Hand,
    /// What the active seat gets.
    #[serde(with = "as_words")]
    pub take: Hand,
}

impl Terms {
    /// Whether they could be a trade. Those with a side left open can only be countered.
    pub fn check(self) -> Allowed {
        check_terms(self.give, self.take)
    }

    /// Whether the active seat gives no more cards than it gets.
    pub(crate) fn favours_active(self) -> bool {
        self.give.total() <= self.take.total()
    }

    /// The same terms from the other side of the table.
    pub fn flipped(self) -> Self {
        Self { give: self.take, take: self.give }
    }

    /// The trade that carries them out.
    pub fn with(self, rival: Seat) -> Action {
        Action::Trade { with: rival, give: self.give, take: self.take }
    }
}

/// A rival's answer to an offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    /// It would deal on the terms offered.
    Accept,
    /// It would not deal.
    Decline,
    /// It would deal on these terms, and can pay its side.
    Counter(Terms),
}

/// Terms near `terms`: an empty side filled in, or else one side with a card more, a card fewer or a card changed.
pub(super) fn variations(terms: Terms, kinds: &[Resource]) -> Vec<Terms> {
    let mut all = Vec::new();
    let mut add = |give: Hand, take: Hand| {
        let near = Terms { give, take };
        if near.check().is_ok() && near != terms && !all.contains(&near) {
            all.push(near);
        }
    };
    let plus = |mut hand: Hand, kind| {
        hand += Hand::of(1, kind);
        hand
    };
    let Terms { give, take } = terms;
    for &kind in kinds {
        add(plus(give, kind), take);
        add(give, if take.is_empty() { plus(take, kind) } else { take.without(Hand::of(1, kind)) });
        for &other in kinds {
            if give.is_empty() && take.is_empty() {
                add(Hand::of(1, kind), Hand::of(1, other));
            } else if give.is_empty() {
                add(plus(Hand::of(1, kind), other), take);
            } else if give[other] > 0 {
                add(plus(give.without(Hand::of(1, other)), kind), take);
            }
            if take[other] > 0 {
                add(give, plus(take.without(Hand::of(1, other)), kind));
            }
        }
    }
    all
}

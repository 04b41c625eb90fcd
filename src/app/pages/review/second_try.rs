//! What the bots make of a second try.

use skerry_review::Decision;
use skerry_screen::t;

use super::plot::percent;

/// What is said of a second try.
#[derive(Clone, PartialEq)]
pub enum Ruling {
    Awaited,
    /// It is the very move that was played.
    Same,
    Judged(Option<Decision>),
}

impl Ruling {
    /// Its class, and its words.
    pub fn shown(self) -> (&'static str, String) {
        match self {
            Self::Awaited => ("quiet", t!("review-thinking")),
            Self::Same => ("not-yet", t!("review-same-move")),
            Self::Judged(None) => ("quiet", t!("review-not-judged")),
            Self::Judged(Some(decision)) if decision.is_near_best() => {
                ("better", t!("review-well-found", chance = percent(decision.value.into())))
            }
            Self::Judged(Some(Decision { value, best_value, .. })) => (
                "not-yet",
                t!("review-not-yet", chance = percent(value.into()), best = percent(best_value.into())),
            ),
        }
    }
}

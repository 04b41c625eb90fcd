//! How a weaker player misjudges where to put things.

use skerry_engine::Action;

use super::step::Step;
use crate::mixer::Mixer;

#[derive(Clone, Copy, Default)]
pub(crate) struct Slip {
    /// The largest error, in log odds of winning.
    pub size: f32,
    pub mood: Mixer,
}

impl Slip {
    /// The error in judging one step. A careless trade or ship's move would only look senseless.
    pub(crate) fn of(self, step: Step) -> f32 {
        match step.aim {
            Action::Build(_) | Action::Robber { .. } | Action::Chit { .. } => {
                self.size * self.mood.with_action(step.aim).jitter()
            }
            _ => 0.0,
        }
    }

    /// The same error as a factor of the odds. It is never negative while the size is at most 2.
    pub(crate) fn factor(self, step: Step) -> f32 {
        let root = 1.0 + self.of(step) / 2.0;
        root * root
    }
}

//! Having the bots' worker go through the game, a few moves at a time.

use leptos::prelude::*;
use skerry_worker::Study;

use super::state::{Progress, Review, Stage};
use crate::platform::worker;

/// Few enough that the bar moves, and that a cancel is felt at once.
const BATCH: usize = 12;

impl Review {
    /// Starts, or goes on from where it stopped.
    pub fn study(self) {
        self.progress.write().stage = Stage::Running;
        self.ask_for_a_batch();
    }

    fn ask_for_a_batch(self) {
        let (timeline, from) = (&self.past().timeline, self.progress.read_untracked().moves);
        let (to, last) = (from + BATCH, timeline.last());
        worker::ask(Study::Assess(from, to).about(timeline.record()), move |reply| {
            let is_wanted = |progress: &Progress| progress.stage == Stage::Running && progress.moves == from;
            if self.progress.try_with_untracked(is_wanted) != Some(true) {
                return;
            }
            self.progress.update(|progress| match reply.as_deref().and_then(Study::assessments) {
                Some(assessments) => {
                    progress.assessments.extend(assessments);
                    (progress.moves, progress.stage) =
                        (to.min(last), if to < last { Stage::Running } else { Stage::Done });
                }
                None => progress.stage = Stage::Failed,
            });
            if self.progress.read_untracked().stage == Stage::Running {
                self.ask_for_a_batch();
            }
        });
    }
}

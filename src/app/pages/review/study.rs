//! Having the bots' worker go through the game, a few moves at a time.

use leptos::prelude::*;
use skerry_review::coach::{Chances, Judgement, reports};
use skerry_screen::t;
use skerry_worker::Study;

use super::state::{Progress, Review, Stage};
use crate::league::note_accuracy;
use crate::platform::worker;

/// Few enough that the bar moves, and that a cancel is felt at once.
const JUDGED_AT_ONCE: usize = 12;
const CHARTED_AT_ONCE: usize = 600;

impl Progress {
    fn next(&self, last: usize, is_over: bool) -> Option<Study> {
        if self.charted <= last {
            return Some(Study::Course(self.charted, self.charted + CHARTED_AT_ONCE));
        }
        (is_over && self.judged < last).then_some(Study::Judge(self.judged, self.judged + JUDGED_AT_ONCE))
    }

    /// `None` if the reply is of no use.
    fn take_in(&mut self, asked: &Study, reply: Option<String>) -> Option<()> {
        match *asked {
            Study::Course(_, to) => {
                self.course.extend(Study::read::<Vec<Chances>>(reply)?);
                self.charted = to;
            }
            Study::Judge(_, to) => {
                self.judgements.extend(Study::read::<Vec<Judgement>>(reply)?);
                self.judged = to;
            }
            Study::Retry(..) => return None,
        }
        Some(())
    }
}

impl Review {
    /// Starts, or goes on from where it stopped.
    pub fn study(self) {
        let past = self.past();
        let (last, is_over) = (past.timeline.last(), past.timeline.is_over());
        let Some(asked) = self.progress.read_untracked().next(last, is_over) else { return self.conclude() };
        self.progress.write().stage = Stage::Running;
        worker::ask(asked.about(past.timeline.record()), move |reply| {
            let is_wanted = |progress: &Progress| {
                progress.stage == Stage::Running && progress.next(last, is_over).as_ref() == Some(&asked)
            };
            if self.progress.try_with_untracked(is_wanted) != Some(true) {
                return;
            }
            let taken = self.progress.write().take_in(&asked, reply);
            match taken {
                Some(()) => self.study(),
                None => self.progress.write().stage = Stage::Failed,
            }
        });
    }

    fn conclude(self) {
        let timeline = &self.past().timeline;
        self.reports
            .set(timeline.is_over().then(|| reports(timeline, &self.progress.read_untracked().judgements)));
        self.reports.read_untracked().iter().for_each(|reports| note_accuracy(timeline.record(), reports));
        self.progress.write().stage = Stage::Done;
    }
}

/// How far the study has got, for as long as it is not done.
#[component]
pub fn Waiting(review: Review) -> impl IntoView {
    let (progress, last) = (review.progress, review.past().timeline.last());
    let stage = Memo::new(move |_| progress.read().stage);
    let is_running = move || stage.get() == Stage::Running;
    let toggle =
        move |_| if is_running() { progress.write().stage = Stage::Cancelled } else { review.study() };
    let news = move || match stage.get() {
        Stage::Failed => t!("review-no-bots"),
        Stage::Cancelled => t!("review-stopped"),
        _ => t!("review-studying"),
    };
    view! {
        <Show when=move || stage.get() != Stage::Done>
            <p role="status">{news}</p>
            <progress aria-label=t!("review-moves-looked-at") max=last.max(1) value=move || progress.read().judged></progress>
            <button type="button" class="button" on:click=toggle>{move || if is_running() { t!("cancel") } else { t!("review-go-on") }}</button>
        </Show>
    }
}

//! A second try at a costly decision, on the game's own screen.

use skerry_engine::{Game, Played};
use skerry_review::{Decision, Mistake};
use skerry_worker::Study;

use super::Past;
use super::page::Review;
use super::skill::percent;
use crate::flow::Flow;
use crate::handle::GameHandle;
use crate::html::*;
use crate::panels::GameScreen;
use crate::platform::back::on_back;
use crate::platform::{chance, worker};
use crate::ui::IconButton;

/// The game just before a mistake, in the hands of its maker.
pub fn posed(past: &Past, mistake: Mistake) -> Option<Flow> {
    Some(Flow::posed(Game::new(past.timeline.cut(mistake.position), chance::seed()).ok()?, mistake.made.seat))
}

/// What is said of a second try.
#[derive(Clone, PartialEq)]
pub enum Verdict {
    Awaited,
    /// It is the very move that was played.
    Same,
    Judged(Option<Decision>),
}

impl Verdict {
    /// Its class, and its words.
    pub fn shown(self) -> (&'static str, String) {
        match self {
            Self::Awaited => ("quiet", "Thinking…".into()),
            Self::Same => ("not-yet", "That is the move that was played. Try another.".into()),
            Self::Judged(None) => ("quiet", "The bots could not judge that move.".into()),
            Self::Judged(Some(decision)) if decision.is_near_best() => (
                "better",
                format!("Well found! That is as good as the best: {}.", percent(decision.value.into())),
            ),
            Self::Judged(Some(Decision { value, best_value, .. })) => (
                "not-yet",
                format!(
                    "Not yet: that leaves {}, and the best move {}.",
                    percent(value.into()),
                    percent(best_value.into())
                ),
            ),
        }
    }
}

fn judge(review: Review, mistake: Mistake, tried: String) {
    let (past, position) = (review.past(), mistake.position);
    let is_same = Played::read(&tried, &past.timeline.scenario().board).is_ok_and(|it| it.mv == mistake.made);
    review.verdict.set(Some((position, if is_same { Verdict::Same } else { Verdict::Awaited })));
    if !is_same {
        worker::ask(Study::Retry(position, tried).about(past.timeline.record()), move |reply| {
            review
                .verdict
                .try_set(Some((position, Verdict::Judged(reply.as_deref().and_then(Study::decision)))));
        });
    }
}

pub fn retry(review: Review, mistake: Mistake) -> Option<Html> {
    let (game, position) = (GameHandle::unsaved(posed(&review.past(), mistake)?), mistake.position);
    let leave = move || review.retry.set(None);
    on_back(leave);
    let moves =
        game.memo(move |flow| (flow.record().moves.len(), flow.record().moves.get(position).cloned()));
    watch(
        move || moves.read(),
        move || {
            if let Some(tried) = moves.get().1 {
                judge(review, mistake, tried);
            }
            leave();
        },
    );
    let strip = html! {
        <aside class="lesson retry" aria-label="Second try">
            <p>{review.past().moment(position)}": find a better move. One move is judged."</p>
            <IconButton icon="close" label="Back to the review" on_press=leave />
        </aside>
    };
    Some(html! { <GameScreen game strip /> })
}

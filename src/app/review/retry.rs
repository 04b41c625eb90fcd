//! A second try at a costly decision, on the game's own screen.

use skerry_engine::Game;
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

fn verdict(decision: Option<Decision>) -> String {
    match decision {
        Some(decision) if decision.is_near_best() => {
            format!("Well found! That is as good as the best: {}.", percent(decision.value.into()))
        }
        Some(Decision { value, best_value, .. }) => {
            format!(
                "Not yet: that leaves {}, and the best move {}.",
                percent(value.into()),
                percent(best_value.into())
            )
        }
        None => "The bots could not judge that move.".into(),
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
                review.verdict.set(Some((position, "Thinking…".into())));
                worker::ask(
                    Study::Retry(position, tried).about(review.past().timeline.record()),
                    move |reply| {
                        review
                            .verdict
                            .try_set(Some((position, verdict(reply.as_deref().and_then(Study::decision)))));
                    },
                );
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

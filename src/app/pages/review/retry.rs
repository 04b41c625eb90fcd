//! A second try at a costly decision, on the game's own screen.

use leptos::prelude::*;
use skerry_engine::{Game, Played};
use skerry_review::Mistake;
use skerry_screen::Host;
use skerry_screen::t;
use skerry_worker::Study;

use super::past::Past;
use super::second_try::Ruling;
use super::so_far::so_far;
use super::state::Review;
use crate::handle::{GameHandle, host};
use crate::panels::GameScreen;
use crate::platform::back::on_back;
use crate::platform::{chance, worker};
use crate::ui::IconButton;

/// The game just before a mistake, in the hands of its maker.
fn posed(past: &Past, mistake: Mistake) -> Option<Host> {
    let mut host =
        host(Game::new(past.timeline.cut(mistake.position), chance::seed()).ok()?, Default::default())
            .ok()?;
    host.device.hand_to(mistake.made.seat);
    Some(host)
}

fn judge(review: Review, mistake: Mistake, tried: String) {
    let (past, position) = (review.past(), mistake.position);
    let is_same = Played::read(&tried, &past.timeline.scenario().board).is_ok_and(|it| it.mv == mistake.made);
    review.ruling.set(Some((position, if is_same { Ruling::Same } else { Ruling::Awaited })));
    if !is_same {
        worker::ask(Study::Retry(position, tried).about(past.timeline.record()), move |reply| {
            review.ruling.try_set(Some((position, Ruling::Judged(Study::read(reply)))));
        });
    }
}

pub fn retry(review: Review, mistake: Mistake) -> Option<AnyView> {
    let (game, position) = (GameHandle::unsaved(posed(&review.past(), mistake)?), mistake.position);
    // The ruling is then shown beside this position, and not another decision's.
    untrack(|| review.go_to(position));
    let leave = move || review.retry.set(None);
    on_back(leave);
    let moves = Memo::new(move |_| {
        game.with_host(|host| {
            let moves = &host.table().record().moves;
            (moves.len(), moves.get(position).cloned())
        })
        .unwrap_or_default()
    });
    Effect::watch(
        move || moves.get(),
        move |(_, tried), _, _| {
            if let Some(tried) = tried {
                judge(review, mistake, tried.clone());
            }
            leave();
        },
        false,
    );
    let strip = move || {
        view! {
            {review.origin.get_value().news.run()}
            <aside class="lesson retry" aria-label=t!("review-second-try")>
                <p>{t!("review-retry", moment = review.past().moment(position))}</p>
                <IconButton icon="close" label=t!("review-back-to-the-review") on_press=leave />
            </aside>
        }
    };
    Some(view! { <GameScreen game strip luck=move || so_far(game) /> }.into_any())
}

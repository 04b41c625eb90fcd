//! Each seat's chance of winning through the game, and the decisions that cost the most.

use leptos::prelude::*;
use skerry_engine::{BySeat, Move, Seat};
use skerry_review::{CERTAIN, Mistake, mistakes};
use skerry_screen::show::describe;
use skerry_screen::t;

use super::plot::Plot;
use super::retry::posed;
use super::state::{Review, Stage};
use super::verdict::percent;
use crate::platform::find;
use crate::ui::SeatName;

fn mistake(review: Review, mistake: Mistake) -> Option<impl IntoView> {
    let Mistake { position, made, value, best, best_value } = mistake;
    let (past, host) = (review.past(), posed(&review.past(), mistake)?);
    let [(made_words, made_at), (best_words, best_at)] =
        [made, best].map(|mv: Move| describe(host.device.moment().public, &past.names, mv.action));
    let key = [
        made_at.map(|_| t!("review-red-rings-the-move")),
        best_at.map(|_| t!("review-gold-rings-the-better")),
    ];
    let key = key.into_iter().flatten().collect::<Vec<_>>().join(" ");
    let is_shown = RwSignal::new(false);
    let show = move |_| {
        review.go_to(position);
        review.rings.set(Some((made_at.into_iter().collect(), best_at.into_iter().collect())));
        is_shown.set(true);
        // On a phone the board comes into view and takes the room.
        request_animation_frame(move || {
            _ = find(&format!("[data-mistake='{position}']")).map(|item| item.scroll_into_view())
        });
    };
    let verdict = move || review.verdict.get().filter(|(at, _)| *at == position).map(|(_, it)| it.shown());
    Some(view! {
        <li data-mistake=position>
            <p><b>{t!("review-move-made", moment = review.past().moment(position))}" "</b>{made_words}"."</p>
            <p class="quiet">{t!("review-chances", made = percent(value.into()), best = percent(best_value.into()))}</p>
            <p class=move || verdict().map(|(class, _)| class) role="status">{move || verdict().map(|(_, words)| words)}</p>
            <p class="better" role="status">{move || is_shown.get().then(|| t!("review-better", best = &best_words))}</p>
            {move || is_shown.get().then(|| view! { <p class="quiet">{key.clone()}</p> })}
            <div class="button-row">
                <button type="button" class="button primary" on:click=move |_| review.retry.set(Some(mistake))>{t!("review-try-again")}</button>
                <button type="button" class="button" on:click=show>{t!("review-show-me")}</button>
            </div>
        </li>
    })
}

fn findings(review: Review) -> impl IntoView {
    let (past, progress) = (review.past(), review.progress.read_untracked());
    let worst = mistakes(&past.timeline, &progress.assessments);
    let charted = progress.assessments.iter().filter_map(|each| Some((each.position, each.chances?)));
    let plot = Plot {
        title: t!("review-chance-of-winning"),
        samples: charted
            .map(|(position, chances)| (position, BySeat::from_fn(|seat| chances[seat as usize].into())))
            .collect(),
        ticks: (0..=4).map(|quarter| quarter * i32::from(CERTAIN) / 4).collect(),
        write: percent,
        is_stepped: false,
        rings: worst.values().flatten().map(|mistake| (mistake.position, mistake.made.seat)).collect(),
    };
    let of_seat = |&seat: &Seat| {
        view! {
            <h3><SeatName seat name=past.names.get(seat) /></h3>
            {worst[seat].is_empty().then(|| view! { <p class="quiet">{t!("review-no-clear-mistakes")}</p> })}
            <ul class="mistakes">{worst[seat].iter().map(|&each| mistake(review, each)).collect_view()}</ul>
        }
    };
    // People care most about their own.
    let mut seats = past.seats.clone();
    seats.sort_by_key(|&seat| review.habits.read_value().arrangements.level_of(seat).is_some());
    view! {
        {plot.draw(&past)}
        {match past.timeline.is_over() {
            true => view! {
                <h2>{t!("review-costliest-decisions")}</h2>
                <p class="quiet">{t!("review-decisions-note")}</p>
                {seats.iter().map(of_seat).collect_view()}
            }.into_any(),
            false => view! { <p class="quiet">{t!("review-decisions-later")}</p> }.into_any(),
        }}
    }
}

#[component]
pub fn Skill(review: Review) -> impl IntoView {
    let (progress, last) = (review.progress, review.past().timeline.last());
    let stage = Memo::new(move |_| progress.read().stage);
    if stage.get_untracked() == Stage::Unasked {
        review.study();
    }
    let waiting = move || {
        let is_running = move || stage.get() == Stage::Running;
        let toggle =
            move |_| if is_running() { progress.write().stage = Stage::Cancelled } else { review.study() };
        let news = move || match stage.get() {
            Stage::Failed => t!("review-no-bots"),
            Stage::Cancelled => t!("review-stopped"),
            _ => t!("review-studying"),
        };
        view! {
            <p role="status">{news}</p>
            <progress aria-label=t!("review-moves-looked-at") max=last.max(1) value=move || progress.read().moves></progress>
            <button type="button" class="button" on:click=toggle>{move || if is_running() { t!("cancel") } else { t!("review-go-on") }}</button>
        }
    };
    let is_done = Memo::new(move |_| stage.get() == Stage::Done);
    move || if is_done.get() { untrack(|| findings(review)).into_any() } else { waiting().into_any() }
}

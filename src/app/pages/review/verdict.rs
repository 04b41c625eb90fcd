//! The review's first page: why the winner won, the chances through the game, and each seat's marks.

use leptos::prelude::*;
use skerry_engine::BySeat;
use skerry_review::CERTAIN;
use skerry_review::coach::{Chances, Report, TurningPoint, turning_points};
use skerry_screen::t;

use super::opening::grade_letter;
use super::plot::{Plot, percent, seat_table};
use super::state::{Review, Tab};
use super::story::{verdict, what_happened};
use super::study::Waiting;

fn turning_point(review: Review, number: usize, point: &TurningPoint) -> impl IntoView + use<> {
    let (past, start) = (review.past(), point.moves.start);
    let [before, after] = [point.before, point.after].map(|chance| percent(chance.into()));
    let (happened, position) = what_happened(&past, point);
    let replay = move |_| {
        review.go_to(position);
        review.leave_for(Tab::Replay);
    };
    view! {
        <li>
            <button type="button" on:click=replay>
                <span class=format!("pin seat-{}", point.seat) aria-hidden="true">{number}</span>
                <span>
                    <b>{t!("review-turning-point", moment = past.moment(start), name = past.names.get(point.seat), before, after)}</b>
                    " "{happened}
                </span>
            </button>
        </li>
    }
}

fn chart(review: Review, course: &[Chances]) -> AnyView {
    let past = review.past();
    let points = turning_points(&past.timeline, course);
    let sample =
        |&(position, chances): &Chances| (position, BySeat::from_fn(|seat| chances[seat as usize].into()));
    let plot = Plot {
        title: t!("review-chance-of-winning"),
        samples: course.iter().map(sample).collect(),
        ticks: (0..=4).map(|quarter| quarter * i32::from(CERTAIN) / 4).collect(),
        write: percent,
        is_stepped: false,
        pins: points.iter().map(|point| (point.moves.end, point.seat)).collect(),
    };
    let listed =
        points.iter().zip(1..).map(|(point, number)| turning_point(review, number, point)).collect_view();
    view! {
        {plot.draw(&past)}
        {(!points.is_empty()).then(|| view! { <ol class="turning-points" aria-label=t!("review-turning-points")>{listed}</ol> })}
        {(!past.timeline.is_over()).then(|| view! { <p class="quiet">{t!("review-decisions-later")}</p> })}
    }
    .into_any()
}

fn marks(review: Review, reports: &BySeat<Report>) -> AnyView {
    let row = |name: String, mark: fn(&Report) -> Option<String>| {
        let cells = BySeat::from_fn(|seat| mark(&reports[seat]).unwrap_or("–".into()));
        reports.values().any(|report| mark(report).is_some()).then(|| (name.into_any(), cells))
    };
    let rows = [
        row(t!("review-accuracy"), |report| Some(percent(10 * i32::from(report.accuracy?)))),
        row(t!("review-opening"), |report| Some(grade_letter(report.opening.as_ref()?.grade))),
    ];
    view! {
        <h2>{t!("review-marks")}</h2>
        {seat_table(&review.past(), t!("review-marks"), t!("players"), rows.into_iter().flatten().collect())}
        <button type="button" class="button primary" on:click=move |_| review.leave_for(Tab::Skill)>{t!("review-see-decisions")}</button>
    }
    .into_any()
}

#[component]
pub fn Verdict(review: Review) -> impl IntoView {
    let (progress, last) = (review.progress, review.past().timeline.last());
    let is_charted = Memo::new(move |_| progress.read().charted > last);
    view! {
        <p class="verdict">{move || verdict(&review.past(), review.reports.read().as_ref())}</p>
        {move || is_charted.get().then(|| chart(review, &progress.read_untracked().course))}
        {move || review.reports.read().as_ref().map(|reports| marks(review, reports))}
        <Waiting review />
    }
}

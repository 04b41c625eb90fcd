//! Each seat's accuracy, its opening and its biggest decisions.

use leptos::prelude::*;
use skerry_engine::{Arrange, BySeat, Seat};
use skerry_review::coach::Report;
use skerry_screen::t;

use super::highlight::highlight;
use super::opening::opening;
use super::state::Review;
use super::study::Waiting;
use crate::ui::SeatName;

fn findings(review: Review, reports: &BySeat<Report>) -> AnyView {
    let past = review.past();
    let of_seat = |&seat: &Seat| {
        let report = &reports[seat];
        view! {
            <h2 class="marked">
                <SeatName seat name=past.names.get(seat) />" "
                <small>{report.accuracy.map(|accuracy| t!("review-accuracy-of", accuracy))}</small>
            </h2>
            {report.highlights.is_empty().then(|| view! { <p class="quiet">{t!("review-no-decisions")}</p> })}
            <ul class="decisions">
                {report.opening.as_ref().map(|it| opening(review, seat, it))}
                {report.highlights.iter().map(|&it| highlight(review, seat, it)).collect_view()}
            </ul>
        }
    };
    // People care most about their own.
    let mut seats = past.seats.clone();
    let own = review.origin.read_value().seats_in_a_room.unwrap_or_default();
    seats.arrange_by_key(|&seat| {
        (!own.contains(seat), review.sitting.read_value().arrangements.level_of(seat).is_some())
    });
    view! { {seats.iter().map(of_seat).collect_view()}<p class="quiet">{t!("review-decisions-note")}</p> }
        .into_any()
}

#[component]
pub fn Skill(review: Review) -> impl IntoView {
    match review.past().timeline.is_over() {
        true => view! {
            <Waiting review />
            {move || review.reports.read().as_ref().map(|reports| untrack(|| findings(review, reports)))}
        }
        .into_any(),
        false => view! { <p class="quiet">{t!("review-decisions-later")}</p> }.into_any(),
    }
}

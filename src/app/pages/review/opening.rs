//! A seat's starting placements, beside the best corners.

use leptos::prelude::*;
use skerry_engine::board::CornerId;
use skerry_engine::{Action, Move, Placed, Seat};
use skerry_review::coach::{Grade, Opening};
use skerry_screen::t;
use skerry_screen::words::{in_a_row, place_name};

use super::state::Review;
use crate::board::{Guide, Spot};

pub fn grade_letter(grade: Grade) -> String {
    format!("{grade:?}")
}

fn corner_of(mv: Move) -> Option<CornerId> {
    let Action::Build(Placed::Settlement(corner) | Placed::City(corner)) = mv.action else { return None };
    Some(corner)
}

/// The marks for the board, and the same in words.
fn placement(review: Review, position: usize, best: &[Move]) -> (Guide, String) {
    let past = review.past();
    let state = past.timeline.state(position);
    let name = |corner| place_name(state.view(past.timeline.scenario(), None), Spot::Corner(corner));
    let best: Vec<CornerId> = best.iter().copied().filter_map(corner_of).collect();
    let chosen = past.timeline.moves().get(position).and_then(|played| corner_of(played.mv));
    let rank = best.iter().position(|&corner| Some(corner) == chosen);
    let ring: Vec<Spot> = chosen.map(Spot::Corner).into_iter().collect();
    let (lit, faults) = if rank.is_some() { (ring, Vec::new()) } else { (Vec::new(), ring) };
    let heat = best
        .iter()
        .zip(1..)
        .map(|(&corner, rank)| (corner, rank, if rank == 1 { 100 } else { 20 }))
        .collect();
    let words = [
        chosen
            .map(|corner| t!("review-placed", place = name(corner), rank = rank.map_or(0, |rank| rank + 1))),
        best.first()
            .filter(|_| rank != Some(0))
            .map(|&corner| t!("review-best-corner", place = name(corner))),
        Some(t!("review-corners-key")),
    ];
    (Guide { lit, faults, heat, ..Guide::default() }, in_a_row(words.into_iter().flatten()))
}

pub fn opening(review: Review, seat: Seat, opening: &Opening) -> AnyView {
    let (told, selector) = (RwSignal::new(None::<String>), move || format!("[data-opening={seat}]"));
    let button = |((position, best), number): (&(usize, Vec<Move>), usize)| {
        let (position, (marks, words)) = (*position, placement(review, *position, best));
        let show = move |_| {
            review.show(position, marks.clone(), selector());
            told.set(Some(words.clone()));
        };
        view! { <button type="button" class="button" on:click=show>{t!("review-placement", number)}</button> }
    };
    let letter = grade_letter(opening.grade);
    view! {
        <li data-opening=seat.word()>
            <p><span class="tag">{t!("review-opening-grade", grade = &letter)}</span>" "{t!("review-grade", grade = letter)}</p>
            <p role="status">{told}</p>
            <div class="button-row">{opening.placements.iter().zip(1..).map(button).collect_view()}</div>
        </li>
    }
    .into_any()
}

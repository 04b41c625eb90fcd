//! The list of turns, with the moves of the present one.

use leptos::prelude::*;
use skerry_screen::t;

use super::state::Review;
use crate::platform::find;
use crate::ui::SeatName;

/// Scrolls the list alone, since its panel has the hands to show too.
fn keep_in_view() -> Option<()> {
    let (list, current) = (find(".move-list")?, find(".move-list [aria-current]")?);
    let [outer, inner] = [&list, &current].map(|element| element.get_bounding_client_rect());
    let beyond =
        (inner.y() + inner.height() - outer.y() - outer.height()).max(0.0) + (inner.y() - outer.y()).min(0.0);
    list.set_scroll_top(list.scroll_top() + beyond as i32);
    Some(())
}

#[component]
pub fn Moves(review: Review) -> impl IntoView {
    let past = review.past();
    let (starts, last) = (past.timeline.turn_starts(), past.timeline.last());
    // The end of a turn is its own last move, though it leads to the start of the next.
    let present = Memo::new(move |_| review.past().turn_at(review.position.get().saturating_sub(1)));
    Effect::new(move || {
        review.position.track();
        request_animation_frame(|| _ = keep_in_view());
    });
    let row = move |position: usize| {
        view! {
            <li>
                <button type="button" aria-current=move || (review.position.get() == position).then_some("step") on:click=move |_| review.go_to(position)>
                    <small>{position}</small>" "{review.past().caption(position)}
                </button>
            </li>
        }
    };
    let turn = |turn: usize| {
        let moves =
            turn.checked_sub(1).map_or(0, |before| starts[before])..starts.get(turn).copied().unwrap_or(last);
        let (first, is_open) = (moves.start + 1, Memo::new(move |_| present.get() == turn));
        let seat = past.timeline.moves()[moves.clone()].first()?.mv.seat;
        Some(view! {
            <li>
                <button type="button" aria-expanded=move || is_open.get().to_string() on:click=move |_| review.go_to(first)>
                    <b>{past.moment(moves.start)}</b>" "{(turn > 0).then(|| view! { <SeatName seat name=past.names.get(seat) /> })}
                </button>
                {move || is_open.get().then(|| view! { <ol>{(first..=moves.end).map(row).collect_view()}</ol> })}
            </li>
        })
    };
    view! { <ol class="move-list" aria-label=t!("review-moves")>{(0..=starts.len()).map(turn).collect_view()}</ol> }
}

//! One of a seat's biggest decisions.

use leptos::prelude::*;
use skerry_engine::{Action, Seat};
use skerry_review::coach::Highlight;
use skerry_screen::show::describe;
use skerry_screen::t;

use super::plot::percent;
use super::reasons::reason;
use super::state::Review;
use crate::board::{Ghost, Guide};

/// The loss, in thousandths, from which a mistake is a blunder.
const BLUNDER: u16 = 80;

/// Its class, and what it is called.
fn kind(highlight: &Highlight) -> (&'static str, String) {
    match highlight.is_a_slip {
        false => ("good", t!("review-good-move")),
        true if highlight.cost() >= BLUNDER => ("bad", t!("review-blunder")),
        true if highlight.is_clear() => ("bad", t!("review-mistake")),
        true => ("small", t!("review-slip")),
    }
}

pub fn highlight(review: Review, seat: Seat, highlight: Highlight) -> AnyView {
    let Highlight { position, made, other, is_a_slip, .. } = highlight;
    let (past, mistake) = (review.past(), highlight.mistake());
    let state = past.timeline.state(position);
    let view = state.view(past.timeline.scenario(), None);
    let (made_words, made_at) = match made.action {
        Action::Trade { give, take, .. } if made.seat != seat => {
            (t!("review-agreed", name = past.names.get(made.seat), give = take, take = give), None)
        }
        action => describe(view, &past.names, action),
    };
    let (other_words, other_at) =
        other.map_or((t!("review-declining"), None), |mv| describe(view, &past.names, mv.action));
    let (better, better_at, worse_at) =
        if is_a_slip { (other, other_at, made_at) } else { (Some(made), made_at, other_at) };
    let worse_at = worse_at.filter(|&spot| Some(spot) != better_at);
    let key = [
        better_at.map(|_| t!("review-gold-rings-the-better")),
        worse_at.map(|_| t!("review-red-rings-the-worse")),
    ];
    let key = skerry_screen::words::in_a_row(key.into_iter().flatten());
    let marks = Guide {
        seat: Some(seat),
        ghost: better.and_then(|mv| Ghost::of(mv.action)),
        lit: better_at.into_iter().collect(),
        faults: worse_at.into_iter().collect(),
        ..Guide::default()
    };

    let (is_shown, id) = (RwSignal::new(false), format!("{seat}-{position}"));
    let selector = format!("[data-decision='{id}']");
    let show = move |_| {
        review.show(position, marks.clone(), selector.clone());
        is_shown.set(true);
    };
    // A move that can be tried again is named only on request.
    let compared = move || match is_a_slip {
        true => (is_shown.get() || mistake.is_none()).then(|| t!("review-better", best = &other_words)),
        false => Some(t!("review-better-than", other = &other_words)),
    };
    let ruling = move || {
        review.ruling.get().filter(|(at, _)| *at == position && mistake.is_some()).map(|(_, it)| it.shown())
    };
    let [value, other_value] = [highlight.value, highlight.other_value].map(|chance| percent(chance.into()));
    let (class, called) = kind(&highlight);
    view! {
        <li data-decision=id>
            <p><span class=format!("tag {class}")>{called}</span>" "<b>{t!("heading", heading = past.moment(position))}" "</b>{made_words}"."</p>
            <p>{reason(&highlight, view, &past.names)}</p>
            <p class=if is_a_slip { "better" } else { "quiet" } role="status">{compared}</p>
            <p class="quiet">{t!("review-chances", made = value, other = other_value, slip = is_a_slip)}</p>
            <p class=move || ruling().map(|(class, _)| class) role="status">{move || ruling().map(|(_, words)| words)}</p>
            {move || (is_shown.get() && !key.is_empty()).then(|| view! { <p class="quiet">{key.clone()}</p> })}
            <div class="button-row">
                {mistake.map(|mistake| view! {
                    <button type="button" class="button primary" on:click=move |_| review.retry.set(Some(mistake))>{t!("review-try-again")}</button>
                })}
                <button type="button" class="button" on:click=show>{t!("review-show-me")}</button>
            </div>
        </li>
    }
    .into_any()
}

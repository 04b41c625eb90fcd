//! What each seat holds at the replay's position.

use leptos::prelude::*;
use skerry_engine::Seat;
use skerry_engine::knights::Track;
use skerry_screen::t;
use skerry_screen::words::{card_name, listed, progress_name};

use super::state::Review;
use crate::platform::site;
use crate::saves::Slot;
use crate::ui::{Cards, Icon, Picture, SeatName};

#[component]
pub fn Hands(review: Review) -> impl IntoView {
    let hand = move |seat: Seat| {
        let past = review.past();
        let state = past.timeline.state(review.position.get());
        let view = state.view(past.timeline.scenario(), past.timeline.is_over().then_some(seat));
        let held = view
            .cards(seat)
            .into_iter()
            .flatten()
            .map(|(card, count)| (card_name(card, view.rules()), count));
        let progress =
            view.progress_cards(seat).into_iter().flatten().map(|(card, count)| (progress_name(card), count));
        let (held, hidden) = (
            held.chain(progress).filter(|&(_, count)| count > 0),
            view.progress_counts(seat).values().sum::<u8>(),
        );
        let cards = match listed(
            held.map(|(name, count)| if count > 1 { format!("{name} ×{count}") } else { name.to_owned() }),
        ) {
            none if none.is_empty() && hidden > 0 => t!("count-progress", count = hidden),
            none if none.is_empty() && view.card_count(seat) > 0 => {
                t!("count-development", count = view.card_count(seat))
            }
            named => named,
        };
        view! {
            <li data-open-hand=seat.word() class:awaited=view.waiting().contains(seat)>
                <SeatName seat name=past.names.get(seat) />
                <span class="stat" role="img" aria-label=t!("count-points", count = view.score(seat).total)><Picture name="point" />{view.score(seat).total}</span>
                <span class="holding">
                    {match view.hand(seat).filter(|hand| !hand.is_empty()) {
                        Some(cards) => view! { <Cards cards /> }.into_any(),
                        None => view! { <small>{t!("count-cards", count = view.hand_size(seat))}</small> }.into_any(),
                    }}
                    <small>{cards}</small>
                    {view.rules().has_knights().then(|| view! { <small>{listed(Track::ALL.map(|track| t!("review-level", track, level = view.level(seat, track))))}</small> })}
                </span>
            </li>
        }
    };
    let go = site::navigator();
    let play_on = move |_| {
        let record = review.past().timeline.cut(review.position.get_untracked());
        let mut sitting = review.sitting.read_value().habits();
        // The player has picked the position, and seen the hands.
        (sitting.arrangements.conduct.is_rated, sitting.arrangements.is_practice) = (false, true);
        if let Ok(slot) = Slot::create(record, sitting) {
            go(&slot.route());
        }
    };
    let (is_over, last) = (review.past().timeline.is_over(), review.past().timeline.last());
    view! {
        <ul class="open-hands">{move || review.past().seats.iter().copied().map(hand).collect_view()}</ul>
        {match is_over {
            // It would leave the room.
            true if review.origin.read_value().seats_in_a_room.is_some() => ().into_any(),
            true => view! {
                <button type="button" class="button" disabled=move || review.position.get() == last on:click=play_on>
                    <Icon name="dice" />{t!("review-play-on-from-here")}
                </button>
            }.into_any(),
            // A copy would hold its secrets.
            false => view! { <p class="quiet">{t!("review-public-only")}</p> }.into_any(),
        }}
        <p class="quiet keys">{t!("review-keys")}</p>
    }
}

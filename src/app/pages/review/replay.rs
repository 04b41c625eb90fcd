//! Stepping through the game on its board.

use std::sync::Arc;

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use skerry_engine::knights::Track;
use skerry_engine::{Event, Seat};
use skerry_screen::t;
use skerry_screen::words::progress_name;
use skerry_screen::words::{Teller, card_name, listed};

use super::state::Review;
use crate::board::{Guide, LiveBoard, Scene, Spotlight};
use crate::platform::{find, listen, site};
use crate::saves::Slot;
use crate::ui::{Cards, Icon, IconButton, Picture, SeatName};

impl Review {
    fn scene(self) -> Scene {
        let timeline = &self.past().timeline;
        Scene::of(timeline.state(self.position.get()).view(timeline.scenario(), None))
    }

    /// What the move into the present position did. Secrets are told only once the game is over.
    fn events(self) -> Vec<Event> {
        let timeline = &self.past().timeline;
        let events = timeline.events().get(timeline.events_into(self.position.get())).unwrap_or_default();
        events.iter().map(|&event| if timeline.is_over() { event } else { event.seen_by(None) }).collect()
    }

    fn caption(self) -> String {
        let (past, position) = (self.past(), self.position.get());
        let state = past.timeline.state(position);
        let teller = Teller::new(&past.names, state.view(past.timeline.scenario(), None));
        Some(teller.tell_all(self.events().into_iter())).filter(|told| !told.is_empty()).unwrap_or_else(
            || {
                if position == 0 { t!("review-before-the-first-move") } else { t!("review-the-turn-passes") }
            },
        )
    }

    fn step(self, by: isize) {
        self.go_to(self.position.get_untracked().saturating_add_signed(by));
    }

    fn step_a_turn(self, is_forward: bool) {
        let (past, here) = (self.past(), self.position.get_untracked());
        let mut starts = past.timeline.turn_starts().iter().copied();
        self.go_to(if is_forward {
            starts.find(|&start| start > here).unwrap_or(usize::MAX)
        } else {
            starts.rfind(|&start| start < here).unwrap_or(0)
        });
    }
}

#[component]
pub fn Board(review: Review) -> impl IntoView {
    let board = Arc::new(review.past().timeline.scenario().board.clone());
    let pulses = Memo::new(move |_| {
        let produced = |event| {
            if let Event::Produced(hex) = event { Some((review.position.get() as u32, hex)) } else { None }
        };
        review.events().into_iter().filter_map(produced).collect::<Vec<_>>()
    });
    let guide = Memo::new(move |_| {
        let built = |event| if let Event::Built { placed, .. } = event { Some(placed.into()) } else { None };
        let fresh = || (Vec::new(), review.events().into_iter().filter_map(built).collect());
        let (faults, lit) = review.rings.get().unwrap_or_else(fresh);
        Guide { faults, lit, ..Guide::default() }
    });
    view! {
        <div class="sea review-board">
            <LiveBoard board scene=Memo::new(move |_| review.scene()) guide spotlight=Spotlight::Anywhere pulses on_tap=|_| () />
        </div>
    }
}

#[component]
pub fn Transport(review: Review) -> impl IntoView {
    let (last, position) = (review.past().timeline.last(), review.position);
    listen(ev::keydown, move |event: KeyboardEvent| {
        let is_typing = event_target::<web_sys::Element>(&event).matches("input[type=text]").unwrap_or(false);
        match event.key().as_str() {
            _ if is_typing
                || event.default_prevented()
                || event.alt_key()
                || find("dialog[open]").is_some() =>
            {
                return;
            }
            "ArrowLeft" => review.step(-1),
            "ArrowRight" => review.step(1),
            "PageUp" => review.step_a_turn(false),
            "PageDown" => review.step_a_turn(true),
            "Home" => review.go_to(0),
            "End" => review.go_to(last),
            _ => return,
        }
        event.prevent_default();
    });
    let moment = move || review.past().moment(position.get());
    view! {
        <div class="transport">
            <IconButton icon="back" label=t!("review-previous-move") is_off=Memo::new(move |_| position.get() == 0) repeats=true on_press=move || review.step(-1) />
            <input
                type="range"
                aria-label=t!("review-move")
                aria-valuetext=move || t!("review-position", position = position.get(), last, moment = moment())
                min="0"
                max=last
                prop:value=move || position.get().to_string()
                on:input=move |event| review.go_to(event_target_value(&event).parse().unwrap_or(0))
            />
            <IconButton icon="next" label=t!("review-next-move") is_off=Memo::new(move |_| position.get() == last) repeats=true on_press=move || review.step(1) />
            <p class="caption" role="status"><b>{moment}": "</b>{move || review.caption()}</p>
        </div>
    }
}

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
        if let Ok(slot) = Slot::create(record, review.habits.get_value()) {
            go(&slot.route());
        }
    };
    let (is_over, last) = (review.past().timeline.is_over(), review.past().timeline.last());
    view! {
        <ul class="open-hands">{move || review.past().seats.iter().copied().map(hand).collect_view()}</ul>
        {match is_over {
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

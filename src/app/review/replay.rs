//! Stepping through the game on its board.

use std::sync::Arc;

use leptos::ev::{self, KeyboardEvent};

use skerry_engine::knights::Track;
use skerry_engine::{Event, Seat};

use super::page::Review;
use crate::board::{Guide, LiveBoard, Scene, Spotlight};
use crate::html::*;
use crate::platform::{find, listen, site};
use crate::saves::Slot;
use crate::ui::{Cards, Icon, IconButton, Picture, SeatName};
use crate::words::knights::progress_name;
use crate::words::{Teller, card_name, counted, listed};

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
                if position == 0 { "Before the first move.".into() } else { "The turn passes.".into() }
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
pub fn Board(review: Review) -> Html {
    let board = Arc::new(review.past().timeline.scenario().board.clone());
    let pulses = memo(move || {
        let produced = |event| {
            if let Event::Produced(hex) = event { Some((review.position.get() as u32, hex)) } else { None }
        };
        review.events().into_iter().filter_map(produced).collect::<Vec<_>>()
    });
    let guide = memo(move || {
        let built = |event| if let Event::Built { placed, .. } = event { Some(placed.into()) } else { None };
        let fresh = || (Vec::new(), review.events().into_iter().filter_map(built).collect());
        let (faults, lit) = review.rings.get().unwrap_or_else(fresh);
        Guide { faults, lit, ..Guide::default() }
    });
    html! {
        <div class="sea review-board">
            <LiveBoard board scene=memo(move || review.scene()) guide spotlight=Spotlight::Anywhere pulses on_tap=|_| () />
        </div>
    }
}

#[component]
pub fn Transport(review: Review) -> Html {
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
    html! {
        <div class="transport">
            <IconButton icon="back" label="Previous move" is_off=memo(move || position.get() == 0) repeats=true on_press=move || review.step(-1) />
            <input
                type="range"
                aria-label="Move"
                aria-valuetext=move || format!("{} of {last}. {}", position.get(), moment())
                min="0"
                max=last
                prop:value=position
                on:input=move |event| review.go_to(event_target_value(&event).parse().unwrap_or(0))
            />
            <IconButton icon="next" label="Next move" is_off=memo(move || position.get() == last) repeats=true on_press=move || review.step(1) />
            <p class="caption" role="status"><b>{moment}": "</b>{move || review.caption()}</p>
        </div>
    }
}

#[component]
pub fn Hands(review: Review) -> Html {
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
            none if none.is_empty() && hidden > 0 => counted(hidden, "progress card"),
            none if none.is_empty() && view.card_count(seat) > 0 => {
                counted(view.card_count(seat), "development card")
            }
            named => named,
        };
        html! {
            <li data-open-hand=seat.word() class:awaited=view.waiting().contains(seat)>
                <SeatName seat name=past.names.get(seat) />
                <span class="stat" role="img" aria-label=counted(view.score(seat).total, "point")><Picture name="point" />{view.score(seat).total}</span>
                <span class="holding">
                    {match view.hand(seat).filter(|hand| !hand.is_empty()) {
                        Some(cards) => html! { <Cards cards /> },
                        None => html! { <small>{counted(view.hand_size(seat), "card")}</small> },
                    }}
                    <small>{cards}</small>
                    {view.rules().has_knights().then(|| html! { <small>{listed(Track::ALL.map(|track| format!("{track} {}", view.level(seat, track))))}</small> })}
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
    html! {
        <ul class="open-hands">{move || review.past().seats.iter().copied().map(hand).collect_html()}</ul>
        {match is_over {
            true => html! {
                <button type="button" class="button" disabled=move || review.position.get() == last on:click=play_on>
                    <Icon name="dice" />"Play on from here, as a new game"
                </button>
            },
            // A copy would hold its secrets.
            false => html! { <p class="quiet">"Until this game is over, only what is public is shown, and it cannot be played on from here."</p> },
        }}
        <p class="quiet keys">"Keys: ← and → step by a move, Page Up and Page Down by a turn, and Home and End go to the ends."</p>
    }
}

//! Stepping through the game on its board.

use std::sync::Arc;

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use skerry_engine::Event;
use skerry_screen::t;

use super::autoplay::Autoplay;
use super::state::Review;
use crate::board::{Guide, LiveBoard, Scene, Spotlight};
use crate::platform::{find, listen};
use crate::ui::IconButton;

impl Review {
    fn scene(self) -> Scene {
        let timeline = &self.past().timeline;
        Scene::of(timeline.state(self.position.get()).view(timeline.scenario(), None))
    }

    fn events(self) -> Vec<Event> {
        self.past().events_into(self.position.get())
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
        let fresh =
            || Guide { lit: review.events().into_iter().filter_map(built).collect(), ..Guide::default() };
        review.marks.get().unwrap_or_else(fresh)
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
            <Autoplay review />
            <p class="caption" role="status"><b>{move || t!("heading", heading = moment())}" "</b>{move || review.past().caption(position.get())}</p>
        </div>
    }
}

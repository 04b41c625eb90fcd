//! Letting the replay run by itself.

use std::time::Duration;

use leptos::prelude::*;
use skerry_screen::t;

use super::state::Review;
use crate::ui::IconButton;

/// Long enough to read a line.
const PACE: Duration = Duration::from_millis(1100);

#[component]
pub fn Autoplay(review: Review) -> impl IntoView {
    let (last, is_playing) = (review.past().timeline.last(), review.is_playing);
    let step = move || {
        review.position.update(|position| *position = last.min(*position + 1));
        if review.position.get_untracked() == last {
            is_playing.set(false);
        }
    };
    Effect::new(move || {
        if let Some(Ok(timer)) = is_playing.get().then(|| set_interval_with_handle(step, PACE)) {
            on_cleanup(move || timer.clear());
        }
    });
    let toggle = move || {
        let (was_playing, here) = (is_playing.get_untracked(), review.position.get_untracked());
        review.go_to(if here == last { 0 } else { here });
        is_playing.set(!was_playing);
    };
    view! {
        <IconButton
            icon=Signal::derive(move || if is_playing.get() { "pause" } else { "play" })
            label=Signal::derive(move || t!(if is_playing.get() { "review-pause" } else { "review-autoplay" }))
            on_press=toggle
        />
    }
}

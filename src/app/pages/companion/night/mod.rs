//! The companion for the ordinary game: dice, turn order, timer and score, and with a board, who gets what.

mod board;
mod books;
mod calls;
mod game;
mod handle;
mod mending;
mod play;
mod score;
mod seating;

use leptos::prelude::*;
use skerry_screen::t;

use crate::platform::{focus, storage};
use crate::ui::{Icon, PageBar};
use handle::{KEY, NightHandle};

/// A game that cannot be read stays where it is until the table asks for another.
fn unreadable(night: NightHandle) -> AnyView {
    view! {
        <PageBar title=t!("ui-table-companion") />
        <div class="companion-body">
            <p class="problem">{t!("night-unreadable")}</p>
            <button type="button" class="button danger" on:click=move |_| night.start_over()>{t!("night-put-it-aside")}</button>
        </div>
    }.into_any()
}

pub fn page() -> AnyView {
    let night = NightHandle::load();
    let (is_seating, is_unsaved) =
        (night.memo(|game| game.is_seating), Memo::new(|_| storage::fault(KEY).is_some()));
    let content = move || {
        request_animation_frame(|| _ = focus("h1"));
        match is_seating.get() {
            _ if night.is_unreadable.get() => unreadable(night),
            true => view! { <seating::Seating night /> }.into_any(),
            false => view! { <play::Play night /> }.into_any(),
        }
    };
    view! {
        <main class="companion night">
            <Show when=move || is_unsaved.get()>
                <p class="not-saved" role="alert"><Icon name="warning" /><span><b>{t!("not-saved")}" "</b>{t!("companion-not-saved-note")}</span></p>
            </Show>
            {content}
        </main>
    }.into_any()
}

#[cfg(test)]
mod tests;

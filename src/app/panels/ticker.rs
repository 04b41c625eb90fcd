//! The last events in pictures, under the board of a screen that has no room for the log.

use leptos::prelude::*;
use skerry_screen::show::log::latest;
use skerry_screen::{Command, Sheet};

use super::parts::line;
use crate::handle::GameHandle;
use crate::ui::Keyed;

/// About as many as the tallest strip holds.
const COUNT: usize = 8;

#[component]
pub fn Ticker(game: GameHandle) -> impl IntoView {
    let events = game.shown(|now| latest(now, COUNT));
    view! {
        <div class="ticker" aria-hidden="true" on:click=move |_| game.run(Command::open(Sheet::Log))>
            <Keyed each=move || events.get() key=Clone::clone let:((_, parts))><span class="event">{line(parts)}</span></Keyed>
        </div>
    }
}

//! What has happened, in plain sentences.

use leptos::prelude::*;
use skerry_screen::show::sheets::{Line, Log};
use skerry_screen::t;

use crate::handle::GameHandle;
use crate::panels::parts::marks;

/// How many events are told at first.
const PAGE: usize = 80;

#[component]
pub fn LogList(game: GameHandle) -> impl IntoView {
    let count = RwSignal::new(PAGE);
    let log = game.shown(move |now| Log::of(now, count.get()));
    let line = |line: Line| view! { <li class:turn=line.begins_turn>{marks(line.seat)}<span>{line.text}</span></li> };
    view! {
        <div class="log" tabindex="0" role="group" aria-label=t!("log")>
            <ol><For each=move || log.get().lines key=Line::clone children=line /></ol>
            <Show when=move || log.read().lines.is_empty()><p class="quiet">{t!("log-empty")}</p></Show>
            <Show when=move || log.read().has_earlier>
                <button type="button" class="button" on:click=move |_| count.update(|count| *count *= 4)>{t!("log-earlier")}</button>
            </Show>
        </div>
    }
}

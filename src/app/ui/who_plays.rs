//! The choice between a person and a bot.

use leptos::prelude::*;
use skerry_screen::words::player_kind;
use skerry_table::Level;

const KINDS: [Option<Level>; 4] = [None, Some(Level::Easy), Some(Level::Medium), Some(Level::Hard)];

#[component]
pub fn WhoPlays(
    label: String,
    level: Memo<Option<Level>>,
    #[prop(into)] on_change: Callback<Option<Level>>,
) -> impl IntoView {
    let option =
        |kind| view! { <option prop:selected=move || level.get() == kind>{player_kind(kind)}</option> };
    let choose = move |event| {
        let name = event_target_value(&event);
        on_change.run(KINDS.into_iter().find(|&kind| player_kind(kind) == name).flatten());
    };
    view! { <select class="who-plays" aria-label=label on:change=choose>{KINDS.map(option).collect_view()}</select> }
}

//! What both kinds of game ask first: which kind it is, and the colours in their order of play.

use leptos::prelude::*;
use skerry_engine::{Preset, Seat};
use skerry_screen::t;
use skerry_screen::words::{colour_name, preset_name};

use crate::platform::{site, storage};
use crate::ui::{Mark, Segments};

const KIND_KEY: &str = "table-with-dice";

/// Whether an address's fragment means the game with dice. With none, it is the kind that was chosen last.
pub fn means_dice(fragment: &str) -> bool {
    fragment == "dice" || fragment.is_empty() && storage::read(KIND_KEY) == Some(true)
}

pub fn remember_kind(has_dice: bool) {
    if storage::read(KIND_KEY).unwrap_or(false) != has_dice {
        storage::remember(KIND_KEY, &has_dice);
    }
}

#[component]
pub fn KindChoice(has_dice: bool) -> impl IntoView {
    let (go, kinds) =
        (site::replacer(), vec![(true, t!("night-with-dice")), (false, preset_name(Preset::Strategy))]);
    let choose = move |has_dice: bool| go(if has_dice { "/table/#dice" } else { "/table/#steady" });
    view! { <Segments label=t!("ui-game") options=kinds value=move || has_dice on_change=choose /> }
}

#[component]
pub fn Colours(seats: Memo<Vec<Seat>>, #[prop(into)] on_toggle: Callback<Seat>) -> impl IntoView {
    let colour = move |seat: Seat| {
        let place =
            Memo::new(move |_| seats.read().iter().position(|&other| other == seat).map(|place| place + 1));
        view! {
            <button type="button" class=format!("button colour-choice seat-{seat}") aria-pressed=move || place.get().is_some().to_string() on:click=move |_| on_toggle.run(seat)>
                <Mark seat />
                <span>{colour_name(seat)}</span>
                {move || place.get().map(|place| view! { <b class="count">{place}</b> })}
            </button>
        }
    };
    view! { <div class="colours">{Seat::ALL.map(colour).collect_view()}</div> }
}

//! The games on offer, as cards.

use leptos::prelude::*;
use skerry_engine::Preset;
use skerry_screen::t;
use skerry_screen::words::{preset_credit, preset_name};

use super::choice::Choice;
use super::signals::field;

/// A preset, the tile that stands for it, what it is, and about how long it takes.
fn cards() -> [(Preset, &'static str, String, String); 6] {
    [
        (Preset::Simple, "pasture", t!("new-about-simple"), t!("new-40-min")),
        (Preset::Advanced, "fields", t!("new-about-advanced"), t!("new-1-hour")),
        (Preset::Greater, "forest", t!("new-about-greater"), t!("new-150-min")),
        (Preset::Strategy, "hills", t!("new-about-strategy"), t!("new-1-hour")),
        (Preset::Crucible, "mountains", t!("new-about-crucible"), t!("new-75-min")),
        (Preset::Knights, "desert", t!("new-about-knights"), t!("new-2-hours")),
    ]
}

#[component]
pub fn Presets(choice: RwSignal<Choice>) -> impl IntoView {
    let chosen = field(choice, |choice| choice.preset);
    let card = move |(preset, tile, _, length): (Preset, &'static str, String, String)| {
        view! {
            <label class="preset">
                <input type="radio" class="unseen" name="preset" prop:checked=move || chosen.get() == preset on:change=move |_| choice.write().set_preset(preset) />
                <svg viewBox="-52 -58 104 116" aria-hidden="true">
                    <use href=format!("#terrain-{tile}") />
                    {(preset == Preset::Knights).then(|| view! { <use class="seat-red" href="#piece-city" y="5" transform="scale(1.5)" /> })}
                </svg>
                <b>{preset_name(preset)}</b><small>{length}</small>
            </label>
        }
    };
    view! {
        <fieldset class="presets">
            <legend>{t!("ui-game")}</legend>
            <div>{cards().map(card).collect_view()}</div>
            <p class="quiet" aria-live="polite">{move || cards().into_iter().find(|card| card.0 == chosen.get()).map(|(.., about, _)| about)}</p>
            {move || preset_credit(chosen.get()).map(|credit| view! { <p class="quiet">{credit}</p> })}
        </fieldset>
    }
}

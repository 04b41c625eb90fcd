//! The games on offer, as cards.

use skerry_engine::Preset;

use super::field;
use crate::html::*;
use crate::new_game::Choice;
use crate::words::{preset_credit, preset_name};

/// A preset, the tile that stands for it, what it is, and about how long it takes.
const CARDS: &[(Preset, &str, &str, &str)] = &[
    (Preset::Simple, "pasture", "Build and trade to 7 points. Best for a first game.", "40 min"),
    (Preset::Advanced, "fields", "The standard game, with development cards, to 10 points.", "1 hour"),
    (Preset::Greater, "forest", "Sail to new islands as the old one wears out. 4 to 6 players.", "2½ hours"),
    (Preset::Strategy, "hills", "No dice and no robber: a steady income that you can plan by.", "1 hour"),
    (Preset::Crucible, "mountains", "No dice: play a card to choose the number that produces.", "1¼ hours"),
    (Preset::Knights, "desert", "Improve your cities and hold off the barbarians, to 13 points.", "2 hours"),
];

#[component]
pub fn Presets(choice: RwSignal<Choice>) -> Html {
    let chosen = field(choice, |choice| choice.preset);
    let card = move |&(preset, tile, about, length): &(Preset, &'static str, &'static str, &'static str)| {
        html! {
            <label class="preset">
                <input type="radio" class="unseen" name="preset" prop:checked=move || chosen.get() == preset on:change=move |_| choice.write().set_preset(preset) />
                <svg viewBox="-52 -58 104 116" aria-hidden="true">
                    <use href=format!("#terrain-{tile}") />
                    {(preset == Preset::Knights).then(|| html! { <use class="seat-red" href="#piece-city" y="5" transform="scale(1.5)" /> })}
                </svg>
                <span class="setting-text"><b>{preset_name(preset)}<span class="length">{length}</span></b><small>{about}</small></span>
            </label>
        }
    };
    html! {
        <fieldset class="presets">
            <legend>"Game"</legend>
            {CARDS.iter().map(card).collect_html()}
            {move || preset_credit(chosen.get()).map(|credit| html! { <p class="quiet">{credit}</p> })}
        </fieldset>
    }
}

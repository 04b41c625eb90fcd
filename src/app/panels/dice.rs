//! This turn's dice, or the number card that was played in their place.

use leptos::prelude::*;
use skerry_screen::show::dice::Die;

use super::die::pips;
use super::parts::each;
use crate::handle::GameHandle;
use crate::ui::{Keyed, Picture};

#[component]
pub fn Dice(game: GameHandle) -> impl IntoView {
    let roll = game.part(|screen| &screen.dice);
    let die = |die: Die| match die {
        Die::Pips(face) => pips(face),
        Die::Card(face) => view! { <b class="die number-card">{face}</b> }.into_any(),
        Die::Event(name) => view! { <span class="die event"><Picture name /></span> }.into_any(),
    };
    // Each roll is made anew, so that it tumbles.
    view! {
        <Keyed each=move || roll.get() key=|roll| roll.index let:roll>
            <div class="dice" role="img" aria-label=roll.label>{each(roll.dice, die)}</div>
        </Keyed>
    }
}

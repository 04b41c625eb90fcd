//! This turn's dice, or the number card that was played in their place.

use leptos::prelude::*;
use skerry_screen::show::dice::Die;

use super::parts::each;
use crate::handle::GameHandle;
use crate::ui::Picture;

pub fn pips(face: u8) -> AnyView {
    let pairs = [(8, 8), (-8, 8), (8, 0)].into_iter().take(usize::from(face / 2));
    let pips = pairs.flat_map(|(x, y)| [(x, y), (-x, -y)]).chain((face % 2 == 1).then_some((0, 0)));
    view! {
        <svg class="die" viewBox="-18 -18 36 38" aria-hidden="true">
            <rect class="die-side" x="-17" y="-14" width="34" height="33" rx="8" />
            <rect class="die-face" x="-17" y="-17" width="34" height="33" rx="8" />
            {pips.map(|(x, y): (i32, i32)| view! { <circle cx=x cy=y r="3.3" /> }).collect_view()}
        </svg>
    }
    .into_any()
}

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
        <For each=move || roll.get() key=|roll| roll.index let:roll>
            <div class="dice" role="img" aria-label=roll.label>{each(roll.dice, die)}</div>
        </For>
    }
}

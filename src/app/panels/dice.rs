//! This turn's dice.

use leptos::prelude::*;
use skerry_engine::{Event, Role};

use crate::flow::Flow;
use crate::handle::GameHandle;

/// The turn's roll, and its place among the events, which tells it from an equal roll before it.
fn roll(flow: &Flow) -> Option<(usize, [u8; 2])> {
    let mut this_turn = flow
        .events()
        .enumerate()
        .rev()
        .take_while(|(_, event)| !matches!(event, Event::TurnBegan { role: Role::Lead, .. }));
    this_turn.find_map(
        |(index, event)| if let Event::Rolled { dice, .. } = event { Some((index, dice)) } else { None },
    )
}

fn die(face: u8) -> impl IntoView {
    let pairs = [(8, 8), (-8, 8), (8, 0)].into_iter().take(usize::from(face / 2));
    let pips = pairs.flat_map(|(x, y)| [(x, y), (-x, -y)]).chain((face % 2 == 1).then_some((0, 0)));
    view! {
        <svg class="die" viewBox="-18 -18 36 38" aria-hidden="true">
            <rect class="die-side" x="-17" y="-14" width="34" height="33" rx="8" />
            <rect class="die-face" x="-17" y="-17" width="34" height="33" rx="8" />
            {pips.map(|(x, y): (i32, i32)| view! { <circle cx=x cy=y r="3.3" /> }).collect_view()}
        </svg>
    }
}

#[component]
pub fn Dice(game: GameHandle) -> impl IntoView {
    let roll = game.memo(roll);
    let pair = |(_, [first, second]): (usize, [u8; 2])| {
        view! { <div class="dice" role="img" aria-label=format!("Dice: {first} and {second}")>{die(first)}{die(second)}</div> }
    };
    view! { <For each=move || roll.get() key=|&roll| roll children=pair /> }
}

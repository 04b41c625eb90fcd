//! This turn's dice, or the number card that was played in their place.

use skerry_engine::{Event, Role};

use super::foresight::card_face;
use crate::flow::Flow;
use crate::handle::GameHandle;
use crate::html::*;

/// This turn's events, the last first, each with its place among all the events.
pub(super) fn this_turn(flow: &Flow) -> impl Iterator<Item = (usize, Event)> {
    let events = flow.events().enumerate().rev();
    events.take_while(|(_, event)| !matches!(event, Event::TurnBegan { role: Role::Lead, .. }))
}

/// What made this turn produce, and its place among the events, which tells it from an equal roll before it.
fn roll(flow: &Flow) -> Option<(usize, Event)> {
    this_turn(flow).find(|(_, event)| matches!(event, Event::Rolled { .. } | Event::NumberPlayed { .. }))
}

pub(super) fn die(face: u8) -> Html {
    let pairs = [(8, 8), (-8, 8), (8, 0)].into_iter().take(usize::from(face / 2));
    let pips = pairs.flat_map(|(x, y)| [(x, y), (-x, -y)]).chain((face % 2 == 1).then_some((0, 0)));
    html! {
        <svg class="die" viewBox="-18 -18 36 38" aria-hidden="true">
            <rect class="die-side" x="-17" y="-14" width="34" height="33" rx="8" />
            <rect class="die-face" x="-17" y="-17" width="34" height="33" rx="8" />
            {pips.map(|(x, y): (i32, i32)| html! { <circle cx=x cy=y r="3.3" /> }).collect_html()}
        </svg>
    }
}

#[component]
pub fn Dice(game: GameHandle) -> Html {
    let roll = game.memo(roll);
    let shown = |(_, event): (usize, Event)| match event {
        Event::Rolled { dice: [first, second], .. } => {
            html! { <div class="dice" role="img" aria-label=format!("Dice: {first} and {second}")>{die(first)}{die(second)}</div> }
        }
        Event::NumberPlayed { card, .. } => {
            html! { <div class="dice" role="img" aria-label=format!("Card played: {card}")><b class="die number-card">{card_face(card)}</b></div> }
        }
        _ => Html::nothing(),
    };
    html! { <For each=move || roll.get() key=|&(index, _)| index children=shown /> }
}

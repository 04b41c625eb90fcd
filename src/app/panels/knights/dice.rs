//! The red die, the yellow die and the event die.

use skerry_engine::knights::{Face, News, Play};
use skerry_engine::{Event, Production};

use crate::flow::Flow;
use crate::handle::GameHandle;
use crate::html::*;
use crate::panels::dice::{die, this_turn};
use crate::panels::foresight::card_face;
use crate::ui::Picture;
use crate::words::knights::emblem_of;

/// This turn's roll: its place among the events, the red die, what went with it, and the event die.
#[derive(Clone, PartialEq)]
struct Roll(usize, u8, Result<u8, String>, Face);

fn roll(flow: &Flow) -> Option<Roll> {
    let mut events =
        this_turn(flow).skip_while(|(_, event)| !matches!(event, Event::Knights(News::Event { .. })));
    let (index, Event::Knights(News::Event { face, red, .. })) = events.next()? else { return None };
    let by_cards = flow.table().rules().production == Production::Cards;
    let other = events.find_map(|(_, event)| match event {
        Event::Rolled { dice: [_, yellow], .. } => Some(Ok(yellow)),
        Event::NumberPlayed { card, .. } => Some(Err(card_face(card))),
        Event::Knights(News::Played { play: Play::Alchemist { other, .. }, .. }) => {
            Some(if by_cards { Err(other.to_string()) } else { Ok(other) })
        }
        _ => None,
    })?;
    Some(Roll(index, red, other, face))
}

pub fn dice(game: GameHandle) -> Html {
    let roll = game.memo(roll);
    let shown = |Roll(_, red, other, face): Roll| {
        let named =
            other.clone().map_or_else(|card| format!("card {card}"), |yellow| format!("yellow {yellow}"));
        html! {
            <div class="dice" role="img" aria-label=format!("Dice: {named}, red {red} and {face}")>
                {other.map_or_else(|card| html! { <b class="die number-card">{card}</b> }, die)}
                {die(red)}
                <span class="die event"><Picture name=face.track().map_or("barbarians", emblem_of) /></span>
            </div>
        }
    };
    html! { <For each=move || roll.get() key=|roll| roll.0 children=shown /> }
}

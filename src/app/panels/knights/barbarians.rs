//! The barbarians' approach, and the dice that drive it.

use skerry_engine::knights::{ATTACK_AT, Face, News, Play};
use skerry_engine::{Event, Production, Role};

use crate::almanac::{Topic, open_entry};
use crate::flow::Flow;
use crate::handle::GameHandle;
use crate::html::*;
use crate::panels::dice::die;
use crate::panels::foresight::card_face;
use crate::ui::{Mark, Picture};
use crate::words::knights::emblem_of;
use crate::words::{counted, listed};

fn outlook(flow: &Flow) -> String {
    let table = flow.table();
    let losers = listed(table.would_be_pillaged().iter().map(|seat| flow.names().get(seat)));
    let result = if losers.is_empty() {
        "No city would be lost".into()
    } else {
        format!("{losers} would lose a city")
    };
    let steps = counted(ATTACK_AT - table.barbarian_ship(), "step");
    format!(
        "Barbarians: {steps} away, strength {} against a defence of {}. {result}.",
        table.attack(),
        table.defence()
    )
}

pub fn approach(game: GameHandle) -> Html {
    let (open, ship) = (open_entry(), game.memo(|flow| flow.table().barbarian_ship()));
    let (attack, defence) =
        (game.memo(|flow| flow.table().attack()), game.memo(|flow| flow.table().defence()));
    let (exposed, outlook) = (game.memo(|flow| flow.table().would_be_pillaged()), game.memo(outlook));
    let step = |step: u8| html! { <i class:passed=move || { step <= ship.get() }></i> };
    html! {
        <button
            type="button"
            class="barbarians"
            class:losing=move || { attack.get() > defence.get() }
            data-ship=ship
            aria-label=outlook
            title=outlook
            on:click=move |_| open(Topic::Slug("barbarians"))
        >
            <span class="voyage">
                {(0..ATTACK_AT).map(step).collect_html()}
                <span class="longship" style=move || format!("--step:{}", ship.get())><Picture name="barbarians" /><b>{attack}</b></span>
            </span>
            <span class="defence"><Picture name="defence" /><b>{defence}</b></span>
            <span class="exposed">{move || exposed.get().iter().map(|seat| html! { <Mark seat /> }).collect_html()}</span>
        </button>
    }
}

/// This turn's roll: its place among the events, the red die, what went with it, and the event die.
#[derive(Clone, PartialEq)]
struct Roll(usize, u8, Result<u8, String>, Face);

fn roll(flow: &Flow) -> Option<Roll> {
    let mut events = (flow.events().enumerate().rev())
        .take_while(|(_, event)| !matches!(event, Event::TurnBegan { role: Role::Lead, .. }))
        .skip_while(|(_, event)| !matches!(event, Event::Knights(News::Event { .. })));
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

//! This turn's dice, or the number card that was played in their place.

use skerry_engine::knights::{News, Play};
use skerry_engine::{Event, Production};

use crate::moment::Moment;
use crate::pictures::emblem_of;
use crate::t;
use crate::words::{card_face, named};

#[derive(Clone, Debug, PartialEq)]
pub struct Dice {
    /// Its place among the events, which tells it from an equal roll before it.
    pub index: usize,
    pub label: String,
    pub dice: Vec<Die>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Die {
    Pips(u8),
    Card(String),
    /// The event die's picture.
    Event(&'static str),
}

impl Dice {
    pub(super) fn of(now: &Moment<'_>) -> Option<Self> {
        if now.public.rules().has_knights() {
            return with_event_die(now);
        }
        now.this_turn().find_map(|(index, event)| match event {
            Event::Rolled { dice: [first, second], .. } => Some(Self {
                index,
                label: t!("dice", first, second),
                dice: vec![Die::Pips(first), Die::Pips(second)],
            }),
            Event::NumberPlayed { card, .. } => Some(Self {
                index,
                label: t!(
                    "dice-card",
                    card = if card.number().is_some() { card_face(card) } else { t!("ace") }
                ),
                dice: vec![Die::Card(card_face(card))],
            }),
            _ => None,
        })
    }
}

fn with_event_die(now: &Moment<'_>) -> Option<Dice> {
    let mut events =
        now.this_turn().skip_while(|(_, event)| !matches!(event, Event::Knights(News::Event { .. })));
    let (index, Event::Knights(News::Event { face, red, .. })) = events.next()? else { return None };
    let by_cards = now.public.rules().production == Production::Cards;
    let other = events.find_map(|(_, event)| match event {
        Event::Rolled { dice: [_, yellow], .. } => Some(Die::Pips(yellow)),
        Event::NumberPlayed { card, .. } => Some(Die::Card(card_face(card))),
        Event::Knights(News::Played { play: Play::Alchemist { other, .. }, .. }) => {
            Some(if by_cards { Die::Card(other.to_string()) } else { Die::Pips(other) })
        }
        _ => None,
    })?;
    let event = face.track().map_or_else(|| t!("die-ship"), |track| named("track", track));
    let label = match &other {
        Die::Pips(yellow) => t!("dice-three", yellow = *yellow, red, event),
        Die::Card(card) => t!("dice-and-card", card, red, event),
        Die::Event(_) => return None,
    };
    Some(Dice {
        index,
        label,
        dice: vec![other, Die::Pips(red), Die::Event(face.track().map_or("barbarians", emblem_of))],
    })
}

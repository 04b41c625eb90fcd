//! What the prompt tells of the last move, and of all that the viewer may have missed since its last turn.

use skerry_engine::knights::{Face, News};
use skerry_engine::{Event, Hand, Piece, Role, Seat, Source};

use crate::board::places_of;
use crate::moment::Moment;
use crate::t;
use crate::words::{in_a_row, listed, subject};

/// What the last command did that the viewer would want to know.
pub(super) fn news(now: &Moment<'_>) -> String {
    let matters = |event: &Event| match *event {
        Event::Received { seat, .. } | Event::Knights(News::Scrapped { seat, .. }) => {
            Some(seat) == now.viewer
        }
        Event::Knights(News::Drew { seat, card, .. }) => Some(seat) == now.viewer || card.is_some(),
        Event::Knights(News::Event { face, .. }) => face == Face::Ship,
        Event::Knights(news) => {
            places_of(*event).is_empty() || matches!(news, News::Dismissed { .. } | News::Metropolis { .. })
        }
        Event::TurnBegan { .. }
        | Event::Produced(_)
        | Event::Built { .. }
        | Event::CardPlayed { .. }
        | Event::RobberMoved { .. }
        | Event::PirateMoved { .. }
        | Event::Sailed { .. } => false,
        _ => true,
    };
    now.teller().tell_all(unheard_events(now).into_iter().filter(matters))
}

/// The last command's events, or the whole roll's if a rival's answer to it came in between.
fn unheard_events(now: &Moment<'_>) -> Vec<Event> {
    let is_answer = |event: Event| {
        matches!(
            event,
            Event::Knights(News::Drew { .. } | News::Scrapped { .. } | News::Pillaged { .. })
                | Event::Received { source: Source::Aqueduct, .. }
        ) && subject(event) != now.viewer
    };
    match now.fresh_events().next().is_some_and(is_answer) {
        true => now
            .events()
            .rsplit(|event| matches!(event, Event::Knights(News::Event { .. })))
            .next()
            .unwrap_or_default()
            .to_vec(),
        false => now.fresh_events().collect(),
    }
}

/// The last move in full, for those who are watching another play.
pub(super) fn commentary(now: &Moment<'_>) -> String {
    let matters = |event: &Event| match *event {
        Event::Received { seat, .. } => Some(seat) == now.viewer,
        Event::TurnBegan { .. } => false,
        _ => true,
    };
    now.teller().tell_all(now.fresh_events().filter(matters))
}

fn or_else(news: String, hint: String) -> String {
    if news.is_empty() { hint } else { news }
}

pub(super) fn news_or(now: &Moment<'_>, hint: String) -> String {
    or_else(news(now), hint)
}

/// The turn's first hint tells of what happened since the last one.
pub(super) fn greeting_or(now: &Moment<'_>, hint: String) -> String {
    // After a reload no event is fresh.
    let is_new_turn = now
        .fresh_events()
        .chain(now.events().last().copied())
        .any(|event| matches!(event, Event::TurnBegan { .. }));
    let told = match now.viewer {
        Some(viewer) if now.notes.owes_recap => in_a_row([news(now), recap(now, viewer)]),
        Some(viewer) if is_new_turn => in_a_row([recap(now, viewer), news(now)]),
        _ => news(now),
    };
    let lost_time =
        now.notes.timed_out.contains(now.actor).then(|| t!("out-of-time", name = now.name(now.actor)));
    or_else(in_a_row(lost_time.into_iter().chain([told])), hint)
}

/// Thefts from the viewer, which it could not be told of at the time, its income, and what was gained away from here.
fn recap(now: &Moment<'_>, viewer: Seat) -> String {
    let own_turn = Event::TurnBegan { seat: viewer, role: Role::Lead };
    let since = now.events().rsplit(|&event| event == own_turn).nth(1).unwrap_or_default();
    // The pieces of the set-up are no news.
    let first_turn =
        since.iter().position(|event| matches!(event, Event::TurnBegan { .. })).unwrap_or(since.len());
    let turns = &since[first_turn..];
    let matters = |&(index, event): &(usize, Event)| match event {
        Event::Stole { victim, .. } => victim == viewer,
        Event::AwardMoved { to: Some(seat), .. }
        | Event::HarbourmasterMoved { to: Some(seat), .. }
        | Event::Landed { seat, .. } => !now.is_here(seat),
        Event::Monopolised { seat, taken, .. } => !now.is_here(seat) && taken[viewer] > 0,
        Event::Knights(news) => index >= first_turn && concerns(news, viewer),
        _ => false,
    };
    let told =
        now.teller().tell_all(since.iter().copied().enumerate().filter(matters).map(|(_, event)| event));
    let produced = |event: &Event| match *event {
        Event::Received { seat, cards, source: Source::Production } if seat == viewer => Some(cards),
        _ => None,
    };
    let cards: Hand = turns.iter().filter_map(produced).flat_map(Hand::cards).collect();
    let income = (!cards.is_empty()).then(|| t!("recap-income", cards));
    let built_by = |&builder: &Seat| {
        let built = |(piece, id): (Piece, &str)| {
            let count = turns.iter().filter(|event| matches!(event, Event::Built { seat, placed } if *seat == builder && placed.piece() == piece)).count();
            (count > 0).then(|| t!(id, count))
        };
        let kinds = [(Piece::Settlement, "recap-settlements"), (Piece::City, "recap-cities")];
        let built = listed(kinds.into_iter().filter_map(built));
        (!built.is_empty() && !now.is_here(builder))
            .then(|| t!("recap-built", name = now.name(builder), built))
    };
    in_a_row([told].into_iter().chain(income).chain(now.public.order().iter().filter_map(built_by)))
}

/// Whether a seat that was away should be told.
fn concerns(news: News, viewer: Seat) -> bool {
    use News::*;
    match news {
        Attacked { .. } | Pillaged { .. } | Metropolis { .. } | Defended(_) | Swapped(_) => true,
        Seized { victim: seat, .. }
        | Passed { from: seat, .. }
        | MerchantMoved { from: Some(seat), .. }
        | Dismissed { seat, .. }
        | Removed { seat, .. } => seat == viewer,
        _ => false,
    }
}

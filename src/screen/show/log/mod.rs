//! What has happened: pictures for the eye, and plain sentences for the ear.

mod pictures;

use skerry_engine::{Event, Role, Source};

use super::{Named, Part};
use crate::board::{Spot, places_of};
use crate::moment::Moment;
use crate::words::Teller;

#[derive(Clone, Debug, PartialEq)]
pub struct Log {
    pub turns: Vec<Turn>,
    pub has_earlier: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Turn {
    /// Where it begins among the events.
    pub index: usize,
    /// Whose it is, and that in a sentence. The set-up has none, nor a turn that began before what is shown.
    pub heading: Option<(Named, String)>,
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    pub text: String,
    pub pictures: Vec<Part>,
    pub place: Option<Spot>,
}

/// The last `count` events with their indices, the newest first, each with a teller of its own time.
fn backward<'a>(
    now: &Moment<'a>,
    count: usize,
) -> impl Iterator<Item = (usize, Event, Teller<'a>)> + use<'a> {
    let mut teller = now.teller().addressing(None);
    now.events().iter().copied().enumerate().rev().take(count).map(move |(index, event)| {
        teller.rewind(event);
        (index, event, teller)
    })
}

fn line(now: &Moment<'_>, event: Event, teller: Teller<'_>) -> Option<Line> {
    let text = teller.tell(event)?;
    let place = if let Event::Blocked(hex) = event {
        Some(Spot::Hex(hex))
    } else {
        places_of(event).first().copied()
    };
    Some(Line {
        pictures: pictures::of(now, event, &teller).unwrap_or_else(|| vec![Part::Text(text.clone())]),
        text,
        place,
    })
}

impl Log {
    /// Only the last `count` events are told, so that a late move costs no more than an early one.
    pub fn of(now: &Moment<'_>, count: usize) -> Self {
        let (mut turns, mut lines) = (Vec::new(), Vec::new());
        for (index, event, teller) in backward(now, count) {
            match event {
                Event::TurnBegan { seat, role: Role::Lead | Role::Partner } => turns.push(Turn {
                    index: index + 1,
                    heading: teller.tell(event).map(|text| (Named::of(now, seat), text)),
                    lines: lines.drain(..).rev().collect(),
                }),
                _ => lines.extend(line(now, event, teller)),
            }
        }
        turns.extend(
            (!lines.is_empty()).then(|| Turn { lines: lines.into_iter().rev().collect(), ..Turn::default() }),
        );
        turns.reverse();
        Self { turns, has_earlier: now.events().len() > count }
    }
}

/// The pictures of the last few events, the newest first, each with its index. Only the last roll's payouts are among
/// them, which leaves room for what rivals did.
pub fn latest(now: &Moment<'_>, count: usize) -> Vec<(usize, Vec<Part>)> {
    let drawn = |(index, event, teller): (usize, Event, Teller<'_>)| {
        Some((index, pictures::of(now, event, &teller)?))
    };
    let last_roll = now.events().iter().rposition(|event| matches!(event, Event::Rolled { .. }));
    let is_stale = |index: usize, event: Event| {
        matches!(event, Event::Received { source: Source::Production, .. }) && Some(index) < last_roll
    };
    backward(now, 8 * count)
        .filter(|&(index, event, _)| !is_stale(index, event))
        .filter_map(drawn)
        .take(count)
        .collect()
}

//! What has happened, in plain sentences.

use skerry_engine::{Event, Seat};

use crate::moment::Moment;
use crate::words::subject;

#[derive(Clone, Debug, PartialEq)]
pub struct Log {
    pub lines: Vec<Line>,
    pub has_earlier: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Line {
    index: usize,
    pub seat: Option<Seat>,
    pub text: String,
    pub begins_turn: bool,
}

impl Log {
    /// Only the last `count` events are told, so that a late move costs no more than an early one.
    pub fn of(now: &Moment<'_>, count: usize) -> Self {
        let mut teller = now.teller().addressing(None);
        let line = |(index, &event): (usize, &Event)| {
            teller.rewind(event);
            Some(Line {
                index,
                seat: subject(event),
                text: teller.tell(event)?,
                begins_turn: matches!(event, Event::TurnBegan { .. }),
            })
        };
        let mut lines: Vec<Line> =
            now.events().iter().enumerate().rev().take(count).filter_map(line).collect();
        lines.reverse();
        Self { lines, has_earlier: now.events().len() > count }
    }
}

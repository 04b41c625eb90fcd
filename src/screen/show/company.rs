//! What a device shows only when others are at the table too.

use crate::moment::{Moment, Step};
use crate::t;

#[derive(Clone, Debug, PartialEq)]
pub struct Company {
    /// Whether someone here is asked for something.
    pub is_called: bool,
    /// How many moves this device has been told of.
    pub moves: usize,
    /// The undo that is being asked for, and whether this device is to answer.
    pub poll: Option<(String, bool)>,
}

impl Company {
    pub fn of(now: &Moment<'_>) -> Self {
        let is_polled = now.polled_seat().is_some();
        let is_awaited = !now.public.waiting().is_disjoint(now.sights.here()) && now.step != Step::Over;
        let poll = now.sights.common.poll.map(|poll| match is_polled {
            true => t!("room-undo-asked", name = now.name(poll.seat)),
            false => t!("room-undo-waits", names = now.sights.names.listed(poll.awaited)),
        });
        Self {
            moves: now.sights.common.moves,
            is_called: is_awaited || is_polled || now.is_asked_about_the_offer(),
            poll: poll.map(|words| (words, is_polled)),
        }
    }
}

//! What the place under the mouse would bring, shown without choosing it.

use super::{Part, marks, prompt};
use crate::board::{Ghost, Spot};
use crate::command::Command;
use crate::moment::Moment;
use crate::react::Reaction;

#[derive(Clone, Debug, PartialEq)]
pub struct Hover {
    pub ghost: Option<Ghost>,
    pub detail: Option<Vec<Part>>,
}

impl Hover {
    /// `None` while a place is chosen, whose own preview stays.
    pub fn of(now: &Moment<'_>, spot: Spot) -> Option<Self> {
        let choices = now.choices.spot.is_none().then(|| Reaction::to(now, Command::Tap(spot)).choices)?;
        let then = Moment::new(now.sights, now.custody, choices, now.notes);
        choices.spot.map(|_| Self { ghost: marks::ghost(&then), detail: prompt::preview(&then) })
    }
}

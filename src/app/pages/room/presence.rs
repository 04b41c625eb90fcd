//! What both ends of a room show alike.

use leptos::prelude::*;
use skerry_engine::Seats;
use skerry_remote::{Roster, Said};

use crate::saves::Slot;

#[derive(Clone, Copy, Default)]
pub struct Presence {
    pub roster: RwSignal<Option<Roster>>,
    pub said: RwSignal<Vec<Said>>,
    /// What is wrong, and what to try.
    pub trouble: RwSignal<Option<String>>,
    /// Whether play goes by direct channels alone.
    pub is_direct: RwSignal<bool>,
    /// The finished game whose review is shown in place of the room.
    pub reviewed: RwSignal<Option<Slot>>,
}

impl Presence {
    /// The seats of this device, whoever plays them now.
    pub fn own_seats(self) -> Seats {
        let roster = self.roster.read_untracked();
        roster
            .iter()
            .flat_map(|roster| &roster.places)
            .filter(|place| place.is_yours)
            .map(|place| place.seat)
            .collect()
    }
}

/// Sets a signal without waking its readers for nothing.
pub fn keep<T: PartialEq + Clone + Send + Sync + 'static>(signal: RwSignal<T>, value: &T) {
    if *signal.read_untracked() != *value {
        signal.set(value.clone());
    }
}

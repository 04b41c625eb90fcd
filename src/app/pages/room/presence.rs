//! What both ends of a room show alike.

use leptos::prelude::*;
use skerry_remote::{Roster, Said};
use skerry_screen::words::colour_name;

#[derive(Clone, Copy, Default)]
pub struct Presence {
    pub roster: RwSignal<Option<Roster>>,
    pub said: RwSignal<Vec<Said>>,
    /// What is wrong, and what to try.
    pub trouble: RwSignal<Option<String>>,
    /// Whether play goes by direct channels alone.
    pub is_direct: RwSignal<bool>,
}

/// Sets a signal without waking its readers for nothing.
pub fn keep<T: PartialEq + Clone + Send + Sync + 'static>(signal: RwSignal<T>, value: &T) {
    if *signal.read_untracked() != *value {
        signal.set(value.clone());
    }
}

pub fn name_or_colour(name: &str, seat: skerry_engine::Seat) -> String {
    skerry_screen::words::tidy_name(name).unwrap_or_else(|| colour_name(seat))
}

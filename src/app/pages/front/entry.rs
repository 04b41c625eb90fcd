//! What the front page knows of each saved game.

use std::time::Duration;

use leptos::prelude::*;
use skerry_engine::Arrange;
use skerry_screen::t;

use crate::board;
use crate::platform::files::{self, Way};
use crate::platform::{after_frame, now, storage};
use crate::saves::export::export;
use crate::saves::rooms::RoomSlot;
use crate::saves::summary::{self, Stamp, Summary};
use crate::saves::{Save, Slot};

/// Replays go on for this many milliseconds at a time, so that a tap never waits long.
const SLICE: f64 = 25.0;

#[derive(Clone, PartialEq)]
pub struct Entry {
    pub slot: Slot,
    pub stamp: Stamp,
    /// Or why the save cannot be opened.
    pub summary: Result<Summary, String>,
    /// Whether that comes from a replay, and not from what the save says of itself.
    pub is_checked: bool,
}

impl Entry {
    fn check(&mut self) {
        self.summary = Save::parse(&self.slot.text().unwrap_or_default()).map(|save| Summary::of(&save));
        self.is_checked = true;
    }

    pub fn is_over(&self) -> Option<bool> {
        self.summary.as_ref().ok().map(|summary| summary.is_over)
    }

    pub fn is_rated(&self) -> bool {
        self.summary.as_ref().is_ok_and(|summary| summary.is_rated)
    }

    pub fn is_at_stake(&self) -> bool {
        self.is_rated() && self.is_over() == Some(false)
    }

    /// A rated game that went without its room could come back as its host's alone.
    pub fn can_be_deleted(&self) -> bool {
        !self.is_at_stake() || RoomSlot::hosting(&self.slot).is_none()
    }

    pub fn title(&self) -> String {
        self.summary.as_ref().map_or(t!("front-unopened-game"), |summary| summary.title.clone())
    }

    /// A save that cannot be read is handed over just as it is stored.
    pub fn export(&self, way: Way) {
        let text = self.slot.text().unwrap_or_default();
        match Save::parse(&text) {
            Ok(save) => export(way, save.game.record(), &save.sitting),
            Err(_) => files::save_json(way, &self.title(), &text),
        }
    }
}

/// Every saved game, the last played first.
#[derive(Clone, Copy)]
pub struct Entries {
    pub all: RwSignal<Vec<Entry>>,
    is_checking: StoredValue<bool>,
}

fn put_in_order(entries: &mut [Entry]) {
    let played = |entry: &Entry| entry.summary.as_ref().map_or(0.0, |summary| summary.played);
    entries.arrange_by(|one, other| played(other).total_cmp(&played(one)));
}

impl Entries {
    /// They are listed at once, and follow the storage. Those that have changed are then replayed in the background.
    pub fn new() -> Self {
        let entries = Self { all: RwSignal::default(), is_checking: StoredValue::new(false) };
        entries.refresh();
        Effect::watch(storage::track, move |_, _, _| entries.refresh(), false);
        entries
    }

    pub fn refresh(self) {
        let (cached, listed) = (summary::cached(), self.all.get_untracked());
        let entry = |slot: Slot| {
            let stamp = summary::stamp_of(&slot.key())?;
            if let Some(same) = listed.iter().find(|entry| entry.slot == slot && entry.stamp == stamp) {
                return Some(same.clone());
            }
            let known = cached.get(&slot.key()).filter(|(then, _)| *then == stamp).map(|(_, it)| it.clone());
            let (is_checked, summary) =
                (known.is_some(), known.or_else(|| Summary::unchecked(&slot.text()?)));
            let mut entry = Entry { slot, stamp, summary: summary.ok_or_else(String::new), is_checked };
            if entry.summary.is_err() {
                entry.check();
            }
            Some(entry)
        };
        let mut all: Vec<Entry> = Slot::all().into_iter().filter_map(entry).collect();
        put_in_order(&mut all);
        self.all.set(all);
        if !std::mem::replace(&mut *self.is_checking.write_value(), true) {
            after_frame(move || self.check_some());
        }
    }

    fn check_some(self) {
        let Some(mut all) = self.all.try_get_untracked() else { return };
        if all.iter().all(|entry| entry.is_checked) {
            self.is_checking.set_value(false);
            // The game to continue is replayed, and its board drawn out of sight, before it is asked for.
            let next = self.to_continue().and_then(|entry| entry.slot.text());
            return next
                .into_iter()
                .for_each(|text| Save::make_ready(text, |save| board::rehearse(save.game.view(None))));
        }
        let end = now() + SLICE;
        for entry in all.iter_mut().filter(|entry| !entry.is_checked) {
            entry.check();
            if now() > end {
                break;
            }
        }
        let known =
            |entry: &Entry| Some((entry.slot.key(), (entry.stamp.clone(), entry.summary.clone().ok()?)));
        summary::cache(&all.iter().filter(|entry| entry.is_checked).filter_map(known).collect());
        put_in_order(&mut all);
        self.all.set(all);
        set_timeout(move || self.check_some(), Duration::ZERO);
    }

    pub fn to_continue(self) -> Option<Entry> {
        self.all.read().iter().find(|entry| entry.is_over() == Some(false)).cloned()
    }
}

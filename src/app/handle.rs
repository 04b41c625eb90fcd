//! The open game as components hold it: a flow in a signal, saved after every change.

use crate::flow::{Command, Flow};
use crate::html::*;
use crate::platform::crash;
use crate::platform::storage::StorageFault;
use crate::saves::{Save, Slot};

#[derive(Clone, Copy)]
pub struct GameHandle {
    flow: RwSignal<Flow>,
    /// `None` for a position that is only being tried.
    slot: StoredValue<Option<Slot>>,
    /// The save as this tab last saw it. If storage holds anything else, another tab has played on.
    last_seen: StoredValue<String>,
}

impl GameHandle {
    /// The error says why the game cannot be opened.
    pub fn open(slot: Slot, text: String) -> Result<Self, String> {
        let save = Save::open(&text)?;
        crash::note_save(&text);
        let handle = Self {
            flow: RwSignal::new(Flow::new(save.game, save.aside)),

            slot: StoredValue::new(Some(slot)),
            last_seen: StoredValue::new(text),
        };
        // Opening can play moves that need no decision.
        if handle.flow.with_untracked(Flow::is_unsaved) {
            handle.save();
        }
        Ok(handle)
    }

    pub fn unsaved(flow: Flow) -> Self {
        Self { flow: RwSignal::new(flow), slot: StoredValue::new(None), last_seen: StoredValue::default() }
    }

    /// Where the game's review is.
    pub fn review_route(self) -> Option<String> {
        self.slot.read_value().as_ref().map(Slot::review_route)
    }

    /// The key that it is saved under.
    pub fn key(self) -> Option<String> {
        self.slot.read_value().as_ref().map(Slot::key)
    }

    /// Reads the flow, and subscribes to it.
    pub fn see<T>(self, read: impl FnOnce(&Flow) -> T) -> T {
        self.flow.with(read)
    }

    /// Reads the flow once.
    pub fn glance<T>(self, read: impl FnOnce(&Flow) -> T) -> T {
        self.flow.with_untracked(read)
    }

    /// A part of the flow, which wakes its readers only when it changes.
    pub fn memo<T: Remembered>(self, read: impl Fn(&Flow) -> T + Send + Sync + 'static) -> Memo<T> {
        memo(move || self.see(&read))
    }

    pub fn fault(self) -> Option<StorageFault> {
        self.slot.read_value().as_ref()?.fault()
    }

    /// False once the page has gone, which timers and late events must ask.
    pub fn is_open(self) -> bool {
        !self.flow.is_disposed()
    }

    pub fn run(self, command: Command) {
        if !self.is_open() || self.catch_up() {
            return;
        }
        self.flow.update(|flow| flow.run(command));
        if self.glance(Flow::is_unsaved) {
            self.save();
        }
    }

    fn save(self) {
        let Some(slot) = self.slot.get_value() else { return };
        self.flow.update_untracked(|flow| {
            let text = slot.write(flow.record(), flow.table().is_over(), flow.aside());
            crash::note_save(&text);
            self.last_seen.set_value(text);
            flow.mark_saved();
        });
    }

    /// Takes up what another tab has saved, and says whether there was anything.
    pub fn catch_up(self) -> bool {
        let Some(slot) = self.slot.get_value().filter(|slot| !slot.is_as_written()) else { return false };
        let stored = slot.text();
        let Some(text) = stored.filter(|text| self.last_seen.with_value(|seen| seen != text)) else {
            return false;
        };
        match Save::parse(&text) {
            Ok(save) => {
                self.flow.update(|flow| flow.take_up(save.game, save.aside));
                self.last_seen.set_value(text);
            }
            Err(why) => self
                .flow
                .update(|flow| flow.warn(format!("This game has changed in another tab, and {why}."))),
        }
        true
    }
}

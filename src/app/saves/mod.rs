//! Saved games: a record, and what the table had open when it was saved.

pub mod backup;
pub mod designs;
pub mod export;
pub mod import;
mod rematch;
pub mod rooms;
mod sitting;
pub mod summary;

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use skerry_engine::record::{FORMAT as RECORD_FORMAT, json_fault};
use skerry_engine::{Game, Record, RecordError};
use skerry_screen::t;
use skerry_screen::words::record_error_words;

use crate::platform::storage::{self, StorageFault};
use crate::platform::{chance, lasting, now, site};
pub use rematch::rematch;
pub use sitting::Sitting;

const FORMAT: u32 = 1;
pub const KEY_PREFIX: &str = "game.";

/// The league's results outlive their saves, under keys of their own.
pub const RESULT_PREFIX: &str = "result.";
/// What a key gains when a backup brings a second game or design of that name.
const RESTORED: &str = "-restored";

#[derive(Serialize, Deserialize)]
struct Stored<R> {
    format: u32,
    /// When it was last played, in milliseconds since 1970.
    played: f64,
    /// Only a hint, which spares the front page a replay. The record decides.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    over: bool,
    #[serde(default)]
    table: Sitting,
    record: R,
}

/// A save that opened.
#[derive(Clone)]
pub struct Save {
    pub game: Game,
    pub sitting: Sitting,
    pub played: f64,
}

thread_local! {
    /// The save that is the likeliest to be opened next, with its text.
    static NEWEST: RefCell<Option<(String, Save)>> = const { RefCell::new(None) };
}

impl Save {
    pub fn is_over(&self) -> bool {
        self.game.view(None).is_over()
    }

    /// Replays `text` now, to spare [`Save::open`] that, and shows `look` the game.
    pub fn make_ready(text: String, look: fn(&Self)) {
        NEWEST.set(Self::open(&text).ok().inspect(look).map(|save| (text, save)));
    }

    pub fn open(text: &str) -> Result<Self, String> {
        NEWEST.take().filter(|(kept, _)| kept == text).map_or_else(|| Self::parse(text), |(_, save)| Ok(save))
    }

    /// The error says why the text is not a save.
    pub fn parse(text: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }

        if serde_json::from_str::<Version>(text).is_ok_and(|version| version.format > FORMAT) {
            return Err(t!("saves-newer"));
        }
        let stored: Stored<Record> = serde_json::from_str(text)
            .map_err(|error| t!("saves-it-is-damaged", fault = json_fault(text, &error)))?;
        if stored.record.format != RECORD_FORMAT {
            return Err(record_error_words(RecordError::UnknownFormat(stored.record.format.into())));
        }
        let game = Game::new(stored.record, chance::seed()).map_err(record_error_words)?;
        Ok(Self { game, sitting: stored.table, played: stored.played })
    }
}

fn to_text(record: &Record, over: bool, sitting: Sitting, played: f64) -> String {
    // Serialising fails only for maps whose keys are not text, and there are none.
    serde_json::to_string(&Stored { format: FORMAT, played, over, table: sitting, record })
        .unwrap_or_default()
}

/// The name under which one game is stored.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Slot(String);

impl Slot {
    /// Checks a record and saves it as a new game. If it is refused, nothing is written.
    pub fn create(record: Record, sitting: Sitting) -> Result<Self, RecordError> {
        let game = Game::new(record, chance::seed())?;
        let slot = Self(chance::name());
        slot.write(game.record(), game.view(None).is_over(), sitting);
        lasting::ask_quietly();
        Ok(slot)
    }

    pub fn all() -> Vec<Self> {
        storage::names(KEY_PREFIX).map(Self).collect()
    }

    /// The game that was played last.
    pub fn latest() -> Option<Self> {
        let dated =
            |slot: Self| Some((storage::read::<Stored<serde::de::IgnoredAny>>(&slot.key())?.played, slot));
        Self::all().into_iter().filter_map(dated).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, slot)| slot)
    }

    /// The game that an address's fragment names.
    pub fn from_fragment(hash: &str) -> Option<Self> {
        site::fragment(hash).strip_prefix("game=").map(|id| Self(id.to_owned()))
    }

    /// Whether a backup brought it in beside another state of the same game.
    pub fn is_restored_copy(&self) -> bool {
        self.0.ends_with(RESTORED)
    }

    pub fn route(&self) -> String {
        format!("/play/#game={}", self.0)
    }

    pub fn review_route(&self) -> String {
        format!("/review/#game={}", self.0)
    }

    /// Where it is opened to other devices.
    pub fn invitation_route(&self) -> String {
        format!("/room/#game={}", self.0)
    }

    pub fn key(&self) -> String {
        format!("{KEY_PREFIX}{}", self.0)
    }

    pub fn text(&self) -> Option<String> {
        storage::read_text(&self.key())
    }

    /// Saves the game and gives the text that was saved. [`Slot::fault`] tells whether the browser kept it.
    pub fn write(&self, record: &Record, is_over: bool, sitting: Sitting) -> String {
        let text = to_text(record, is_over, sitting, now());
        self.store(&text);
        text
    }

    pub fn is_as_written(&self) -> bool {
        storage::is_as_written(&self.key())
    }

    fn store(&self, text: &str) {
        storage::write_text(&self.key(), text).ok();
    }

    pub fn fault(&self) -> Option<StorageFault> {
        storage::fault(&self.key())
    }

    /// An empty title goes back to the players' names. The game keeps its place in the list, and gets a new stamp.
    pub fn rename(&self, title: &str) {
        if let Some(Ok(save)) = self.text().as_deref().map(Save::parse) {
            let mut record = save.game.record().clone();
            record.title = skerry_screen::words::tidy_name(title);
            self.store(&to_text(&record, save.is_over(), save.sitting, save.played + 1.0));
        }
    }
}

#[cfg(test)]
mod tests;

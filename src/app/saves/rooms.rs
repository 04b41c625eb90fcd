//! The rooms that this device hosts or has joined.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use skerry_engine::Seat;
use skerry_engine::record::Pairs;
use skerry_screen::t;
use skerry_screen::words::{listed, name_or_colour};

use super::{Save, Slot};
use crate::platform::storage;

const FORMAT: u32 = 1;
pub const KEY_PREFIX: &str = "room.";

#[derive(Serialize, Deserialize)]
pub struct StoredRoom<R> {
    format: u32,
    /// The window that opened it last. Any other gives way.
    pub window: String,
    /// Their names as they were typed, for the front page.
    pub players: Pairs<Seat, String>,
    /// The host's save, or a guest's copy of the finished game.
    pub game: Option<Slot>,
    pub role: R,
}

/// A role without what it holds.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum End {
    Host(IgnoredAny),
    Guest(IgnoredAny),
}

impl<R> StoredRoom<R> {
    pub fn new(window: String, players: Pairs<Seat, String>, game: Option<Slot>, role: R) -> Self {
        Self { format: FORMAT, window, players, game, role }
    }

    pub fn title(&self) -> String {
        match self.players.is_empty() {
            true => t!("room-deleted"),
            false => listed(self.players.iter().map(|(seat, name)| name_or_colour(name, *seat))),
        }
    }
}

/// The game of the room that is stored so, if it is a room and has one.
pub(super) fn game_of(key: &str, text: &str) -> Option<Slot> {
    key.starts_with(KEY_PREFIX).then(|| serde_json::from_str::<StoredRoom<End>>(text).ok()?.game)?
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoomSlot(pub String);

impl RoomSlot {
    pub fn all() -> Vec<Self> {
        storage::names(KEY_PREFIX).map(Self).collect()
    }

    pub fn with_game(game: &Slot) -> Option<Self> {
        Self::all()
            .into_iter()
            .find(|room| room.heading().is_some_and(|stored| stored.game.as_ref() == Some(game)))
    }

    /// The room that has this save as its table.
    pub fn hosting(game: &Slot) -> Option<Self> {
        Self::with_game(game)
            .filter(|room| matches!(room.heading().map(|stored| stored.role), Some(End::Host(_))))
    }

    /// Whether this device hosts a rated game in it that is not over.
    pub fn holds_a_stake(&self) -> bool {
        let hosted = self.heading().filter(|stored| matches!(stored.role, End::Host(_)));
        let save = hosted.and_then(|stored| Save::parse(&stored.game?.text()?).ok());
        save.is_some_and(|save| save.sitting.arrangements.conduct.is_rated && !save.is_over())
    }

    pub fn key(&self) -> String {
        format!("{KEY_PREFIX}{}", self.0)
    }

    pub fn route(&self) -> String {
        format!("/room/#room={}", self.0)
    }

    pub fn read<R: DeserializeOwned>(&self) -> Option<StoredRoom<R>> {
        storage::read(&self.key()).filter(|stored: &StoredRoom<R>| stored.format == FORMAT)
    }

    pub fn heading(&self) -> Option<StoredRoom<End>> {
        self.read()
    }

    pub fn write(&self, room: &StoredRoom<impl Serialize>) {
        storage::write_work(&self.key(), room);
    }
}

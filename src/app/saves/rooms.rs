//! The rooms that this device hosts or has joined.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};

use super::Slot;
use crate::platform::storage;

const FORMAT: u32 = 1;
pub const KEY_PREFIX: &str = "room.";

#[derive(Serialize, Deserialize)]
pub struct StoredRoom<R> {
    format: u32,
    /// The window that opened it last. Any other gives way.
    pub window: String,
    pub title: String,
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
    pub fn new(window: String, title: String, game: Option<Slot>, role: R) -> Self {
        Self { format: FORMAT, window, title, game, role }
    }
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

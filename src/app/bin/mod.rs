//! What has been deleted or replaced, kept for a month. Its text stays as it was, under `deleted.TIME.KEY`.

mod list;
mod selection;

use crate::platform::now;
use crate::platform::storage::{self, BIN_PREFIX, StorageFault};
pub use list::{JustDeleted, RecentlyDeleted};
pub use selection::{SelectBar, Selection};

const DAYS: u32 = 30;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deleted {
    /// In milliseconds since 1970.
    time: u64,
    /// The key that it had.
    pub key: String,
}

impl Deleted {
    fn now(key: &str) -> Self {
        let mut deleted = Self { time: now() as u64, key: key.to_owned() };
        while storage::read_start(&deleted.place(), 0).is_some() {
            deleted.time += 1;
        }
        deleted
    }

    /// The key that it has now.
    pub fn place(&self) -> String {
        format!("{BIN_PREFIX}{}.{}", self.time, self.key)
    }

    fn at(place: &str) -> Option<Self> {
        let (time, key) = place.strip_prefix(BIN_PREFIX)?.split_once('.')?;
        Some(Self { time: time.parse().ok()?, key: key.to_owned() })
    }

    /// The latest first.
    pub fn all() -> Vec<Self> {
        storage::keys(BIN_PREFIX).iter().rev().filter_map(|place| Self::at(place)).collect()
    }

    pub fn text(&self) -> Option<String> {
        storage::read_text(&self.place())
    }

    /// Whatever has its key by now changes places with it.
    pub fn bring_back(&self) {
        if self.text().is_some() {
            delete(&self.key);
            storage::rename(&self.place(), &self.key);
        }
    }
}

/// `None` if there was nothing under `key`.
pub fn delete(key: &str) -> Option<Deleted> {
    storage::read_start(key, 0)?;
    let deleted = Deleted::now(key);
    storage::rename(key, &deleted.place());
    Some(deleted)
}

/// Keeps a text that cannot have its key, unless it is kept already.
pub fn set_aside(key: &str, text: &str) -> Result<(), StorageFault> {
    let is_kept =
        Deleted::all().iter().any(|other| other.key == key && other.text().as_deref() == Some(text));
    if is_kept { Ok(()) } else { storage::write_copy(&Deleted::now(key).place(), text) }
}

pub fn forget_the_old() {
    let oldest = now() - f64::from(DAYS) * 86_400_000.0;
    for deleted in Deleted::all().iter().filter(|deleted| (deleted.time as f64) < oldest) {
        storage::remove(&deleted.place());
    }
}

#[cfg(test)]
mod tests {
    use super::Deleted;

    #[test]
    fn a_key_in_the_bin_keeps_its_form() {
        let place = "deleted.1798000000000.game.5d1f0c3a9b";
        let deleted = Deleted { time: 1_798_000_000_000, key: "game.5d1f0c3a9b".into() };
        assert_eq!((Deleted::at(place), deleted.place()), (Some(deleted), place.into()));
    }
}

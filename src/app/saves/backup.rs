//! Everything that is stored, as one file.

use serde::{Deserialize, Serialize};
use skerry_engine::record::Pairs;
use skerry_screen::t;

use super::{RESTORED, RESULT_PREFIX, rooms};
use crate::bin;
use crate::platform::storage::{self, BIN_PREFIX, CACHE_PREFIX, StorageFault};

const FORMAT: u32 = 1;
/// Twice what browsers let a site store.
pub const MAX_BYTES: usize = 12_000_000;

/// Each key's text is kept as it is, so that saves which cannot be read are backed up too.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    skerry_backup: u32,
    stored: Pairs<String, String>,
}

/// What restoring came to, in games and designs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    pub added: u32,
    /// How many of those came in beside another state of the same game or design.
    pub copies: u32,
    pub here_already: u32,
    /// The results of the league that were new here.
    pub results: u32,
    /// How many there was no room for.
    pub left_out: u32,
    /// Whether the backup's companion game or unsaved design went to the bin, since there is one here.
    pub has_set_aside: bool,
    pub fault: Option<StorageFault>,
}

/// The keys of which there is only one, and that hold work.
const SINGLE_WORKS: [&str; 3] = ["companion", "night", "draft"];

/// A second copy of a room would be a second host of the same game.
fn may_have_copies(key: &str) -> bool {
    key.contains('.') && !key.starts_with(rooms::KEY_PREFIX)
}

fn is_a_save(key: &str) -> bool {
    key.starts_with(super::KEY_PREFIX) || key.starts_with(super::designs::KEY_PREFIX)
}

impl Backup {
    pub fn of_everything() -> String {
        let stored = storage::keys("")
            .into_iter()
            .filter(|key| !key.starts_with(BIN_PREFIX) && !key.starts_with(CACHE_PREFIX))
            .filter_map(|key| Some((key.clone(), storage::read_text(&key)?)))
            .collect();
        serde_json::to_string(&Self { skerry_backup: FORMAT, stored }).unwrap_or_default()
    }

    /// The error says why it cannot be restored.
    pub fn parse(text: &str) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Version {
            skerry_backup: u32,
        }
        if serde_json::from_str::<Version>(text).is_ok_and(|version| version.skerry_backup > FORMAT) {
            return Err(t!("saves-backup-newer"));
        }
        match serde_json::from_str::<Self>(text) {
            Ok(backup) if backup.skerry_backup == FORMAT => Ok(backup),
            Err(error) if error.is_eof() => Err(t!("saves-backup-cut-off")),
            _ => Err(t!("saves-backup-damaged")),
        }
    }

    /// What to write so that nothing here is replaced: a game, design, result, person or puzzle that differs comes in
    /// beside the one that has its name, and any other key only if it is free.
    fn additions(&self, here: impl Fn(&str) -> Option<String>) -> Vec<(String, String)> {
        let mut added = Pairs::<String, String>::default();
        'keys: for (mut key, text) in self.stored.iter().cloned() {
            // The game may have left that room since.
            if rooms::game_of(&key, &text).is_some_and(|game| here(&game.key()).is_some()) {
                continue;
            }
            while let Some(present) = here(&key).or_else(|| added.get(&key).cloned()) {
                if present == text || !may_have_copies(&key) {
                    continue 'keys;
                }
                key += RESTORED;
            }
            added.insert(key, text);
        }
        added.to_vec()
    }

    /// What does not fit is left out, and can be had by restoring again.
    pub fn restore(self) -> Restored {
        let saves = self.stored.iter().filter(|(key, _)| is_a_save(key)).count() as u32;
        let mut restored = Restored::default();
        for (key, text) in self.additions(storage::read_text) {
            let (written, count) = (storage::write_copy(&key, &text), u32::from(is_a_save(&key)));
            restored.fault = restored.fault.or(written.err());
            if written.is_ok() {
                restored.added += count;
                restored.copies += count * u32::from(self.stored.get(&key) != Some(&text));
                restored.results += u32::from(key.starts_with(RESULT_PREFIX) && !key.ends_with(RESTORED));
            } else {
                restored.left_out += count;
            }
        }
        for (key, text) in self.stored.iter().filter(|(key, _)| SINGLE_WORKS.contains(&key.as_str())) {
            if storage::read_text(key).is_some_and(|here| here != *text) {
                let kept = bin::set_aside(key, text);
                restored.has_set_aside |= kept.is_ok();
                restored.fault = restored.fault.or(kept.err());
            }
        }
        storage::announce_change();
        Restored { here_already: saves - restored.added - restored.left_out, ..restored }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backup_of_format_1_adds_to_what_is_here_and_replaces_nothing() {
        let sample = r#"{"skerry_backup":1,"stored":{"game.a":"same","game.b":"old","game.c":"new","settings":"old","companion":"new"}}"#;
        let here = std::collections::BTreeMap::from([
            ("game.a", "same"),
            ("game.b", "later"),
            ("settings", "later"),
        ]);
        let additions =
            Backup::parse(sample).unwrap().additions(|key| here.get(key).map(|&text| text.to_owned()));
        let expected = [("companion", "new"), ("game.b-restored", "old"), ("game.c", "new")];
        assert_eq!(additions, expected.map(|(key, text)| (key.to_owned(), text.to_owned())));
    }

    #[test]
    fn a_room_comes_back_only_with_its_game() {
        let room = r#"{"format":1,"window":"w","players":{},"game":"a","role":{"host":{}}}"#;
        let stored = [("game.a", "old"), ("room.r", room)].map(|(key, text)| (key.into(), text.into()));
        let backup = Backup { skerry_backup: FORMAT, stored: stored.into_iter().collect() };
        let has_room = |added: Vec<(String, String)>| added.iter().any(|(key, _)| key == "room.r");
        assert!(has_room(backup.additions(|_| None)));
        assert!(!has_room(backup.additions(|key| (key == "game.a").then(|| "later".into()))));
    }

    #[test]
    fn two_games_of_a_backup_never_land_on_one_key() {
        let sample = r#"{"skerry_backup":1,"stored":{"game.b":"one","game.b-restored":"other"}}"#;
        let additions =
            Backup::parse(sample).unwrap().additions(|key| (key == "game.b").then(|| "later".into()));
        let expected = [("game.b-restored", "one"), ("game.b-restored-restored", "other")];
        assert_eq!(additions, expected.map(|(key, text)| (key.to_owned(), text.to_owned())));
    }
}

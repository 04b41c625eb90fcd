//! Everything that is stored, as one file.

use serde::{Deserialize, Serialize};
use skerry_engine::record::Pairs;

use crate::platform::storage::{self, StorageFault};

const FORMAT: u32 = 1;
/// Twice what browsers let a site store.
pub const MAX_BYTES: usize = 12_000_000;

/// Each key's text is kept as it is, so that saves which cannot be read are backed up too.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    skerry_backup: u32,
    stored: Pairs<String, String>,
}

impl Backup {
    pub fn of_everything() -> String {
        let stored = storage::keys()
            .into_iter()
            .filter_map(|key| Some((key.clone(), storage::read_text(&key)?)))
            .collect();
        serde_json::to_string(&Self { skerry_backup: FORMAT, stored }).unwrap_or_default()
    }

    /// `None` if the file is not a backup.
    pub fn parse(bytes: &[u8]) -> Option<Self> {
        let text = str::from_utf8(bytes).ok()?.trim_start_matches('\u{feff}');
        serde_json::from_str(text).ok().filter(|backup: &Self| backup.skerry_backup == FORMAT)
    }

    /// What to write so that nothing here is replaced: a game or design that differs comes in beside the one that
    /// has its name, and any other key only if it is free.
    fn additions(self, here: impl Fn(&str) -> Option<String>) -> Vec<(String, String)> {
        let mut added = Pairs::<String, String>::default();
        'keys: for (mut key, text) in self.stored.iter().cloned() {
            while let Some(present) = here(&key).or_else(|| added.get(&key).cloned()) {
                if present == text || !key.contains('.') {
                    continue 'keys;
                }
                key += "-restored";
            }
            added.insert(key, text);
        }
        added.to_vec()
    }

    /// Says how many games and designs were added.
    pub fn restore(self) -> Result<usize, StorageFault> {
        let additions = self.additions(storage::read_text);
        let written: Vec<_> = additions.iter().map(|(key, text)| storage::write_text(key, text)).collect();
        written
            .into_iter()
            .collect::<Result<(), _>>()
            .map(|()| additions.iter().filter(|(key, _)| key.contains('.')).count())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backup_of_format_1_adds_to_what_is_here_and_replaces_nothing() {
        let sample = br#"{"skerry_backup":1,"stored":{"game.a":"same","game.b":"old","game.c":"new","settings":"old","companion":"new"}}"#;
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
    fn two_games_of_a_backup_never_land_on_one_key() {
        let sample = br#"{"skerry_backup":1,"stored":{"game.b":"one","game.b-restored":"other"}}"#;
        let additions =
            Backup::parse(sample).unwrap().additions(|key| (key == "game.b").then(|| "later".into()));
        let expected = [("game.b-restored", "one"), ("game.b-restored-restored", "other")];
        assert_eq!(additions, expected.map(|(key, text)| (key.to_owned(), text.to_owned())));
    }
}

//! Taking in a record or a backup from outside.

use skerry_engine::Record;

use super::{Slot, backup};
use crate::flow::Aside;

/// What came in, or why nothing did.
pub type Outcome = Result<Imported, String>;

pub enum Imported {
    Game(Slot),
    /// With the number of games and designs that it added.
    Backup(usize),
}

pub fn import(bytes: &[u8]) -> Outcome {
    match backup::Backup::parse(bytes) {
        Some(backup) => backup
            .restore()
            .map(Imported::Backup)
            .map_err(|_| "the browser's storage is blocked or full, so not all of it was kept".into()),
        None => Record::read(bytes)
            .and_then(|record| Slot::create(record, Aside::default()))
            .map(Imported::Game)
            .map_err(|error| error.to_string()),
    }
}

//! Taking in whatever is picked, dropped or pasted: a record, a save, a backup or a link.

use serde::Deserialize;
use serde::de::IgnoredAny;
use skerry_engine::Record;
use skerry_engine::record::decode_text;
use skerry_screen::t;
use skerry_screen::words::record_error_words;

use super::Sitting;
use super::backup::{self, Backup, Restored};
use super::{Save, Slot, export};
use crate::platform::site;

/// What came in, or why nothing did.
pub type Outcome = Result<Imported, String>;

pub enum Imported {
    /// The route of a game that is now saved, or of a link's board or review.
    Route(String),
    Backup(Restored),
}

pub(super) enum Content {
    Game(Box<Record>, Box<Sitting>),
    Backup(Backup),
    Link(String),
}

/// The keys that tell Skerry's own files from a record.
#[derive(Default, Deserialize)]
struct Marks {
    skerry_backup: Option<IgnoredAny>,
    played: Option<IgnoredAny>,
    record: Option<IgnoredAny>,
}

/// Where a link leads, from whichever copy of Skerry it comes.
fn route_of(link: &str) -> Result<String, String> {
    let hash = link.split_once('#').or_else(|| link.split_once("%23")).map_or(link, |(_, hash)| hash);
    match site::fragment(hash).split_once('=') {
        Some(("seed" | "board", _)) => Ok(format!("/design/#{hash}")),
        Some(("join", _)) => Ok(format!("/room/#{hash}")),
        Some(("r", _)) => Ok(format!("/review/#{hash}")),
        Some(("game", _)) => Err(t!("saves-link-is-local")),
        _ => Err(t!("saves-link-is-empty")),
    }
}

pub(super) fn read(bytes: &[u8]) -> Result<Content, String> {
    if bytes.len() > backup::MAX_BYTES {
        return Err(t!("saves-too-large", size = backup::MAX_BYTES / 1_000_000));
    }
    let text = decode_text(bytes).map_err(record_error_words)?;
    let is_link =
        |word: &&str| word.contains("://") || ["#", "seed=", "board="].iter().any(|it| word.starts_with(it));
    if let Some(link) = text.split_whitespace().find(is_link).filter(|_| !text.contains('{')) {
        return route_of(link).map(Content::Link);
    }
    let marks: Marks = serde_json::from_str(&text).unwrap_or_default();
    if marks.skerry_backup.is_some() || text.starts_with(r#"{"skerry_backup""#) {
        return Backup::parse(&text).map(Content::Backup);
    }
    // A save that could not be opened is exported as it is stored.
    if marks.played.is_some() && marks.record.is_some() {
        return Save::parse(&text)
            .map(|save| Content::Game(save.game.record().clone().into(), save.sitting.into()));
    }
    let record = Record::read(bytes).map_err(record_error_words)?;
    let sitting = export::sitting_of(&text, &record);
    Ok(Content::Game(record.into(), sitting.into()))
}

pub fn import(bytes: &[u8]) -> Outcome {
    Ok(match read(bytes)? {
        Content::Game(record, sitting) => {
            Imported::Route(Slot::create(*record, *sitting).map_err(record_error_words)?.route())
        }
        Content::Backup(backup) => Imported::Backup(backup.restore()),
        Content::Link(route) => Imported::Route(route),
    })
}

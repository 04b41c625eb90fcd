//! What a list says of each saved game. Working that out takes a replay, so it is cached until the save
//! or the language changes.

use serde::{Deserialize, Serialize};
use skerry_engine::record::Pairs;
use skerry_engine::{Phase, Record, Role, Seat};
use skerry_screen::t;
use skerry_screen::words::{Names, game_name, game_title, listed};

use super::{Save, Stored};
use crate::platform::storage::{self, CACHE_PREFIX};

/// A save begins with the time of its last change.
const STAMP_CHARS: u32 = 40;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub title: String,
    pub status: String,
    /// Each seat's public score. There are none until the game has been replayed.
    pub scores: Vec<(Seat, u8)>,
    pub moves: usize,
    pub is_over: bool,
    pub played: f64,
    #[serde(default)]
    pub is_rated: bool,
}

impl Summary {
    fn of_record(record: &Record, is_over: bool, played: f64) -> Self {
        let (title, status) = (
            game_title(record),
            match record.rules.is_duel(record.seats.len()) {
                true => t!("duel"),
                false => {
                    game_name(record.rules.preset, record.rules.chart.as_ref().and_then(|chart| chart.map))
                }
            },
        );
        Self {
            title,
            status,
            scores: Vec::new(),
            moves: record.moves.len(),
            is_over,
            played,
            is_rated: false,
        }
    }

    /// What a save says of itself, with no replay.
    pub fn unchecked(text: &str) -> Option<Self> {
        let stored: Stored<Record> = serde_json::from_str(text).ok()?;
        Some(Self::of_record(&stored.record, stored.over, stored.played))
    }

    pub fn of(save: &Save) -> Self {
        let (table, record) = (save.game.view(None), save.game.record());
        let names = Names::of(record);
        let state = match table.phase() {
            Phase::Over { winners, .. } => {
                t!(
                    "saves-won",
                    people = winners.len(),
                    names = listed(winners.iter().map(|seat| names.get(seat)))
                )
            }
            _ if table.role() == Role::Opening => t!("saves-setting-up"),
            _ => t!("saves-to-play", name = names.get(table.active())),
        };
        let plain = Self::of_record(record, save.is_over(), save.played);
        Self {
            status: t!("saves-status", game = &plain.status, state),
            scores: table.order().iter().map(|&seat| (seat, table.score(seat).total)).collect(),
            is_rated: save.sitting.arrangements.conduct.is_rated,
            ..plain
        }
    }
}

/// Tells one state of a save from the next, without reading all of it.
pub type Stamp = (String, u32);

pub fn stamp_of(key: &str) -> Option<Stamp> {
    storage::read_start(key, STAMP_CHARS)
}

/// The summaries of the games that have been replayed, by their keys.
pub type Cache = Pairs<String, (Stamp, Summary)>;

pub fn cached() -> Cache {
    let kept: Option<(String, Cache)> = storage::read(&format!("{CACHE_PREFIX}summaries"));
    kept.filter(|(language, _)| *language == t!("language-name")).unwrap_or_default().1
}

pub fn cache(summaries: &Cache) {
    storage::write_copy(
        &format!("{CACHE_PREFIX}summaries"),
        &serde_json::to_string(&(t!("language-name"), summaries)).unwrap_or_default(),
    )
    .ok();
}

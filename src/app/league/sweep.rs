//! Finding the results of the saved games and of the deleted ones, however each came here.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use skerry_engine::record::Pairs;
use skerry_engine::{Seats, Seed};
use skerry_league::{GameResult, game_id};

use super::results;
use crate::bin::Deleted;
use crate::platform::storage::{self, BIN_PREFIX, CACHE_PREFIX};
use crate::platform::{now, pause};
use crate::saves::summary::{Stamp, stamp_of};
use crate::saves::{KEY_PREFIX, Save};

/// Replays go on for this many milliseconds at a time, so that a tap never waits long.
const SLICE: f64 = 25.0;

/// What a replay has shown of a save. It is cached until the save changes.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Known {
    stamp: Stamp,
    id: String,
    /// Never for a practice, which has no result.
    is_over: bool,
    is_rated: bool,
}

fn cache_key() -> String {
    format!("{CACHE_PREFIX}results")
}

fn cached() -> Pairs<String, Known> {
    storage::read(&cache_key()).unwrap_or_default()
}

fn open(key: &str) -> Option<Save> {
    Save::parse(&storage::read_text(key)?).ok()
}

fn examine(stamp: Stamp, save: &Save) -> Known {
    Known {
        stamp,
        id: game_id(save.game.record()),
        is_over: save.is_over() && !save.sitting.arrangements.is_practice,
        is_rated: save.sitting.arrangements.conduct.is_rated,
    }
}

/// To delete a rated game is to give it up. Where several people share the device, nobody can say who did.
fn given_up(save: &Save) -> Option<GameResult> {
    let (record, table) = (save.game.record(), &save.sitting.arrangements);
    let people: Seats = record.seats.iter().copied().filter(|&seat| table.level_of(seat).is_none()).collect();
    let fingerprint = record.seed.map(Seed::fingerprint).filter(|_| people.len() == 1)?;
    let result =
        GameResult::walked_out(record, &fingerprint, save.game.view(None), table, people, now() as u64);
    Some(GameResult { id: game_id(record), deleted: true, ..result })
}

/// `is_kept` and `is_deleted` say where this game has copies.
fn settle(key: &str, known: &Known, is_kept: bool, is_deleted: bool) -> Option<()> {
    let mut entered = results::read(&known.id);
    if entered.take_if(|result| result.deleted && is_kept && !is_deleted).is_some() {
        results::withdraw(&known.id);
    }
    if entered
        .is_some_and(|result| result.deleted || result.moves.is_some() && (result.rated || !known.is_rated))
    {
        return None;
    }
    let result = match known.is_over {
        true => {
            open(key).map(|save| GameResult::of(&save.game, &save.sitting.arrangements, save.played as u64))
        }
        false if known.is_rated && !is_kept => given_up(&open(key)?),
        false => None,
    };
    result.map(results::enter)
}

async fn give_way(since: &mut f64) {
    if now() > *since + SLICE {
        pause(Duration::ZERO).await;
        *since = now();
    }
}

/// Enters each result that is missing. It can be run at any time, and again.
pub async fn enter_results() {
    let deleted = Deleted::all().into_iter().filter(|it| it.key.starts_with(KEY_PREFIX)).map(|it| it.place());
    let (before, mut all, mut since) = (cached(), Pairs::<String, Known>::default(), now());
    for key in storage::keys(KEY_PREFIX).into_iter().chain(deleted) {
        let Some(stamp) = stamp_of(&key) else { continue };
        let known = before.get(&key).filter(|known| known.stamp == stamp).cloned();
        all.extend(known.or_else(|| Some(examine(stamp, &open(&key)?))).map(|known| (key, known)));
        give_way(&mut since).await;
    }
    if all != before {
        storage::write_copy(&cache_key(), &serde_json::to_string(&all).unwrap_or_default()).ok();
    }

    let mut has_entered = false;
    for (key, known) in all.iter().filter(|(_, known)| known.is_over || known.is_rated) {
        let has_copy = |is_deleted: bool| {
            all.iter().any(|(key, other)| other.id == known.id && key.starts_with(BIN_PREFIX) == is_deleted)
        };
        has_entered |= settle(key, known, has_copy(false), has_copy(true)).is_some();
        give_way(&mut since).await;
    }
    if has_entered {
        storage::announce_change();
    }
}

/// The key of each finished game that is still here, by its result's id.
pub fn finished_saves() -> Pairs<String, String> {
    cached()
        .iter()
        .filter(|(_, known)| known.is_over)
        .map(|(key, known)| (known.id.clone(), key.clone()))
        .collect()
}

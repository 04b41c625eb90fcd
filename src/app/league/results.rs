//! The results that are stored here.

use skerry_engine::{BySeat, Record, Seats};
use skerry_league::{GameResult, League, game_id};
use skerry_review::coach::Report;
use skerry_screen::Moment;

use super::people;
use crate::platform::{now, storage};
use crate::saves::RESULT_PREFIX;

fn place(id: &str) -> String {
    storage::place_for::<GameResult>(format!("{RESULT_PREFIX}{id}"))
}

pub fn read(id: &str) -> Option<GameResult> {
    storage::read(&place(id))
}

/// The league, and how many stored results could not be read.
pub fn league() -> (League, usize) {
    let keys = storage::keys(RESULT_PREFIX);
    let results: Vec<GameResult> = keys.iter().filter_map(|key| storage::read(key)).collect();
    let unread = keys.len() - results.len();
    (League::new(results, people::roster()), unread)
}

/// Adds a result, unless its game has one that stands.
pub fn enter(result: GameResult) {
    let known = read(&result.id);
    let result = match known.clone() {
        Some(known) => known.merged(result),
        None => result,
    };
    if known.as_ref() != Some(&result) && result.people().next().is_some() {
        storage::write_work(&place(&result.id), &result);
        people::note_seated(&mut result.people().map(|finish| (&finish.name[..], finish.seat)), result.ended);
    }
}

/// Takes back the result of a game that goes on after all, with any copies that backups brought.
pub fn withdraw(id: &str) {
    let keys = storage::keys(&format!("{RESULT_PREFIX}{id}"));
    keys.iter().filter(|key| storage::read::<GameResult>(key).is_some()).for_each(|key| storage::remove(key));
}

pub fn note_accuracy(record: &Record, reports: &BySeat<Report>) {
    if let Some(mut result) = read(&game_id(record)).filter(|result| result.is_of(record)) {
        result.seats.iter_mut().for_each(|finish| finish.accuracy = reports[finish.seat].accuracy);
        enter(result);
    }
}

/// A guest who leaves or resigns a rated game may never be sent its record, so the loss is entered from what it sees.
pub fn note_walking_out(moment: &Moment<'_>, leavers: Seats) {
    let setting = moment.setting();
    if let Some(fingerprint) =
        setting.fingerprint.as_ref().filter(|_| moment.is_at_stake() && !leavers.is_empty())
    {
        enter(GameResult::walked_out(
            &setting.heading,
            fingerprint,
            moment.public,
            &moment.arrangements(),
            leavers,
            now() as u64,
        ));
    }
}

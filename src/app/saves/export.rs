//! A game as a file: its record, with one more key that says which seats are bots'.

use serde::{Deserialize, Serialize};
use skerry_engine::record::Pairs;
use skerry_engine::{Record, Seat};
use skerry_screen::words::game_title;
use skerry_table::{Arrangements, Level};

use super::Sitting;
use crate::platform::files::{self, Way};

#[derive(Default, Serialize, Deserialize)]
struct Seating {
    #[serde(default, skip_serializing_if = "Pairs::is_empty")]
    bots: Pairs<Seat, Level>,
}

pub(super) fn to_text(record: &Record, sitting: &Sitting) -> String {
    #[derive(Serialize)]
    struct File<'a> {
        #[serde(flatten)]
        record: &'a Record,
        #[serde(flatten)]
        seating: Seating,
    }
    let seating = Seating { bots: sitting.arrangements.bots.iter().copied().collect() };
    serde_json::to_string(&File { record, seating }).unwrap_or_default()
}

/// The table that an exported game sits down with. Another program's `bots` may mean anything, and is passed over.
pub(super) fn sitting_of(text: &str, record: &Record) -> Sitting {
    let Seating { bots } = serde_json::from_str(text).unwrap_or_default();
    Arrangements::with_bots(bots.iter().copied().filter(|(seat, _)| record.seats.contains(seat)).collect())
        .into()
}

pub fn export(way: Way, record: &Record, sitting: &Sitting) {
    files::save_json(way, &game_title(record), &to_text(record, sitting));
}

//! A game as a file: its record, with more keys for the bots' seats and how seriously it is played.

use serde::{Deserialize, Serialize};
use skerry_engine::record::Pairs;
use skerry_engine::{Record, Seat};
use skerry_screen::words::game_title;
use skerry_table::{Arrangements, Conduct, Level};

use super::Sitting;
use crate::platform::files::{self, Way};

#[derive(Default, Serialize, Deserialize)]
struct Seating {
    #[serde(default, skip_serializing_if = "Pairs::is_empty")]
    bots: Pairs<Seat, Level>,
    #[serde(default, skip_serializing_if = "Conduct::is_casual")]
    conduct: Conduct,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    resigned: Vec<Seat>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    practice: bool,
}

pub(super) fn to_text(record: &Record, sitting: &Sitting) -> String {
    #[derive(Serialize)]
    struct File<'a> {
        #[serde(flatten)]
        record: &'a Record,
        #[serde(flatten)]
        seating: Seating,
    }
    let Arrangements { bots, conduct, resigned, is_practice, .. } = sitting.arrangements.clone();
    let seating = Seating { bots: bots.into_iter().collect(), conduct, resigned, practice: is_practice };
    serde_json::to_string(&File { record, seating }).unwrap_or_default()
}

/// The table that an exported game sits down with. Another program's keys may mean anything, and are passed over.
pub(super) fn sitting_of(text: &str, record: &Record) -> Sitting {
    #[derive(Deserialize)]
    struct BotsAlone {
        bots: Pairs<Seat, Level>,
    }
    let bots_alone =
        |_| serde_json::from_str(text).map(|BotsAlone { bots }| Seating { bots, ..Seating::default() });
    let Seating { bots, conduct, resigned, practice } =
        serde_json::from_str(text).or_else(bots_alone).unwrap_or_default();
    let bots = bots.iter().copied().filter(|(seat, _)| record.seats.contains(seat)).collect();
    Arrangements { conduct, resigned, is_practice: practice, ..Arrangements::with_bots(bots) }.into()
}

pub fn export(way: Way, record: &Record, sitting: &Sitting) {
    files::save_json(way, &game_title(record), &to_text(record, sitting));
}

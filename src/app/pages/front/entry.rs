//! What the front page knows of each saved game.

use std::time::Duration;

use skerry_engine::{Phase, Role, Seat};

use crate::board;
use crate::html::*;
use crate::platform::files;
use crate::saves::{Save, Slot};
use crate::sorting::sort_by_key;
use crate::words::{Names, game_title, listed, preset_name};

/// `None` until every save has been replayed.
pub type Entries = RwSignal<Option<Vec<Entry>>>;

#[derive(Clone, PartialEq)]
pub struct Summary {
    pub title: String,
    pub status: String,
    /// Each seat's public score.
    pub scores: Vec<(Seat, u8)>,
    pub is_over: bool,
    pub played: f64,
}

#[derive(Clone, PartialEq)]
pub struct Entry {
    pub slot: Slot,
    /// Or why the save cannot be opened.
    pub summary: Result<Summary, String>,
}

fn summary(save: &Save) -> Summary {
    let (table, record) = (save.game.view(None), save.game.record());
    let names = Names::of(record);
    let status = match table.phase() {
        Phase::Over { winners, .. } => format!("{} won", listed(winners.iter().map(|seat| names.get(seat)))),
        _ if table.role() == Role::Opening => "setting up".into(),
        _ => format!("{} to play", names.get(table.active())),
    };
    Summary {
        title: game_title(record),
        status: format!("{} · {status}", preset_name(record.rules.preset)),
        scores: table.order().iter().map(|&seat| (seat, table.score(seat).total)).collect(),
        is_over: save.is_over(),
        played: save.played,
    }
}

impl Entry {
    fn of(slot: Slot) -> Option<Self> {
        let text = slot.text()?;
        let summary = Save::parse(&text).map(|save| {
            let summary = summary(&save);
            save.keep_ready(text);
            summary
        });
        Some(Self { slot, summary })
    }

    pub fn list(entries: Entries) {
        entries.set(Some(Self::in_order(Slot::all().into_iter().filter_map(Self::of).collect())));
    }

    /// The last played comes first.
    fn in_order(mut entries: Vec<Self>) -> Vec<Self> {
        sort_by_key(&mut entries, |entry| entry.summary.as_ref().map_or(0.0, |summary| -summary.played));
        entries
    }

    /// Replays one save to a task, so that a tap never waits for more, and then lists them all. It gives up if the
    /// page goes, or lists its saves afresh.
    pub fn list_gradually(entries: Entries) {
        fn step(entries: Entries, work: StoredValue<(Vec<Slot>, Vec<Entry>)>) {
            if entries.try_with_untracked(Option::is_none) != Some(true) {
                return;
            }
            let (waiting, done) = &mut *work.write_value();
            match waiting.pop() {
                Some(slot) => {
                    done.extend(Entry::of(slot));
                    later(Duration::ZERO, move || step(entries, work));
                }
                None => {
                    entries.set(Some(Entry::in_order(std::mem::take(done))));
                    after_frame(|| Save::with_ready(|save| board::rehearse(save.game.view(None))));
                }
            }
        }
        let work = StoredValue::new((Slot::all(), Vec::new()));
        after_frame(move || step(entries, work));
    }

    pub fn is_unfinished(&self) -> bool {
        self.summary.as_ref().is_ok_and(|summary| !summary.is_over)
    }

    pub fn title(&self) -> String {
        self.summary.as_ref().map_or("A game that cannot be opened".into(), |summary| summary.title.clone())
    }

    /// A save that cannot be read is handed over just as it is stored.
    pub fn export(&self) {
        let text = self.slot.text().unwrap_or_default();
        files::download(&self.title(), &Save::parse(&text).map_or(text, |save| save.game.record().to_json()));
    }
}

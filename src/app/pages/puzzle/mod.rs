//! `/puzzle/`: today's puzzle, another day's by `#date=2026-12-25`, or the `#archive`.

mod answer;
mod archive;
mod progress;
mod reasons;
mod trying;

use std::sync::Arc;

use leptos::prelude::*;
use skerry_engine::Action;
use skerry_puzzle::{Day, Kind, Puzzle};
use skerry_screen::t;
use skerry_screen::words::character_name;

use crate::platform::{DayStyle, site, storage, written_day};
use crate::ui::{Afresh, Notice};
use progress::{Progress, today};

/// What the try and the answer share.
#[derive(Clone, Copy)]
struct Posed {
    day: Day,
    puzzle: StoredValue<Arc<Puzzle>>,
    progress: Memo<Progress>,
    /// The first moves of this visit's tries.
    tried: RwSignal<Vec<Action>>,
    /// Whether a puzzle that is done with is being played again.
    is_practice: RwSignal<bool>,
}

fn show(day: Day, mut puzzle: Puzzle) -> AnyView {
    let (record, solver) = (&mut puzzle.record, puzzle.seat);
    record.names = record
        .seats
        .iter()
        .filter(|&&seat| seat != solver)
        .map(|&seat| (seat, character_name(seat)))
        .collect();
    record.title = Some(t!("puzzle-of", day = written_day(day.parts(), DayStyle::Whole)));
    let progress = Memo::new(move |_| {
        storage::track();
        Progress::of(day)
    });
    let posed = Posed {
        day,
        puzzle: StoredValue::new(Arc::new(puzzle)),
        progress,
        tried: RwSignal::default(),
        is_practice: RwSignal::new(false),
    };
    let is_trying = Memo::new(move |_| !progress.read().is_done() || posed.is_practice.get());
    view! { <Afresh key=move || is_trying.get()>{if is_trying.get() { trying::page(posed) } else { answer::page(posed) }}</Afresh> }.into_any()
}

fn page(fragment: &str) -> AnyView {
    let refusal = |title: String, why: String| {
        view! { <Notice title>{why}" "<a href=site::href("/puzzle/")>{t!("puzzle-go-to-today")}</a></Notice> }
            .into_any()
    };
    let asked = match fragment {
        "archive" => return archive::page(),
        "" => Ok(today()),
        _ => fragment.strip_prefix("date=").unwrap_or(fragment).parse::<Day>(),
    };
    match asked {
        Err(_) => refusal(t!("puzzle-not-a-date"), t!("puzzle-not-a-date-note", today = today().to_string())),
        Ok(day) if day > today() => refusal(
            t!("puzzle-not-yet"),
            t!("puzzle-not-yet-note", day = written_day(day.parts(), DayStyle::Whole)),
        ),
        Ok(day) => Puzzle::of(day)
            .map_or_else(|| refusal(t!("puzzle-none"), String::new()), |puzzle| show(day, puzzle)),
    }
}

fn kind_words(day: Day) -> String {
    skerry_screen::words::named("puzzle-kind", Kind::of(day).word())
}

#[component]
pub fn PuzzlePage() -> impl IntoView {
    let hash = site::use_hash();
    view! { <Afresh key=move || hash.get()>{page(&site::fragment(&hash.get()))}</Afresh> }
}

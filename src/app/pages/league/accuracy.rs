//! Having the bots judge a person's latest games that were never reviewed.

use std::sync::Arc;

use leptos::prelude::*;
use skerry_league::{League, Member};
use skerry_review::Timeline;
use skerry_review::coach::{Judgement, reports};
use skerry_worker::Study;

use crate::league::{finished_saves, note_accuracy};
use crate::platform::{after_frame, storage, worker};
use crate::saves::Save;

/// Each takes seconds, so older games are judged only by opening their reviews.
const LATEST: usize = 20;
const JUDGED_AT_ONCE: usize = 12;

/// `tried` gains the save's key when it is done with, for good or ill. The work stops once that signal is gone.
fn judge_from(
    start: usize,
    timeline: Timeline,
    mut judged: Vec<Judgement>,
    key: String,
    tried: RwSignal<Vec<String>>,
) {
    if start >= timeline.last() {
        note_accuracy(timeline.record(), &reports(&timeline, &judged));
        tried.write().push(key);
        return storage::announce_change();
    }
    worker::ask(Study::Judge(start, start + JUDGED_AT_ONCE).about(timeline.record()), move |reply| {
        match Study::read::<Vec<Judgement>>(reply) {
            _ if tried.is_disposed() => {}
            Some(more) => {
                judged.extend(more);
                judge_from(start + JUDGED_AT_ONCE, timeline, judged, key, tried);
            }
            None => tried.write().push(key),
        }
    });
}

/// It goes on for as long as the page is open, and gives how many games are left.
pub fn fill_in_accuracy(league: Signal<Arc<League>>, member: Memo<Option<Member>>) -> Signal<usize> {
    let tried = RwSignal::new(Vec::<String>::new());
    let waiting = Memo::new(move |_| {
        let (league, member, saves) = (league.get(), member.read(), finished_saves());
        let games = member
            .iter()
            .flat_map(|member| member.games.iter().rev().take(LATEST))
            .filter(|game| league.finish(game).accuracy.is_none());
        games
            .filter_map(|game| saves.get(&league.results[game.result].id))
            .filter(|key| !tried.read().contains(key))
            .cloned()
            .collect::<Vec<_>>()
    });
    let next = Memo::new(move |_| waiting.read().first().cloned());
    Effect::new(move || {
        let Some(key) = next.get() else { return };
        after_frame(move || match storage::read_text(&key).and_then(|text| Save::parse(&text).ok()) {
            _ if tried.is_disposed() => {}
            Some(save) => judge_from(0, Timeline::new(&save.game), Vec::new(), key, tried),
            None => tried.write().push(key),
        });
    });
    Signal::derive(move || waiting.read().len())
}

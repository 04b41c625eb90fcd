//! `/league/`: the group's table, and with `#player=KEY` one person's record.

mod accuracy;
mod changes;
mod player;
mod table;
mod trend;
mod words;

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use skerry_screen::t;

use crate::league::{enter_results, results};
use crate::platform::{site, storage};
use crate::ui::Afresh;
use changes::Changes;

#[component]
pub fn LeaguePage() -> impl IntoView {
    spawn_local(enter_results());
    let stored = Memo::new(|_| {
        storage::track();
        let (league, unread) = results::league();
        (Arc::new(league), unread)
    });
    let (league, hash, changes) =
        (Signal::derive(move || stored.read().0.clone()), site::use_hash(), Changes::new());
    let chosen = Memo::new(move |_| site::fragment(&hash.read()).strip_prefix("player=").map(str::to_owned));
    let warnings = move || {
        let unread = Some(stored.read().1).filter(|&count| count > 0).map(|count| t!("league-unread", count));
        let unsaved = storage::has_unstored_work().then(|| t!("league-not-saved"));
        unread
            .into_iter()
            .chain(unsaved)
            .map(|words| view! { <p class="problem" role="alert">{words}</p> })
            .collect_view()
    };
    let warnings = move || warnings;
    let page = move || match chosen.get() {
        Some(key) => player::page(league, key, changes, warnings.into()),
        None => table::page(league, changes, warnings.into()),
    };
    view! { <Afresh key=move || chosen.get()>{page()}</Afresh> }
}

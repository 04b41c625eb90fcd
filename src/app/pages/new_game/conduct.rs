//! The switches of a serious game.

use leptos::prelude::*;
use skerry_screen::t;
use skerry_screen::words::{clock_face, conduct_summary};
use skerry_table::{Conduct, TimeLimit};

use super::choice::Choice;
use super::signals::field;
use crate::ui::{Icon, Segments, Switch, fetched, not_fetched_note, on_arrival};

fn times(
    choice: RwSignal<Choice>,
    label: String,
    seconds: [u16; 4],
    part: fn(&mut TimeLimit) -> &mut u16,
) -> impl IntoView {
    let value = move || choice.read().conduct.clock.map_or(0, |mut limit| *part(&mut limit));
    let set = move |seconds| choice.write().conduct.clock.iter_mut().for_each(|limit| *part(limit) = seconds);
    view! {
        <div class="setting stacked">
            <b>{label.clone()}</b>
            <Segments label options=seconds.map(|it| (it, clock_face(it.into()))).to_vec() value on_change=set />
        </div>
    }
}

/// Whether it is rated, and whether it is timed.
#[component]
pub fn Stakes(choice: RwSignal<Choice>) -> impl IntoView {
    let has_clock = field(choice, |choice| choice.conduct.clock.is_some());
    view! {
        <Switch label=t!("conduct-rated") note=t!("conduct-rated-note") is_on=field(choice, |choice| choice.conduct.is_rated) on_change=move |is_on| choice.write().conduct.is_rated = is_on />
        <Switch label=t!("conduct-clock") note=t!("conduct-clock-note") is_on=has_clock on_change=move |is_on: bool| choice.write().conduct.clock = is_on.then_some(TimeLimit::USUAL) />
        {move || has_clock.get().then(|| (
            times(choice, t!("conduct-turn"), [15, 30, 60, 120], |limit| &mut limit.turn),
            times(choice, t!("conduct-reserve"), [0, 120, 300, 600], |limit| &mut limit.reserve),
        ))}
    }.into_any()
}

/// Hints, undo and the card tracker.
#[component]
pub fn Helps(choice: RwSignal<Choice>) -> impl IntoView {
    let help = move |label: String, bar: fn(&mut Conduct) -> &mut bool, is_barred: Memo<bool>| {
        view! {
            <Switch
                label
                note=Signal::derive(move || if is_barred.get() { t!("conduct-not-when-rated") } else { String::new() })
                is_on=Signal::derive(move || !*bar(&mut { choice.read().conduct }) && !is_barred.get())
                is_barred
                on_change=move |is_on: bool| *bar(&mut choice.write().conduct) = !is_on
            />
        }
    };
    let never = field(choice, |_| false);
    view! {
        {help(t!("conduct-hints"), |it| &mut it.bars_hints, field(choice, |choice| choice.conduct.is_rated))}
        {help(t!("undo"), |it| &mut it.bars_undo, never)}
        {help(t!("tracker"), |it| &mut it.bars_tracker, never)}
    }
    .into_any()
}

fetched!(sheets, fn switches(choice: RwSignal<Choice>) => view! { <Stakes choice /><Helps choice /> });

/// All of them, folded away.
#[component]
pub fn SeriousPlay(choice: RwSignal<Choice>) -> impl IntoView {
    let is_wanted = RwSignal::new(false);
    let summary = move || {
        choice.with(|choice| {
            if choice.conduct.is_casual() { t!("conduct-casual") } else { conduct_summary(choice.conduct) }
        })
    };
    view! {
        <details class="options serious" on:toggle=move |_| is_wanted.maybe_update(|it| !std::mem::replace(it, true))>
            <summary><span class="setting-text"><b>{t!("conduct-serious")}</b><small>{summary}</small></span><Icon name="next" /></summary>
            {move || is_wanted.get().then(|| on_arrival(Box::pin(switches(choice)), not_fetched_note))}
        </details>
    }
}

//! A button for each of the people who played last.

use leptos::prelude::*;
use skerry_league::Person;
use skerry_screen::t;

use super::people::{name_of, roster};
use crate::ui::Mark;

const MOST: usize = 8;

/// `on_toggle` gets a person, and whether they are to sit down. One who leaves is given under the name that they sit by.
#[component]
pub fn Regulars(
    /// The keys of those who are seated.
    seated: Memo<Vec<String>>,
    on_toggle: Callback<(Person, bool)>,
) -> impl IntoView {
    let roster = StoredValue::new(roster());
    let button = move |person: Person| {
        let (seat, name, key) = (person.colour, name_of(&person), person.key());
        let sitting_as = Memo::new(move |_| {
            roster.with_value(|roster| {
                seated
                    .read()
                    .iter()
                    .find(|it| *roster.owner_of(it) == key)
                    .and_then(|it| roster.get(it).cloned())
            })
        });
        let toggle = move |_| {
            on_toggle.run(sitting_as.get_untracked().map_or_else(|| (person.clone(), true), |it| (it, false)))
        };
        view! { <button type="button" class="button" aria-pressed=move || sitting_as.read().is_some().to_string() on:click=toggle><Mark seat /><bdi>{name}</bdi></button> }
    };
    let regulars = roster.read_value().regulars(MOST);
    (!regulars.is_empty()).then(|| view! { <div class="regulars" role="group" aria-label=t!("new-usual-players")>{regulars.into_iter().map(button).collect_view()}</div> })
}

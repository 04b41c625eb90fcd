//! Renaming, merging and removing people, and undoing that.

use std::sync::Arc;

use leptos::ev::SubmitEvent;
use leptos::prelude::*;
use skerry_league::{League, Person, Player, Roster};
use skerry_screen::t;
use skerry_screen::words::{LONGEST_NAME, tidy_name};

use crate::league::people::{self, name_of};
use crate::platform::{now, site};
use crate::ui::{Dialog, Icon};

/// The last change in words, with the people as they were before it.
#[derive(Clone, Copy)]
pub struct Changes(RwSignal<Option<(String, Vec<Person>)>>);

impl Changes {
    pub fn new() -> Self {
        Self(RwSignal::new(None))
    }

    fn make(self, words: String, roster: &Roster, people: Vec<Person>) {
        // A name that was new goes back to being nobody's.
        let before = |person: &Person| {
            roster.get(&person.key()).cloned().unwrap_or_else(|| Person {
                seen: 0,
                removed: Some(0),
                ..person.clone()
            })
        };
        self.0.set(Some((words, people.iter().map(before).collect())));
        people::change(people);
    }

    pub fn last_one(self) -> impl IntoView {
        let undo = move |_| self.0.write().take().into_iter().for_each(|(_, before)| people::change(before));
        move || {
            self.0.get().map(|(words, _)| view! {
            <p class="deleted wordy" role="status"><span>{words}</span><button type="button" class="button" on:click=undo><Icon name="undo" />{t!("undo")}</button></p>
        })
        }
    }
}

fn row(name: String, note: Option<String>, deed: String, label: String, act: impl Fn() + 'static) -> AnyView {
    view! {
        <li class="setting">
            <span class="setting-text"><b><bdi>{name}</bdi></b>{note.map(|note| view! { <small>{note}</small> })}</span>
            <button type="button" class="button" aria-label=label on:click=move |_| act()>{deed}</button>
        </li>
    }
    .into_any()
}

pub fn removed_people(league: &Arc<League>, changes: Changes) -> AnyView {
    let removed = league.members.iter().filter(|member| !member.is_shown).map(|member| {
        let (league, name, key) = (league.clone(), name_of(&member.person), member.person.key());
        let (words, label) = (t!("league-is-back", name = &name), t!("bin-bring-back-named", name = &name));
        row(name, None, t!("bin-bring-back"), label, move || {
            changes.make(words.clone(), &league.roster, league.roster.removed(&key, None))
        })
    });
    let rows: Vec<AnyView> = removed.collect();
    (!rows.is_empty()).then(|| view! {
        <details class="options bin">
            <summary><span class="setting-text"><b>{t!("league-removed-people", count = rows.len())}</b></span><Icon name="next" /></summary>
            <ul>{rows}</ul>
        </details>
    }).into_any()
}

#[component]
pub fn Editor(
    league: Arc<League>,
    person: Person,
    changes: Changes,
    is_open: RwSignal<bool>,
) -> impl IntoView {
    let (name, key, go) = (name_of(&person), person.key(), site::replacer());
    let rivals = league.member(&key).map(|member| league.head_to_head(member)).unwrap_or_default();
    let has_met = |index: usize| rivals.iter().any(|&(rival, _)| rival == Player::Member(index));
    let others: Vec<(Person, bool)> = league
        .members
        .iter()
        .enumerate()
        .filter(|(_, other)| other.is_shown && other.person.key() != key)
        .map(|(index, other)| (other.person.clone(), has_met(index)))
        .collect();
    let is_taken = RwSignal::new(false);
    let aliases: Vec<Person> =
        league.roster.names_of(&key).filter(|other| other.key() != key).cloned().collect();
    let (typed, person, league) = (RwSignal::new(name), StoredValue::new(person), StoredValue::new(league));
    let make = move |id: &str, new: String, people: Vec<Person>| {
        changes.make(t!(id, name = name_of(&person.read_value()), new), &league.read_value().roster, people);
        is_open.set(false);
    };
    let rename = move |event: SubmitEvent| {
        event.prevent_default();
        let Some(new) = tidy_name(&typed.get_untracked()) else { return };
        let (league, person) = (league.get_value(), person.get_value());
        let people = league.roster.renamed(&person, &new, now() as u64);
        let owner = people.last().and_then(|it| league.member(&it.key()));
        is_taken.set(owner.is_some_and(|it| it.person.key() != person.key()));
        if !is_taken.get_untracked() {
            make("league-renamed", new, people);
        }
    };
    let merge = move |(other, has_met): (Person, bool)| {
        let new = name_of(&other);
        row(
            new.clone(),
            has_met.then(|| t!("league-have-met")),
            t!("league-merge"),
            t!("league-merge-into", name = &new),
            move || {
                make(
                    "league-merged",
                    new.clone(),
                    vec![Person { same_as: Some(other.key()), ..person.get_value() }, other.clone()],
                )
            },
        )
    };
    let separate = move |alias: Person| {
        let new = name_of(&alias);
        row(new.clone(), None, t!("league-separate"), t!("league-separate-named", name = &new), move || {
            make("league-separated", new.clone(), vec![Person { same_as: None, ..alias.clone() }])
        })
    };
    let remove = move |_| {
        // A game from a device whose clock is ahead goes too.
        let (league, key) = (league.get_value(), person.read_value().key());
        let time = league.results.last().map_or(0, |last| last.ended).max(now() as u64);
        make("league-removed", String::new(), league.roster.removed(&key, Some(time)));
        go("/league/");
    };
    let list = |title: String, rows: Vec<AnyView>| {
        (!rows.is_empty()).then(|| view! { <h3>{title}</h3><ul>{rows}</ul> })
    };
    view! {
        <Dialog title=t!("league-edit") on_close=move || _ = is_open.try_set(false)>
            <form class="rename" on:submit=rename>
                <input type="text" aria-label=t!("league-name") maxlength=LONGEST_NAME required prop:value=typed on:input=move |event| typed.set(event_target_value(&event)) />
                <button type="submit" class="button"><Icon name="rename" />{t!("front-rename")}</button>
            </form>
            {move || is_taken.get().then(|| view! { <p class="problem" role="alert">{t!("league-name-taken")}</p> })}
            {list(t!("league-other-names"), aliases.into_iter().map(separate).collect())}
            {list(t!("league-same-person"), others.into_iter().map(merge).collect())}
            <button type="button" class="button danger" on:click=remove><Icon name="delete" />{t!("league-remove")}</button>
        </Dialog>
    }
}

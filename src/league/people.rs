//! The people who have played, known by name. A result keeps the name that was used, and the roster says whose that is.

use serde::{Deserialize, Serialize};
use skerry_engine::Seat;
use skerry_engine::record::Pairs;

use crate::Format;

/// What a name is known by, whatever its case and spaces. Someone who gave none is known by their colour.
pub fn key_of(name: &str, colour: Seat) -> String {
    let key = name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase();
    if key.is_empty() { colour.word().to_owned() } else { key }
}

/// One name. Times are in milliseconds since 1970.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    pub format: Format<1>,
    pub name: String,
    pub colour: Seat,
    /// When they last sat down.
    pub seen: u64,
    /// When it was last renamed, merged or removed. Of two copies, the later change stands.
    pub changed: u64,
    /// The key of the person whose other name this is.
    pub same_as: Option<String>,
    /// Games up to this time are no longer theirs.
    pub removed: Option<u64>,
}

impl Person {
    pub fn new(name: &str, colour: Seat, seen: u64) -> Self {
        Self { format: Format, name: name.to_owned(), colour, seen, changed: 0, same_as: None, removed: None }
    }

    pub fn key(&self) -> String {
        key_of(&self.name, self.colour)
    }

    pub fn is_removed(&self) -> bool {
        self.removed.is_some_and(|then| self.seen <= then)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster(Pairs<String, Person>);

impl Roster {
    /// Adds a person, or takes up a later state of one.
    pub fn take_in(&mut self, person: Person) {
        let key = person.key();
        if self.0.get(&key).is_none_or(|known| (person.changed, person.seen) > (known.changed, known.seen)) {
            self.0.insert(key, person);
        }
    }

    pub fn get(&self, key: &String) -> Option<&Person> {
        self.0.get(key)
    }

    pub fn everyone(&self) -> impl Iterator<Item = &Person> {
        self.0.iter().map(|(_, person)| person)
    }

    /// The key of whoever goes by `key`. Backups from two devices can make a ring of names, which ends at its least.
    pub fn owner_of<'a>(&'a self, mut key: &'a String) -> &'a String {
        let mut passed = vec![key];
        while let Some(next) = self.get(key).and_then(|person| person.same_as.as_ref()) {
            if let Some(start) = passed.iter().position(|&earlier| earlier == next) {
                return passed.drain(start..).min().unwrap_or(next);
            }
            key = next;
            passed.push(key);
        }
        key
    }

    /// Every name of one person, their own included.
    pub fn names_of<'a>(&'a self, key: &'a String) -> impl Iterator<Item = &'a Person> {
        self.0.iter().filter(move |(name, _)| self.owner_of(name) == key).map(|(_, person)| person)
    }

    /// Whoever has just sat down under `name`, in `colour`.
    pub fn seated(&self, name: &str, colour: Seat, time: u64) -> Person {
        match self.get(self.owner_of(&key_of(name, colour))) {
            Some(known) if known.seen >= time => known.clone(),
            // The colour is all that someone with no name is known by.
            Some(known) => Person {
                seen: time,
                colour: if known.name.is_empty() { known.colour } else { colour },
                ..known.clone()
            },
            None => Person::new(name, colour, time),
        }
    }

    /// The named people who played last.
    pub fn regulars(&self, most: usize) -> Vec<Person> {
        let mut all: Vec<&Person> = self
            .everyone()
            .filter(|it| it.same_as.is_none() && !it.is_removed() && !it.name.is_empty())
            .collect();
        let latest = |all: &[&Person]| (0..all.len()).rev().max_by_key(|&index| all[index].seen);
        std::iter::from_fn(|| Some(all.remove(latest(&all)?).clone())).take(most).collect()
    }

    /// What to store so that `person` goes by `name`. If that is somebody's already, the two are merged.
    pub fn renamed(&self, person: &Person, name: &str, time: u64) -> Vec<Person> {
        let (old, typed) = (person.key(), key_of(name, person.colour));
        let owner = self.owner_of(&typed);
        let target = match self.get(owner) {
            Some(other) if *owner != old && !other.is_removed() => other.clone(),
            _ => Person {
                name: name.to_owned(),
                same_as: None,
                removed: self.get(&typed).and_then(|it| it.removed),
                seen: time,
                ..person.clone()
            },
        };
        let alias = (target.key() != old).then(|| Person { same_as: Some(target.key()), ..person.clone() });
        alias.into_iter().chain([target]).collect()
    }

    /// What to store so that a person is removed as of `time`, or with `None` is back with all their games.
    pub fn removed(&self, key: &String, time: Option<u64>) -> Vec<Person> {
        self.names_of(key).map(|person| Person { removed: time, ..person.clone() }).collect()
    }
}

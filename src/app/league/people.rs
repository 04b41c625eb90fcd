//! The people who have played at this device.

use skerry_engine::Seat;
use skerry_league::{Person, Roster, key_of};
use skerry_screen::words::{name_or_colour, tidy_name};

use crate::platform::{now, storage};

const KEY_PREFIX: &str = "person.";

pub fn name_of(person: &Person) -> String {
    name_or_colour(&person.name, person.colour)
}

fn place(person: &Person) -> String {
    storage::place_for::<Person>(format!("{KEY_PREFIX}{}", person.key()))
}

pub fn are_known() -> bool {
    !storage::keys(KEY_PREFIX).is_empty()
}

pub fn roster() -> Roster {
    let mut roster = Roster::default();
    storage::keys(KEY_PREFIX)
        .iter()
        .filter_map(|key| storage::read(key))
        .for_each(|person| roster.take_in(person));
    roster
}

/// What someone who was renamed or merged since is called now.
pub fn new_name(roster: &Roster, name: &str, colour: Seat) -> Option<String> {
    let key = key_of(&tidy_name(name)?, colour);
    Some(roster.get(roster.owner_of(&key)).filter(|owner| owner.key() != key)?.name.clone())
}

/// Remembers those who gave a name, and their colours.
pub fn note_seated(people: &mut dyn Iterator<Item = (&str, Seat)>, time: u64) {
    let roster = roster();
    for (name, colour) in people.filter_map(|(name, colour)| Some((tidy_name(name)?, colour))) {
        let person = roster.seated(&name, colour, time);
        if roster.get(&person.key()) != Some(&person) {
            storage::remember(&place(&person), &person);
        }
    }
}

/// Stores a renaming, a merging or a removal, or the undoing of one.
pub fn change(people: Vec<Person>) {
    let roster = roster();
    for person in people {
        // It must outdo any copy, even one from a device whose clock is ahead.
        let changed =
            roster.get(&person.key()).map_or(0, |known| known.changed.saturating_add(1)).max(now() as u64);

        storage::write_work(&place(&person), &Person { changed, ..person });
    }
    storage::announce_change();
}

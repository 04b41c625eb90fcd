//! Renaming, merging and removing.

use skerry_engine::Seat;
use skerry_league::{GameResult, League, Meetings, Person, Player, Roster};
use skerry_table::Level;

use crate::{game, table};

fn evenings() -> (Vec<GameResult>, Roster) {
    let results = vec![
        game(1, &["Ada", "Bob", "hard"]),
        game(2, &["Robert", " ada "]),
        game(3, &["hard", "Bob", "ADA"]),
    ];
    (results.clone(), League::new(results, Roster::default()).roster)
}

fn store(roster: &mut Roster, people: Vec<Person>, changed: u64) {
    people.into_iter().for_each(|person| roster.take_in(Person { changed, ..person }));
}

fn rename(roster: &mut Roster, key: &str, name: &str, time: u64) {
    let changes = roster.renamed(roster.get(&key.into()).unwrap(), name, time);
    store(roster, changes, time);
}

fn rows(expected: &[(&str, u32, u32)]) -> Vec<(String, u32, u32)> {
    expected.iter().map(|&(name, games, wins)| (name.into(), games, wins)).collect()
}

#[test]
fn a_name_is_one_person_whatever_its_case_and_spaces() {
    let (results, roster) = evenings();
    assert_eq!(table(&results, &roster), rows(&[("Ada", 3, 1), ("Bob", 2, 0), ("Robert", 1, 1)]));

    let league = League::new(results, roster);
    let ada = league.member(&"ada".into()).unwrap();
    assert_eq!(
        league.by_order(ada).iter().map(|(order, it)| (*order, it.wins)).collect::<Vec<_>>(),
        [(1, 1), (2, 0), (3, 0)]
    );
    assert_eq!(
        league.head_to_head(ada)[1],
        (Player::Bot(Level::Hard), Meetings { ahead: 1, level: 0, behind: 1 })
    );
}

#[test]
fn a_name_that_is_taken_merges_and_any_other_renames_there_and_back() {
    let (mut results, mut roster) = evenings();
    rename(&mut roster, "bob", "robert", 10);
    rename(&mut roster, "ada", "Ada L", 11);
    results.push(game(12, &["Bob", "Ada"]));
    assert_eq!(table(&results, &roster), rows(&[("Ada L", 4, 1), ("Robert", 4, 2)]));

    rename(&mut roster, "ada l", "ADA", 13);
    rename(&mut roster, "robert", "Bob", 14);
    assert_eq!(table(&results, &roster), rows(&[("ADA", 4, 1), ("Bob", 4, 2)]));
    assert_eq!(roster.regulars(8).iter().map(|it| &it.name[..]).collect::<Vec<_>>(), ["Bob", "ADA"]);
}

#[test]
fn two_who_met_and_are_merged_count_that_game_once() {
    let (results, mut roster) = evenings();
    rename(&mut roster, "bob", "Ada", 10);
    assert_eq!(table(&results, &roster), rows(&[("Ada", 3, 1), ("Robert", 1, 1)]));
}

#[test]
fn someone_removed_starts_afresh_and_moves_nobody_s_rating() {
    let (mut results, mut roster) = evenings();
    let ada =
        |roster: &Roster| League::new(evenings().0, roster.clone()).member(&"ada".into()).unwrap().rating;
    let before = ada(&roster);
    let changes = roster.removed(&"bob".into(), Some(10));
    store(&mut roster, changes, 10);
    assert_eq!((ada(&roster), roster.regulars(8).len()), (before, 2));

    results.push(game(11, &["Bob", "easy"]));
    assert_eq!(table(&results, &roster)[1], ("Bob".into(), 1, 1));
    let changes = roster.removed(&"bob".into(), None);
    store(&mut roster, changes, 12);
    assert_eq!(table(&results, &roster)[1], ("Bob".into(), 3, 1));
}

#[test]
fn names_that_point_at_each_other_are_still_one_person() {
    let (results, mut roster) = evenings();
    let alias =
        |name: &str, other: &str| Person { same_as: Some(other.into()), ..Person::new(name, Seat::Red, 0) };
    store(&mut roster, vec![alias("Bob", "robert"), alias("Robert", "bob")], 10);
    assert_eq!(table(&results, &roster), rows(&[("Ada", 3, 1), ("Bob", 3, 1)]));
}

#[test]
fn a_person_of_format_1_opens_whole_and_a_newer_one_does_not() {
    let sample = include_str!("../../../tests/data/person-1.json").trim();
    let person: Person = serde_json::from_str(sample).unwrap();
    assert_eq!((person.key(), serde_json::to_string(&person).unwrap()), ("åsa".into(), sample.into()));
    assert!(serde_json::from_str::<Person>(&sample.replace(":1,", ":2,")).is_err());
}

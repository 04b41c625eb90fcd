//! Every key of a record, made wrong in every way, is refused in a player's words.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use skerry_engine::{Record, RecordError};

use crate::data::{self, load};

const JARGON: &str = "u8 u16 u32 u64 usize struct tuple sequence map boolean integer floating string array field \
    invalid expected variant EOF Draft Position Counters";

/// A record with every key that is read. It need not be a possible game.
fn full_record() -> Value {
    let house = json!({
        "knights": [{ "at": "0,0:S", "strength": "basic", "active": true }], "walls": ["0,0:N"], "ruins": ["0,0:N"],
        "levels": { "trade": 4 }, "metropolises": { "trade": "0,0:N" }, "cards": ["spy"], "defender": 1, "merchant": "0,0",
    });
    let red = json!({
        "settlements": ["0,0:N"], "cities": ["0,0:N"], "roads": ["0,0:E"], "ships": ["0,0:E"], "hand": { "ore": 1 },
        "cards": ["knight"], "knights": 1, "points": 1, "road_length": 1, "progress": [0, 0, 0, 0, 0, 0],
        "number_cards": ["ace"], "house": house,
    });
    let start = json!({
        "turn": "red", "lead": "red", "order": ["red"], "rolled": true, "robber": "0,0", "pirate": "frame",
        "longest_road": "red", "largest_army": "red", "players": { "red": red }, "neutral": ["0,0:N"], "row": ["point"],
        "spent": ["roads"], "numbers": { "0,0": 4 }, "bag": [2], "winner": "red", "legal": ["red end"],
        "realm": { "ship": 1, "attacked": true, "under": ["spy"] },
    });
    let rules = json!({
        "preset": "advanced", "target": 10, "hand_limit": 7, "production": "dice", "development": "deck",
        "turns": "single", "ships": true, "cities": 4, "bag": [2], "friendly_robber": true, "tournament_start": true,
        "auction": true, "soldier_timing": true, "rulings": 2,
    });
    let board = json!({
        "hexes": [{ "at": "0,0", "terrain": "hills", "number": 4, "outer": false }],
        "harbours": [{ "at": "0,0:E", "trade": "any" }],
        "pieces": [{ "seat": "red", "settlement": "0,0:N", "road": "0,0:NE", "starred": true }],
    });
    json!({
        "format": 1, "title": "x", "rules": rules, "seats": ["red", "blue"], "names": { "red": "x" },
        "seed": "0".repeat(64), "seed_from": 0, "board": board, "start": start, "moves": ["red end"],
    })
}

/// Each value's JSON pointer and its path as messages write it. Of a list, only the first member.
fn places(value: &Value, pointer: &str, path: &str, found: &mut Vec<(String, String)>) {
    let inner: Vec<_> = match value {
        Value::Object(keys) => {
            keys.iter().map(|(key, it)| (it, format!("/{key}"), format!(".{key}"))).collect()
        }
        Value::Array(list) => list.iter().take(1).map(|it| (it, "/0".into(), "[0]".into())).collect(),
        _ => Vec::new(),
    };
    for (value, step, name) in inner {
        let (pointer, path) = (format!("{pointer}{step}"), format!("{path}{name}"));
        places(value, &pointer, &path, found);
        found.push((pointer, path[1..].to_owned()));
    }
}

fn wrong_values() -> Value {
    json!([
        null, true, 0, 7, 99, -1, 256, 70_000, 5_000_000_000_u64, 1.5, 1e30, "", "2", "x",
        [], [7], ["x"], [[]], [{}], [0, 0, 0, 0, 0, 0, 0], {}, { "x": 1 },
    ])
}

/// Hands `judge` each spoilt copy of `record`, with the path that was spoilt and what was put there.
fn spoil(record: &Value, mut judge: impl FnMut(&str, Option<&Value>, Value)) {
    let mut all = Vec::new();
    places(record, "", "", &mut all);
    for (pointer, path) in all {
        for wrong in wrong_values().as_array().unwrap() {
            let mut copy = record.clone();
            *copy.pointer_mut(&pointer).unwrap() = wrong.clone();
            judge(&path, Some(wrong), copy);
        }
        let (mut copy, (parent, key)) = (record.clone(), pointer.rsplit_once('/').unwrap());
        if let Some(object) = copy.pointer_mut(parent).unwrap().as_object_mut() {
            object.remove(key);
            judge(&path, None, copy);
        }
    }
}

fn assert_plain(message: &str) {
    let is_jargon =
        |word: &str| JARGON.split_whitespace().any(|it| word == it || (it.len() > 4 && word.ends_with(it)));
    assert!(!message.split(|letter: char| !letter.is_alphanumeric()).any(is_jargon), "{message}");
}

#[test]
fn every_key_that_cannot_be_read_is_named_with_what_it_should_be() {
    let record = full_record();
    Record::read(record.to_string().as_bytes()).unwrap();
    let (mut tried, mut refused) = (BTreeSet::new(), BTreeSet::new());
    spoil(&record, |path, wrong, copy| {
        tried.insert(path.to_owned());
        for text in [copy.to_string(), format!("{copy:#}")] {
            let Err(RecordError::BadField(message)) = Record::read(text.as_bytes()) else { continue };
            assert_plain(&message);
            assert!(message.starts_with(&format!("`{path}")), "{path} = {wrong:?}: {message}");
            let advice = ["should be", "is missing", "\" is not ", "hexadecimal digits"];
            assert!(advice.iter().any(|words| message.contains(words)), "{message}");
            refused.insert(path.to_owned());
        }
    });
    assert!(tried.len() > 100);
    assert_eq!(refused, tried);
}

#[test]
fn no_spoilt_game_is_refused_in_jargon() {
    let mut refusals = 0;
    for name in ["format-1", "knights-1"] {
        let mut record = data::json(&data::read(&format!("{name}.json")));
        (record["start"], record["moves"]) =
            (data::json(&data::read(&format!("{name}.position.json"))), json!([]));
        load(record.to_string()).unwrap();
        spoil(&record, |_, _, copy| {
            if let Err(error) = load(copy.to_string()) {
                assert_plain(&error.to_string());
                refusals += 1;
            }
        });
    }
    assert!(refusals > 2000, "{refusals}");
}

#[test]
fn no_slip_of_the_keyboard_is_refused_in_jargon() {
    let text = full_record().to_string();
    for at in 0..text.len() {
        for slip in ["", ",", "'", "\\", "\n", "}", "\\ud800"] {
            let edited = format!("{}{slip}{}", &text[..at], &text[at + 1..]);
            assert_plain(&load(edited).map(drop).unwrap_err().to_string());
        }
    }
}

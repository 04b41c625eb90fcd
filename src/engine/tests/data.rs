//! Reading the data files, whose format `tests/data/README.md` describes.

use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::str::FromStr;

use skerry_engine::{Game, Record, RecordError, RulesDraft, Seed};

pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data");

pub fn read(file: &str) -> String {
    std::fs::read_to_string(format!("{FOLDER}/{file}")).unwrap_or_else(|error| panic!("{file}: {error}"))
}

#[derive(Clone, Default)]
pub struct Case {
    pub title: String,
    /// Each line's first word, and the rest of it.
    pub lines: Vec<(String, String)>,
}

impl Case {
    /// The rest of each line that begins with `key`.
    pub fn all(&self, key: &str) -> impl Iterator<Item = &str> {
        self.lines.iter().filter(move |(word, _)| word == key).map(|(_, rest)| rest.as_str())
    }

    /// The rest of the last line that begins with `key`.
    pub fn last(&self, key: &str) -> Option<&str> {
        self.all(key).last()
    }

    /// The words of all the lines that begin with `key`.
    pub fn list<T: FromStr<Err: Debug>>(&self, key: &str) -> Vec<T> {
        self.all(key).flat_map(list).collect()
    }
}

pub fn split(line: &str) -> (&str, &str) {
    line.split_once(' ').unwrap_or((line, ""))
}

pub fn list<T: FromStr<Err: Debug>>(text: &str) -> Vec<T> {
    text.split_whitespace().filter(|&word| word != "none").map(|word| word.parse().unwrap()).collect()
}

/// `2 wood 1 ore` as wood, wood and ore.
pub fn heap<T: FromStr<Err: Debug>>(text: &str) -> Vec<T> {
    let words: Vec<String> = list(text);
    let copies = |pair: &[String]| vec![pair[1].clone(); pair[0].parse().unwrap()];
    words.chunks(2).flat_map(copies).map(|word| word.parse().unwrap()).collect()
}

pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort();
    items
}

/// A word as JSON: a number, a truth value or a list if it can be one, and otherwise text.
pub fn json(word: &str) -> serde_json::Value {
    serde_json::from_str(word).unwrap_or_else(|_| word.into())
}

/// Rules from `key=value` words, on top of the advanced game.
pub fn rules(text: &str) -> RulesDraft {
    let mut rules = serde_json::json!({ "preset": "advanced" });
    for (key, value) in text.split_whitespace().map(|pair| pair.split_once('=').unwrap()) {
        rules[key] = json(value);
    }
    serde_json::from_value(rules).unwrap()
}

pub fn load(bytes: impl AsRef<[u8]>) -> Result<Game, RecordError> {
    Game::new(Record::read(bytes.as_ref())?, Seed::from_text("spare"))
}

pub fn cases(file: &str) -> Vec<Case> {
    let (mut cases, mut group, mut in_case) = (Vec::new(), Case::default(), false);
    for line in read(file).lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#')) {
        match split(line) {
            ("group", _) => (group, in_case) = (Case::default(), false),
            ("case", title) => {
                cases.push(Case { title: title.into(), ..group.clone() });
                in_case = true;
            }
            (word, rest) => {
                let case = if in_case { cases.last_mut().unwrap() } else { &mut group };
                case.lines.push((word.into(), rest.into()));
            }
        }
    }
    cases
}

/// Runs every case of a file, and names all that fail.
pub fn each_case(file: &str, run: impl Fn(&Case)) {
    let cases = cases(file);
    assert!(!cases.is_empty(), "{file} has no cases");
    let fails = |case: &&Case| catch_unwind(AssertUnwindSafe(|| run(case))).is_err();
    let failed: Vec<&str> = cases.iter().filter(fails).map(|case| case.title.as_str()).collect();
    assert!(failed.is_empty(), "in {file}, these cases fail: {failed:#?}");
}

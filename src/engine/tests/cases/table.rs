//! From a case's opening lines to a record.

use serde_json::{Value, json};
use skerry_engine::board::{BoardDraft, Corner, HexDraft};
use skerry_engine::{Hand, Layout, NewGame, Preset, Record, Resource, Seat};

use crate::data::{self, Case, heap, list, split};

/// The lines that set the table.
pub const WORDS: [&str; 7] = ["map", "chart", "board", "hex", "seats", "rules", "given"];

/// The keys of a seat's `house`, each after its name in a case.
pub const HOUSE_KEYS: [(&str, &str); 8] = [
    ("army", "knights"),
    ("held", "cards"),
    ("walls", "walls"),
    ("ruins", "ruins"),
    ("levels", "levels"),
    ("metropolises", "metropolises"),
    ("defender", "defender"),
    ("merchant", "merchant"),
];
pub const REALM_KEYS: [&str; 3] = ["ship", "attacked", "under"];

pub fn record(case: &Case) -> Record {
    let seats: Vec<Seat> = list(case.last("seats").unwrap_or("red blue white"));
    let mut rules = data::rules(&case.list::<String>("rules").join(" "));
    let mut board = named_board(case.last("board").unwrap_or("island"));
    if let Some(map) = case.last("map") {
        let mut game = NewGame::new(rules.preset, Layout::Beginner, seats.len());
        (game.map, game.rules) = (map.parse().ok(), rules);
        Record { rules, board, .. } = game.record("cases").unwrap();
    }
    for (path, text) in case.all("chart").map(split) {
        let mut chart = json!(rules.chart.unwrap_or_default());
        *path.split('.').fold(&mut chart, |inner, key| match key.parse::<usize>() {
            Ok(nth) => &mut inner[nth],
            Err(_) => &mut inner[key],
        }) = data::json(text);
        rules.chart = serde_json::from_value(chart).unwrap();
    }
    for line in case.all("hex") {
        let words: Vec<&str> = line.split(' ').collect();
        let number = words.get(2).and_then(|number| number.parse().ok());
        let (at, terrain) = (words[0].parse().unwrap(), words[1].parse().unwrap());
        board.hexes.retain(|hex| hex.at != at);
        board.hexes.push(HexDraft { at, terrain, number, outer: words.contains(&"outer") });
    }
    let mut record = Record::new(rules, seats, board);
    record.start = case.last("given").map(|_| serde_json::from_value(start(case, &record.board)).unwrap());
    record
}

fn named_board(name: &str) -> BoardDraft {
    let board = |preset, layout, seats| NewGame::new(preset, layout, seats).record("cases").unwrap().board;
    let printed = |seats| board(Preset::Advanced, Layout::Beginner, seats);
    let bare = |seats| BoardDraft { pieces: Vec::new(), ..printed(seats) };
    match name {
        "empty" => BoardDraft::default(),
        "printed" => printed(4),
        "large-printed" => printed(6),
        "island" => bare(4),
        "large" => bare(6),
        "crucible" => {
            let mut island = bare(4);
            island.hexes.iter_mut().for_each(|hex| hex.number = None);
            island
        }
        "greater" => {
            let (mut map, island) = (board(Preset::Greater, Layout::Greater, 4), bare(4).hexes);
            map.hexes.retain(|hex| island.iter().all(|main| main.at != hex.at));
            map.hexes.extend(island);
            map
        }
        _ => panic!("there is no board called {name}"),
    }
}

fn start(case: &Case, board: &BoardDraft) -> Value {
    let mut start = json!({ "turn": "red", "players": {} });
    for (key, text) in case.all("given").map(split) {
        if let Some((seat, key)) = key.split_once('.') {
            let player = &mut start["players"][seat.parse::<Seat>().unwrap().word()];
            match HOUSE_KEYS.iter().find(|(name, _)| *name == key) {
                Some((_, inner)) => player["house"][inner] = value(key, text),
                None => player[key] = value(key, text),
            }
        } else if REALM_KEYS.contains(&key) {
            start["realm"][key] = value(key, text);
        } else if key == "number" {
            if start["numbers"].is_null() {
                let numbers = board.hexes.iter().map(|hex| (hex.at.to_string(), json!(hex.number)));
                start["numbers"] = numbers.collect();
            }
            start["numbers"][split(text).0] = value(key, split(text).1);
        } else {
            start[key] = value(key, text);
        }
    }
    start
}

/// The words after a key of the position, as JSON.
pub fn value(key: &str, text: &str) -> Value {
    let words: Vec<String> = list(text);
    match key {
        "hand" | "bank" => counts(heap::<Resource>(text).into_iter().collect()),
        "army" => text.split('|').filter(|_| text != "none").map(knight).collect(),
        "numbers" | "levels" | "metropolises" => {
            words.chunks(2).map(|pair| (pair[0].clone(), data::json(&pair[1]))).collect()
        }
        "bag" | "progress" | "rates" | "decks" | "knight_stock" | "held_counts" => {
            words.iter().map(|word| data::json(word)).collect()
        }
        "settlements" | "cities" | "roads" | "ships" | "neutral" | "cards" | "spent" | "row"
        | "number_cards" | "order" | "waiting" | "winners" | "sheltered" | "walls" | "ruins" | "held"
        | "under" | "home" => words.into(),
        _ if text == "none" => Value::Null,
        _ => data::json(text),
    }
}

/// An object from each kind that is there to its count.
pub fn counts(cards: Hand) -> Value {
    cards.kinds().map(|(kind, count)| (kind.word(), count)).collect()
}

/// From `0,0:N strong` or `0,0:N strong active`.
fn knight(text: &str) -> Value {
    let words: Vec<String> = list(text);
    assert!(words.len() == 2 || words[2..] == ["active"], "{text}");
    json!({ "at": words[0].parse::<Corner>().unwrap(), "strength": words[1], "active": words.len() == 3 })
}

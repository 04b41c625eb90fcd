//! From a case's opening lines to a record.

use serde_json::{Value, json};
use skerry_engine::board::{BoardDraft, HexDraft};
use skerry_engine::{Layout, NewGame, Preset, Record, Resource, Seat};

use crate::data::{self, Case, heap, list, split};

/// The lines that set the table.
pub const WORDS: [&str; 5] = ["board", "hex", "seats", "rules", "given"];

pub fn record(case: &Case) -> Record {
    let mut board = named_board(case.last("board").unwrap_or("island"));
    for line in case.all("hex") {
        let words: Vec<&str> = line.split(' ').collect();
        let number = words.get(2).and_then(|number| number.parse().ok());
        let (at, terrain) = (words[0].parse().unwrap(), words[1].parse().unwrap());
        board.hexes.retain(|hex| hex.at != at);
        board.hexes.push(HexDraft { at, terrain, number, outer: words.contains(&"outer") });
    }
    let seats = list(case.last("seats").unwrap_or("red blue white"));
    let mut record = Record::new(data::rules(&case.list::<String>("rules").join(" ")), seats, board);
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
            start["players"][seat.parse::<Seat>().unwrap().word()][key] = value(key, text);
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
        "hand" | "bank" => {
            let cards: Vec<Resource> = heap(text);
            let count = |kind| cards.iter().filter(|&&card| card == kind).count();
            Resource::BASIC.into_iter().map(|kind| (kind.word(), count(kind))).collect()
        }
        "numbers" => words.chunks(2).map(|pair| (pair[0].clone(), data::json(&pair[1]))).collect(),
        "bag" | "progress" | "rates" => words.iter().map(|word| data::json(word)).collect(),
        "settlements" | "cities" | "roads" | "ships" | "neutral" | "cards" | "spent" | "row"
        | "number_cards" | "order" | "waiting" | "winners" | "sheltered" => words.into(),
        _ if text == "none" => Value::Null,
        _ => data::json(text),
    }
}

//! Positions on the beginner board, with Red to play after the roll.

use serde_json::{Value, json};
use skerry_engine::{Hand, Layout, NewGame, Preset, Record, Resource};
use skerry_screen::{Command, Host};

use crate::monkey::seated;

pub fn cards(words: &str) -> Hand {
    words.split_whitespace().map(|word| word.parse::<Resource>().unwrap()).collect()
}

/// `players` adds to each seat's pieces.
pub fn position(players: Value, moves: &[&str]) -> Record {
    let mut all = json!({
        "red": {"settlements": ["0,-1:N", "-2,1:N"], "roads": ["0,-1:NE", "-2,1:NE", "-2,1:E"]},
        "blue": {"settlements": ["0,2:N"], "cities": ["-2,2:N"], "roads": ["0,1:E", "-2,2:NE", "1,0:SE"]},
        "white": {"settlements": ["1,1:N", "-1,0:N"], "roads": ["1,0:E", "-1,-1:SE"]},
    });
    for (seat, more) in players.as_object().unwrap() {
        all[seat].as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    }
    let mut record = NewGame::new(Preset::Advanced, Layout::Beginner, 4).record("").unwrap();
    record.start = serde_json::from_value(json!({"turn": "red", "rolled": true, "players": all})).unwrap();
    record.moves = moves.iter().map(|&written| written.to_owned()).collect();
    record
}

/// Four people, with the cover lifted.
pub fn uncovered(players: Value, moves: &[&str]) -> Host {
    let mut host = seated(position(players, moves), 4);
    host.run(Command::Reveal);
    host
}

pub fn moves(host: &Host) -> &[String] {
    &host.table().record().moves
}

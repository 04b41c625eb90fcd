//! Games and positions to test with.

use serde_json::{Value, json};
use skerry_bots::{Level, Memory, Player};
use skerry_engine::{Game, Layout, Map, Move, NewGame, Position, Preset, Record, Seat, Seed};

pub fn bot(level: Level) -> Player<'static> {
    Player::new(level, Seed::from_text("bot"))
}

pub fn memory(game: &Game, seat: Seat) -> Memory {
    game.events(Some(seat)).collect()
}

pub fn decide(game: &Game, level: Level, seat: Seat) -> Move {
    bot(level).decide(game.view(Some(seat)), &memory(game, seat)).unwrap()
}

pub fn awaited(game: &Game) -> Option<Seat> {
    game.view(None).waiting().iter().next()
}

/// Plays up to `moves` moves.
pub fn play_on(game: &mut Game, level: Level, moves: usize) {
    for _ in 0..moves {
        let Some(seat) = awaited(game) else { return };
        game.play(decide(game, level, seat)).unwrap();
    }
}

/// `rules` are those of a record.
pub fn new_game(layout: Layout, seats: usize, rules: Value, seed: &str) -> Game {
    let mut new = NewGame::new(Preset::Advanced, layout, seats);
    new.rules = serde_json::from_value(rules).unwrap();
    Game::new(new.record(seed).unwrap(), Seed::from_text(seed)).unwrap()
}

/// A scenario, shuffled.
pub fn on_map(map: Map, seats: usize, rules: Value, seed: &str) -> Game {
    let mut new = NewGame::new(Preset::Advanced, Layout::Variable, seats);
    (new.rules, new.map) = (serde_json::from_value(rules).unwrap(), Some(map));
    Game::new(new.record(seed).unwrap(), Seed::from_text(seed)).unwrap()
}

pub fn standard(seed: &str) -> Game {
    new_game(Layout::Variable, 4, json!({ "preset": "advanced" }), seed)
}

pub fn load(record: Record) -> Game {
    Game::new(record, Seed::from_text("spare")).unwrap()
}

pub fn started_at(game: &Game, start: Position) -> Game {
    let mut record = game.record().clone();
    (record.start, record.moves) = (Some(start), Vec::new());
    load(record)
}

fn merge(into: &mut Value, changes: &Value) {
    match changes.as_object() {
        Some(fields) => fields.iter().for_each(|(key, value)| merge(&mut into[key], value)),
        None => *into = changes.clone(),
    }
}

fn posed_in(preset: &str, changes: &[Value]) -> Game {
    let game = new_game(Layout::Beginner, 4, json!({ "preset": preset }), "posed");
    let mut start = serde_json::to_value(game.position()).unwrap();
    merge(&mut start, &json!({ "turn": "red", "rolled": true }));
    changes.iter().for_each(|changes| merge(&mut start, changes));
    started_at(&game, serde_json::from_value(start).unwrap())
}

/// The beginner board with its printed pieces, empty hands and red past the roll, but for `changes`.
pub fn posed(changes: Value) -> Game {
    posed_in("advanced", &[changes])
}

/// The same in Cities & Knights. Red's city is on mountains 10, pasture 2 and hills 6, and everyone else has one too.
pub fn posed_knights(changes: &[Value]) -> Game {
    let cities = json!({ "players": {
        "red": { "cities": ["0,-1:N"], "settlements": ["-2,1:N"] },
        "blue": { "cities": ["-2,2:N"], "settlements": ["0,2:N"] },
        "white": { "cities": ["-1,0:N"], "settlements": ["1,1:N"] },
        "orange": { "cities": ["2,-2:S"], "settlements": ["-1,2:N"] }
    } });
    posed_in("knights", &[&[cities], changes].concat())
}

/// The game after some more moves, written with their outcomes.
pub fn after(game: &Game, moves: &[&str]) -> Game {
    let mut record = game.record().clone();
    record.moves.extend(moves.iter().map(|&text| text.to_owned()));
    load(record)
}

//! Whatever a game writes can be read, however long it has gone on.

use serde_json::json;
use skerry_engine::record::{MAX_FILE_BYTES, MAX_MOVES, MAX_MOVES_READ, MAX_PLAYED_BYTES};
use skerry_engine::{Game, Played, Record, RecordError, Refusal, Seed};

use crate::data::load;

/// Two trades of `cards` cards a side, which can go on for ever.
fn swaps(cards: usize, brick: &str) -> impl Iterator<Item = String> {
    let (bricks, ores) = (vec![brick; cards].join(" "), vec!["ore"; cards].join(" "));
    [format!("red trade blue {bricks} for {ores}"), format!("red trade blue {ores} for {bricks}")]
        .into_iter()
        .cycle()
}

fn record(moves: impl Iterator<Item = String>) -> Record {
    let players = json!({ "red": { "hand": { "brick": 19 } }, "blue": { "hand": { "ore": 19 } } });
    let file = json!({
        "format": 1, "rules": { "preset": "simple" }, "seats": ["red", "blue"],
        "board": { "hexes": [{ "at": "0,0", "terrain": "desert" }] },
        "start": { "turn": "red", "rolled": true, "players": players },
    });
    let mut record = Record::read(file.to_string().as_bytes()).unwrap();
    record.moves.extend(moves);
    record
}

fn play(game: &mut Game, text: &str) -> Result<(), Refusal> {
    game.play(Played::read(text, &game.scenario().board).unwrap().mv).map(drop)
}

fn assert_full_and_readable(game: &mut Game) {
    let written = game.record().to_json();
    assert!(game.is_full());
    assert_eq!(play(game, "red end"), Err(Refusal::RecordFull));
    assert!(load(written).unwrap().record() == game.record());
}

fn played_until_refused(cards: usize) -> Game {
    let mut game = load(record(std::iter::empty()).to_json()).unwrap();
    // Moves that are taken back count for nothing.
    for _ in 0..100 {
        play(&mut game, "red bank 4 brick wood").unwrap();
        assert!(game.undo());
    }
    assert_eq!(
        swaps(cards, "brick").find_map(|text| play(&mut game, &text).err()),
        Some(Refusal::RecordFull)
    );
    assert_full_and_readable(&mut game);
    game
}

#[test]
fn play_stops_at_the_limit_on_moves() {
    assert_eq!(played_until_refused(1).record().moves.len(), MAX_MOVES);
}

#[test]
fn play_stops_at_the_limit_on_bytes() {
    let one_move = swaps(19, "brick").next().unwrap().len() + 3;
    let bytes = played_until_refused(19).record().to_json().len();
    assert!((MAX_PLAYED_BYTES..MAX_PLAYED_BYTES + one_move).contains(&bytes), "{bytes}");
}

#[test]
fn a_save_that_went_past_the_limits_opens_and_is_exported() {
    for (cards, count) in [(1, MAX_MOVES + 1), (1, MAX_MOVES_READ), (19, 25_000)] {
        let mut game = Game::new(record(swaps(cards, "brick").take(count)), Seed([0; 32])).unwrap();
        assert_full_and_readable(&mut game);
    }
}

#[test]
fn a_record_with_too_many_moves_is_refused_before_any_is_played() {
    let too_long = record(swaps(1, "brick").take(MAX_MOVES_READ + 1));
    let game = Game::new_watched(too_long, Seed([0; 32]), |_| panic!("a move was played"));
    assert_eq!(game.map(drop), Err(RecordError::TooManyMoves));
}

#[test]
fn a_file_is_refused_just_if_it_would_be_written_too_large_to_read() {
    // "clay" is written back as "brick".
    let count = MAX_FILE_BYTES / (swaps(19, "brick").next().unwrap().len() + 3) - 5;
    let padded = |padding: usize| {
        let mut record = record(swaps(19, "clay").take(count));
        record.start.as_mut().unwrap().legal = vec!["x".repeat(padding)];
        load(record.to_json()).map(|game| game.record().to_json())
    };
    let room = MAX_FILE_BYTES - padded(0).unwrap().len();
    assert!(load(padded(room).unwrap()).is_ok());
    assert_eq!(padded(room + 1).map(drop), Err(RecordError::TooLarge));
}

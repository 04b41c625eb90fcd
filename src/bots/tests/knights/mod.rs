//! Cities & Knights.

mod answers;
mod cards;
mod games;
mod turns;

use serde_json::{Value, json};
use skerry_bots::Level;
use skerry_engine::{Game, Seat};

use crate::table::{awaited, decide};

/// The change that gives a seat this hand and house.
fn has(seat: &str, hand: Value, house: Value) -> Value {
    json!({ "players": { seat: { "hand": hand, "house": house } } })
}

fn knight(at: &str, strength: &str, active: bool) -> Value {
    json!({ "at": at, "strength": strength, "active": active })
}

/// Plays out red's turn, and gives its moves as the record has them.
fn turn(mut game: Game, level: Level) -> String {
    while let Some(seat) = awaited(&game).filter(|_| game.view(None).active() == Seat::Red) {
        game.play(decide(&game, level, seat)).unwrap();
    }
    game.record().moves.join(", ")
}

/// Every one of `levels` makes all of `moves` in red's turn. A move may be given by its start alone.
#[track_caller]
fn assert_turn(game: &Game, levels: &[Level], moves: &[&str]) {
    for &level in levels {
        let made = turn(game.clone(), level);
        assert!(moves.iter().all(|mv| made.contains(mv)), "{level:?} lacks one of {moves:?}: {made}");
    }
}

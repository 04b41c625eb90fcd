//! The random bot is even-handed, and moves only when it is awaited.

use std::collections::HashMap;

use skerry_bots::RandomBot;
use skerry_engine::{Action, Game, Hand, Record, Seat, Seed};

/// Red has rolled a 7 and holds nothing, and blue holds `hand`.
fn after_a_seven(hand: &str) -> Game {
    let record = format!(
        r#"{{"format": 1, "rules": {{"preset": "simple"}}, "seats": ["red", "blue"],
            "board": {{"hexes": [{{"at": "0,0", "terrain": "hills"}}, {{"at": "1,0", "terrain": "hills"}}]}},
            "start": {{"turn": "red", "players": {{"blue": {{"hand": {hand}}}}}}}, "moves": ["red roll 3 4"]}}"#
    );
    Game::new(Record::read(record.as_bytes()).unwrap(), Seed([0; 32])).unwrap()
}

fn choices(game: &Game, seat: Seat) -> HashMap<Action, u32> {
    let (mut bot, mut counts) = (RandomBot::new(Seed::from_text("bot")), HashMap::new());
    for mv in (0..1000).filter_map(|_| bot.choose(game.view(Some(seat)))) {
        *counts.entry(mv.action).or_default() += 1;
    }
    counts
}

#[test]
fn picks_evenly_among_the_legal_moves() {
    let counts = choices(&after_a_seven("{}"), Seat::Red);
    assert!(counts.len() == 2 && counts.values().all(|count| (440..=560).contains(count)), "{counts:?}");
}

#[test]
fn discards_each_card_as_readily_while_others_wait() {
    let game = after_a_seven(r#"{"wood": 7, "ore": 1}"#);
    let counts = choices(&game, Seat::Blue);
    for cards in [[4, 0, 0, 0, 0], [3, 0, 0, 0, 1]] {
        assert!((440..=560).contains(&counts[&Action::Discard(Hand::new(cards))]), "{counts:?}");
    }
    assert_eq!(counts.len(), 2);
    assert!(choices(&game, Seat::Red).is_empty());
}

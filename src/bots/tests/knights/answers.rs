//! The choices that fall to a seat out of its turn.

use serde_json::{Value, json};
use skerry_bots::Level;
use skerry_engine::{Game, Seat};

use super::{has, knight};
use crate::table::{after, decide, posed_knights};

/// It is blue's turn, and these moves leave red with a choice.
fn asked(changes: &[Value], moves: &[&str]) -> Game {
    let is_rolled = !moves[0].contains("roll");
    after(&posed_knights(&[&[json!({ "turn": "blue", "rolled": is_rolled })], changes].concat()), moves)
}

#[track_caller]
fn assert_answer(game: &Game, expected: &str) {
    for level in Level::ALL {
        assert_eq!(decide(game, level, Seat::Red).write(&game.scenario().board), expected, "{level:?}");
    }
}

#[test]
fn the_poorer_city_is_given_up() {
    let red = json!({ "cities": ["0,-2:N", "-2,1:N"], "settlements": ["0,-1:N"] });
    let guard = |seat, at| has(seat, json!({}), json!({ "knights": [knight(at, "basic", true)] }));
    let changes = [
        json!({ "realm": { "ship": 6 }, "players": { "red": red } }),
        guard("blue", "-2,2:NE"),
        guard("white", "-1,-1:S"),
        guard("orange", "1,-1:N"),
    ];
    assert_answer(&asked(&changes, &["blue roll 1 1", "blue event ship"]), "red pillage 0,-2:N");
}

#[test]
fn the_aqueduct_completes_a_city() {
    let red = has("red", json!({ "wheat": 2, "ore": 2 }), json!({ "levels": { "science": 3 } }));
    assert_answer(&asked(&[red], &["blue roll 6 6", "blue event ship"]), "red aqueduct ore");
}

#[test]
fn the_weakest_card_and_the_weakest_knight_go() {
    let house = json!({ "levels": { "trade": 1 }, "cards": ["alchemist", "intrigue", "mining", "medicine"] });
    let moves = ["blue roll 1 1", "blue event trade", "red progress trade merchant"];
    assert_answer(&asked(&[has("red", json!({}), house)], &moves), "red scrap intrigue");
    let knights = json!({ "knights": [knight("0,-1:NE", "strong", true), knight("-1,0:S", "basic", false)] });
    let changes = [has("red", json!({}), knights), has("blue", json!({}), json!({ "cards": ["deserter"] }))];
    assert_answer(&asked(&changes, &["blue play deserter red"]), "red desert -1,0:S");
}

#[test]
fn gifts_and_discards_spare_what_a_city_needs() {
    let with = |wool: u8, card: &str| {
        let red = has("red", json!({ "wheat": 2, "ore": 3, "wool": wool }), json!({ "defender": 1 }));
        asked(&[red, has("blue", json!({}), json!({ "cards": [card] }))], &[&format!("blue play {card}")])
    };
    assert_answer(&with(3, "wedding"), "red give wool wool");
    assert_answer(&with(6, "saboteur"), "red discard wool wool wool wool wool");
}

#[test]
fn a_harbour_gets_the_commodity_that_is_not_being_saved() {
    let red =
        has("red", json!({ "paper": 3, "coin": 1 }), json!({ "levels": { "science": 3, "politics": 3 } }));
    let blue = has("blue", json!({ "wool": 1 }), json!({ "cards": ["harbour"] }));
    let game = asked(&[red, blue], &["blue play harbour", "blue offer red wool"]);
    assert_eq!(decide(&game, Level::Hard, Seat::Red).write(&game.scenario().board), "red give coin");
}

//! What the bots do with their own turn.

use serde_json::{Value, json};
use skerry_bots::{Answer, Level, Purchase, Reason, Terms, hint};
use skerry_engine::knights::Track;
use skerry_engine::{Game, Hand, Resource, Seat};

use super::{assert_turn, has, knight, turn};
use crate::table::{bot, memory, posed_knights};

fn reason(game: &Game) -> Reason {
    hint(game.view(Some(Seat::Red)), &memory(game, Seat::Red)).unwrap().reason
}

/// The ship is a step from land, and each rival has one active knight.
fn attack_is_near() -> Value {
    let guard = |at| json!({ "house": { "knights": [knight(at, "basic", true)] } });
    let players = json!({ "blue": guard("-2,2:NE"), "white": guard("-1,-1:S"), "orange": guard("1,-1:N") });
    json!({ "realm": { "ship": 6 }, "players": players })
}

#[test]
fn a_city_in_danger_is_defended_before_anything_is_built() {
    let hand = json!({ "wood": 1, "brick": 1, "wool": 1, "wheat": 1, "ore": 1 });
    let game = posed_knights(&[attack_is_near(), has("red", hand, json!({}))]);
    assert_turn(&game, &Level::ALL, &["red recruit", "red activate"]);
    let idle = json!({ "knights": [knight("0,-1:NE", "basic", false)] });
    let game = posed_knights(&[attack_is_near(), has("red", json!({ "wheat": 1 }), idle.clone())]);
    assert_eq!(reason(&game), Reason::SavesCity);
    let game = posed_knights(&[attack_is_near(), has("red", json!({ "wood": 4 }), idle)]);
    assert_turn(&game, &[Level::Medium, Level::Hard], &["red bank 4 wood wheat", "red activate"]);
    assert_eq!(reason(&game), Reason::PaysFor(Purchase::Activation));
}

#[test]
fn a_tie_for_the_defender_point_is_broken() {
    let house = json!({ "knights": [knight("0,-1:NE", "basic", true)] });
    let game = posed_knights(&[attack_is_near(), has("red", json!({ "wool": 1, "ore": 1 }), house)]);
    assert_turn(&game, &Level::ALL, &["red promote"]);
}

#[test]
fn commodities_buy_levels_and_a_metropolis() {
    let with = |hand, level| posed_knights(&[has("red", hand, json!({ "levels": { "science": level } }))]);
    for (level, expected) in [
        (0, Reason::DrawsMore(Track::Science)),
        (2, Reason::GainsAbility(Track::Science)),
        (3, Reason::WinsMetropolis(Track::Science)),
    ] {
        let game = with(json!({ "paper": level + 1 }), level);
        assert_turn(&game, &Level::ALL, &["red improve science"]);
        assert_eq!(reason(&game), expected);
    }
    let game = with(json!({ "paper": 3, "wool": 4 }), 3);
    assert_turn(&game, &[Level::Medium, Level::Hard], &["red bank 4 wool paper", "red improve science"]);
}

#[test]
fn a_large_hand_gets_a_wall() {
    let house = json!({ "levels": { "science": 3, "trade": 3 } });
    let game = posed_knights(&[has(
        "red",
        json!({ "brick": 2, "paper": 1, "cloth": 1, "wheat": 3, "wool": 3 }),
        house,
    )]);
    assert_turn(&game, &[Level::Easy, Level::Medium], &["red wall"]);
    let game = posed_knights(&[has(
        "red",
        json!({ "wood": 3, "wheat": 3, "wool": 3 }),
        json!({ "cards": ["engineer"] }),
    )]);
    assert_eq!(reason(&game), Reason::RaisesLimit(9));
}

#[test]
fn the_robber_is_chased_unless_the_knight_is_needed() {
    let robbed = json!({ "robber": "0,-1", "players": { "blue": { "hand": { "ore": 2 } } } });
    let red = has("red", json!({}), json!({ "knights": [knight("0,-1:NE", "basic", true)] }));
    let game = posed_knights(&[robbed.clone(), red.clone()]);
    assert_turn(&game, &Level::ALL, &["red chase", "red robber"]);
    assert!(matches!(reason(&game), Reason::FreesHex(_)));
    let game = posed_knights(&[robbed, red, attack_is_near()]);
    Level::ALL.into_iter().for_each(|level| assert_eq!(turn(game.clone(), level), "red end"));
}

#[test]
fn a_knight_with_no_retreat_is_displaced() {
    let game = posed_knights(&[
        json!({ "players": { "red": { "roads": ["0,-1:NE", "-2,1:NE", "1,-1:NW"] } } }),
        has("red", json!({}), json!({ "knights": [knight("0,-1:NE", "strong", true)] })),
        has("orange", json!({}), json!({ "knights": [knight("1,-1:N", "basic", true)] })),
    ]);
    assert_turn(&game, &Level::ALL, &["red march"]);
    assert_eq!(reason(&game), Reason::Displaces(Seat::Orange));
}

#[test]
fn commodities_are_traded_for() {
    let game = posed_knights(&[
        has("red", json!({ "paper": 1 }), json!({})),
        has("blue", json!({ "paper": 2, "wool": 3 }), json!({ "levels": { "science": 2 } })),
    ]);
    let terms = Terms { give: Hand::of(1, Resource::Paper), take: Hand::of(1, Resource::Wool) };
    for level in Level::ALL {
        let answer =
            |terms| bot(level).answer(game.view(Some(Seat::Blue)), &memory(&game, Seat::Blue), terms);
        assert_eq!(answer(terms), Answer::Accept);
        assert_ne!(
            answer(Terms { take: Hand::of(1, Resource::Paper), give: Hand::of(1, Resource::Wool) }),
            Answer::Accept
        );
    }
}

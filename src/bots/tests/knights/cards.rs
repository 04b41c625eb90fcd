//! Every progress card is played where it helps, and kept where it does not.

use serde_json::{Value, json};
use skerry_bots::Level;
use skerry_engine::Game;
use skerry_engine::knights::Progress;

use super::{assert_turn, has, knight, turn};
use crate::table::posed_knights;

/// Red holds `card`, and its rivals are ahead and rich.
fn holding(card: Progress, change: Value) -> Game {
    let hand = json!({ "wheat": 3, "ore": 3, "coin": 2 });
    let rival =
        |seat, at| has(seat, hand.clone(), json!({ "defender": 1, "knights": [knight(at, "strong", true)] }));
    posed_knights(&[
        json!({ "realm": { "ship": 3 }, "robber": "0,-1" }),
        rival("blue", "-2,2:NE"),
        rival("white", "-1,-1:S"),
        rival("orange", "1,-1:N"),
        has("red", json!({}), json!({ "cards": [card] })),
        change,
    ])
}

/// What makes a card worth playing, and how it should be played.
fn occasion(card: Progress) -> (Value, &'static str) {
    let red = |hand, house| has("red", hand, house);
    let idle = json!({ "knights": [knight("0,-1:NE", "basic", false), knight("-2,1:NE", "basic", false)] });
    match card {
        Progress::Alchemist => {
            // With a robber, or rivals over the limit, a 7 would do better still.
            let (red, poor) = (json!({ "hand": { "wheat": 1, "ore": 3 } }), json!({ "hand": { "ore": 0 } }));
            let players = json!({ "red": red, "blue": poor, "white": poor, "orange": poor });
            (json!({ "rolled": false, "robber": null, "players": players }), "3 6")
        }
        Progress::Crane => {
            // Blue is as near to the metropolis.
            let racer = json!({ "hand": { "paper": 3 }, "house": { "levels": { "science": 3 } } });
            (json!({ "players": { "red": racer, "blue": racer } }), "science")
        }
        Progress::Merchant => (red(json!({ "wool": 4, "ore": 3 }), json!({})), ""),
        Progress::Engineer => {
            (red(json!({ "paper": 2, "wheat": 3, "wool": 3 }), json!({ "levels": { "science": 3 } })), "")
        }
        Progress::Irrigation => (red(json!({ "ore": 3 }), json!({})), ""),
        Progress::Medicine => (red(json!({ "wheat": 1, "ore": 2 }), json!({})), ""),
        Progress::Mining => (red(json!({ "wheat": 2, "ore": 1 }), json!({})), ""),
        Progress::Roads => (red(json!({ "wood": 1, "brick": 1, "wool": 1, "wheat": 1 }), json!({})), ""),
        Progress::Smith => {
            let active =
                json!({ "knights": [knight("0,-1:NE", "basic", true), knight("-2,1:NE", "basic", true)] });
            (json!({ "realm": { "ship": 5 }, "players": { "red": { "house": active } } }), "")
        }
        Progress::Warlord => (json!({ "realm": { "ship": 5 }, "players": { "red": { "house": idle } } }), ""),
        Progress::Harbour => (red(json!({ "wool": 3 }), json!({})), ""),
        Progress::Fleet => (red(json!({ "wood": 6, "wheat": 2 }), json!({})), "wood"),
        Progress::ResourceMonopoly => (red(json!({ "wheat": 2 }), json!({})), "ore"),
        Progress::TradeMonopoly => (json!({}), "coin"),
        Progress::Diplomat => {
            let roads = ["0,1:E", "-2,2:NE", "-2,2:E", "-2,2:SE", "-2,2:SW", "-2,2:W"];
            // Blue is a point from winning, so the card cannot wait.
            (
                json!({ "longest_road": "blue", "players": { "blue": { "roads": roads, "house": { "defender": 7 } } } }),
                "",
            )
        }
        Progress::Intrigue => {
            // Without a knight of its own, red would need the rival's to hold off the attack.
            let house = json!({ "knights": [knight("0,-1:NE", "strong", true)] });
            (
                json!({ "players": { "red": { "roads": ["0,-1:NE", "-2,1:NE", "1,-1:NW"], "house": house } } }),
                "",
            )
        }
        Progress::Spy => (has("blue", json!({}), json!({ "cards": ["merchant", "fleet"] })), "blue"),
        _ => (json!({}), ""),
    }
}

#[test]
fn each_card_is_played_on_its_occasion() {
    let mut missed = Vec::new();
    for card in Progress::ALL.into_iter().filter(|card| !card.is_point()) {
        let (change, way) = occasion(card);
        let (game, play) = (holding(card, change), format!("red play {card} {way}"));
        let turns = Level::ALL.map(|level| (card, level, turn(game.clone(), level)));
        missed.extend(turns.into_iter().filter(|(.., made)| !made.contains(play.trim())));
    }
    assert_eq!(missed, []);
}

#[test]
fn a_card_that_would_gain_nothing_is_kept() {
    use Progress::*;
    for card in [Warlord, Wedding, Saboteur, Harbour, Fleet, ResourceMonopoly, TradeMonopoly] {
        let game = posed_knights(&[has("red", json!({}), json!({ "cards": [card] }))]);
        Level::ALL.into_iter().for_each(|level| assert_eq!(turn(game.clone(), level), "red end"));
    }
}

#[test]
fn a_spy_takes_the_best_card_and_a_merchant_wins_the_game() {
    let red = has("red", json!({}), json!({ "cards": ["spy"], "defender": 9 }));
    let game = posed_knights(&[red, has("blue", json!({}), json!({ "cards": ["intrigue", "merchant"] }))]);
    assert_turn(&game, &Level::ALL, &["red seize merchant", "red play merchant"]);
}

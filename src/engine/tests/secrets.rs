//! What changes hands face down in Cities & Knights is known only to those who saw it (CK38, CK48).

use serde_json::json;
use skerry_engine::knights::Progress;
use skerry_engine::{Game, Layout, Seat};

use crate::data::{self, load};
use crate::playout::new_game;
use crate::views::knowledge;

/// Red's turn, against a Blue who has more points. `blue` names other progress cards for Blue to hold.
fn game(blue: &str, moves: &str) -> Game {
    let house = |cards: &[&str]| json!({ "cards": cards, "levels": { "science": 1 } });
    let mut start = json!({ "turn": "red", "players": {
        "red": { "hand": { "wood": 1, "ore": 1 }, "house": { "cards": ["harbour", "master-merchant", "spy", "wedding"] } },
        "blue": { "cities": ["0,0:N"], "hand": { "wool": 2, "paper": 1, "coin": 1 }, "house": house(&["crane", "smith", "fleet", "bishop"]) },
        "white": { "hand": { "wool": 1, "brick": 1 } },
    }});
    if !blue.is_empty() {
        start["players"]["blue"]["house"] = house(&blue.split(' ').collect::<Vec<_>>());
    }
    let mut record = json!(new_game(Layout::Beginner, 3, "preset=knights").record("secrets").unwrap());
    (record["seats"], record["board"]["pieces"]) = (json!(["red", "blue", "white"]), json!([]));
    (record["start"], record["moves"]) = (start, moves.split("; ").collect());
    load(record.to_string()).unwrap()
}

/// Asserts that exactly `knowers` can tell two games apart.
fn assert_known_to(knowers: &str, [one, other]: [Game; 2]) {
    for viewer in [None, Some(Seat::Red), Some(Seat::Blue), Some(Seat::White)] {
        let knows = viewer.is_some_and(|seat| data::list(knowers).contains(&seat));
        let moves = &other.record().moves;
        assert_eq!(knowledge(&one, viewer) != knowledge(&other, viewer), knows, "{viewer:?} after {moves:?}");
    }
}

#[test]
fn a_choice_made_face_down_is_known_to_those_it_concerns() {
    let choices = [
        ("red", "red play harbour; red offer blue _", ["wood", "ore"]),
        ("red blue", "red play harbour; red offer blue _; blue give coin", ["wood", "ore"]),
        ("red blue", "red play harbour; red offer blue ore; blue give _", ["paper", "coin"]),
        ("", "red play harbour; red offer white _", ["wood", "ore"]),
        ("red blue", "red play wedding; blue give wool _", ["wool", "coin"]),
        ("red blue", "red play master-merchant blue; red take wool _", ["wool", "coin"]),
        ("red blue", "red play spy blue; red seize _", ["crane", "smith"]),
    ];
    for (knowers, moves, words) in choices {
        let games = words
            .map(|word| game("", &format!("red roll 1 1; red event ship; {}", moves.replace('_', word))));
        assert_known_to(knowers, games);
    }
}

#[test]
fn a_card_drawn_or_given_up_is_known_to_its_holder() {
    let drawing = "red roll 1 1; red event science; blue progress science";
    assert_known_to("blue", ["mining", "roads"].map(|card| game("", &format!("{drawing} {card}"))));
    assert_known_to(
        "blue",
        ["crane", "smith"].map(|it| game("", &format!("{drawing} mining; blue scrap {it}"))),
    );
}

#[test]
fn a_spy_and_a_master_merchant_see_one_kind_of_card_until_they_choose() {
    let after =
        |moves| ["crane", "mining"].map(|held| game(held, &format!("red roll 1 1; red event ship; {moves}")));
    assert_known_to("red blue", after("red play spy blue"));
    assert_known_to("blue", after("red play spy blue; red decline"));
    assert_known_to("blue", after("red play master-merchant blue"));

    let [spying, _] = after("red play spy blue");
    assert_eq!(spying.view(Some(Seat::Red)).progress_cards(Seat::Blue).unwrap()[Progress::Crane], 1);
    assert_eq!(spying.view(Some(Seat::Red)).hand(Seat::Blue), None);
    let [taking, _] = after("red play master-merchant blue");
    let sees = |viewer, seat| taking.view(viewer).hand(seat).is_some();
    assert!(sees(Some(Seat::Red), Seat::Blue) && !sees(Some(Seat::Red), Seat::White));
    assert!(!sees(Some(Seat::White), Seat::Blue) && !sees(None, Seat::Blue));
}

//! What a seed gives must never change: links and saves depend on it.

use std::collections::HashSet;

use skerry_engine::{Game, Layout, Numbering, Played, Record, Seed};

use crate::data::{self, each_case};
use crate::playout::new_game;

#[test]
fn a_seed_is_the_sha_256_of_its_text() {
    let digest = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";
    assert_eq!(Seed::from_text("abc").to_string(), digest);
    assert_eq!(digest.to_uppercase().parse(), Ok(Seed::from_text("abc")));
}

#[test]
fn a_fingerprint_is_the_start_of_the_sha_256_of_the_seeds_digits() {
    assert_eq!(Seed::from_text("abc").fingerprint(), "dfe7 a23f efee a519 e9bb fdd1 a6be 94c4");
}

#[test]
fn a_seed_deals_the_same_chance_for_ever() {
    let written = Record::read(data::read("seeded.json").as_bytes()).unwrap();
    let mut record = written.clone();
    record.moves.clear();
    let (mut game, mut kinds) = (Game::new(record, Seed([0; 32])).unwrap(), HashSet::new());
    for text in &written.moves {
        let played = Played::read(text, &game.scenario().board).unwrap();
        assert_eq!(game.play(played.mv), Ok(played), "{text}");
        kinds.extend(played.outcome.as_ref().map(std::mem::discriminant));
    }
    assert_eq!(kinds.len(), 5, "dice, cards, thefts, chits and the auction's order");
}

#[test]
fn seeds_give_the_same_boards_for_ever() {
    each_case("seeds.txt", |case| {
        let (layout, seats) = (case.list::<Layout>("layout")[0], case.list("seats")[0]);
        let mut new_game = new_game(layout, seats, case.last("rules").unwrap_or(""));
        new_game.numbering = case.list("numbering").pop().unwrap_or(Numbering::Spiral);
        let record = new_game.record("puffin").unwrap();
        let words = |key: &str, found: Vec<String>| {
            assert_eq!(found.join(" "), case.list::<String>(key).join(" "), "{key}")
        };
        words("order", record.seats.iter().map(|seat| seat.to_string()).collect());
        let hexes = record.board.hexes.iter();
        words(
            "terrain",
            hexes
                .clone()
                .filter(|hex| hex.terrain.word() != "sea")
                .map(|hex| hex.terrain.to_string())
                .collect(),
        );
        words("numbers", hexes.filter_map(|hex| hex.number).map(|number| number.to_string()).collect());
        words("harbours", record.board.harbours.iter().map(|harbour| harbour.trade.to_string()).collect());
    });
}

//! What a seed gives must never change: links and saves depend on it.

use std::collections::HashSet;

use skerry_engine::knights::{Fate, Progress};
use skerry_engine::{Game, Layout, Numbering, Outcome, Played, Record, Seed};

use crate::data::{self, each_case};
use crate::playout::{Playout, new_game};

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

/// As `docs/record.md` describes it.
#[test]
fn events_and_progress_cards_come_from_their_own_streams() {
    let mut record = new_game(Layout::Variable, 4, "preset=knights production=cards").record("tern").unwrap();
    let seed = *record.seed.insert(Seed::from_text("tern"));
    let (mut playout, mut decks, mut die, mut drawn) =
        (Playout::new(record, "tern"), seed.stream(1), seed.stream(5), 0);
    while drawn < 15 {
        let mv = playout.choose();
        let (before, played) = (*playout.game.state(), playout.game.play(mv).unwrap());
        match played.outcome {
            Some(Outcome::Knights(Fate::Event { face, red })) => {
                let number = die.below(36);
                assert_eq!(face.word(), ["science", "trade", "politics", "ship", "ship", "ship"][number / 6]);
                assert!(red.is_none_or(|red| usize::from(red) == number % 6 + 1));
            }
            Some(Outcome::Knights(Fate::Card(card))) => {
                let position = before.position(playout.game.scenario());
                let mut gone = position.realm.unwrap().under;
                position.players.iter().for_each(|(_, it)| gone.extend(&it.house.as_ref().unwrap().cards));
                let left = |kind: Progress| {
                    usize::from(kind.copies()) - gone.iter().filter(|&&it| it == kind).count()
                };
                let shuffled: Vec<Progress> =
                    card.track().cards().flat_map(|kind| vec![kind; left(kind)]).collect();
                assert_eq!(card, shuffled[decks.below(shuffled.len())]);
                drawn += 1;
            }
            _ => {}
        }
    }
}

#[test]
fn seeds_give_the_same_boards_for_ever() {
    each_case("seeds.txt", |case| {
        let (layout, seats) = (case.list::<Layout>("layout")[0], case.list("seats")[0]);
        let mut new_game = new_game(layout, seats, case.last("rules").unwrap_or(""));
        new_game.numbering = case.list("numbering").pop().unwrap_or(Numbering::Spiral);
        new_game.map = case.list("map").pop();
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

use skerry_engine::{Preset, Record, Seat, Seed};
use skerry_review::Timeline;
use skerry_review::link::{LinkError, decode, encode};

use crate::games::{fresh, of_preset};
use crate::support::{TYPICAL, gilded, load, play_on, restarted, variants};

const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

fn assert_round_trip(record: &Record) {
    let code = encode(record).unwrap();
    assert!(code.bytes().all(|letter| DIGITS.contains(&letter)), "{code}");
    assert_eq!(decode(&code).as_ref(), Ok(record));
}

/// A code with a true length and checksum around any body.
fn sealed(version: char, body: &str) -> String {
    let length: String =
        [12, 6, 0].iter().map(|shift| char::from(DIGITS[body.len() >> shift & 63])).collect();
    let code = format!("{version}{length}{body}");
    format!("{code}{}", &Seed::from_text(&code).to_string()[..8])
}

#[test]
fn a_released_code_gives_the_same_game_for_ever() {
    let record = Record::read(include_bytes!("../../../tests/data/seeded.json")).unwrap();
    assert_eq!(decode(include_str!("../../../tests/data/seeded.code")), Ok(record));
}

#[test]
fn every_variant_comes_back_whole() {
    for variant in variants() {
        let mut game = gilded(&variant, "link");
        play_on(&mut game, 300, "link");
        assert_round_trip(game.record());
        let mut from_start = restarted(&game);
        play_on(&mut from_start, 40, "link");
        assert_round_trip(from_start.record());
    }
}

#[test]
fn names_and_outcomes_that_are_not_the_seeds_come_back_too() {
    let mut record = TYPICAL.record().clone();
    record.title = Some("Friday\n\"night\" \0 🎲".into());
    record.names.insert(Seat::Blue, "Åse 李".into());
    record.seed = Some(Seed::from_text("another"));
    assert_round_trip(&record);
    let unseeded = Timeline::new(&TYPICAL).cut(100);
    assert_round_trip(&unseeded);
    let mut game = load(unseeded);
    play_on(&mut game, 50, "later");
    assert_round_trip(game.record());
    assert_round_trip(&of_preset(Preset::Simple, 2).record("no moves").unwrap());
}

#[test]
fn a_typical_game_is_short() {
    assert!(TYPICAL.record().moves.iter().any(|text| text.contains("trade")));
    let length = encode(TYPICAL.record()).unwrap().len();
    assert!(length < 1_500, "{length}");
}

#[test]
fn a_cut_or_changed_code_is_refused() {
    let code = encode(TYPICAL.record()).unwrap();
    for place in 0..code.len() {
        assert_eq!(decode(&code[..place]), Err(LinkError::CutOff));
        for stray in [if &code[place..=place] == "A" { "B" } else { "A" }, "é"] {
            let changed = format!("{}{stray}{}", &code[..place], &code[place + 1..]);
            assert!(matches!(decode(&changed), Err(LinkError::Altered | LinkError::CutOff)), "{place}");
        }
    }
    assert_eq!(decode(&format!("{code}).")).as_ref(), Ok(TYPICAL.record()));
    assert_eq!(decode(&sealed('2', "anything")), Err(LinkError::Newer));
}

#[test]
fn nonsense_under_a_true_checksum_is_refused() {
    let (code, mut stream) = (encode(TYPICAL.record()).unwrap(), Seed::from_text("nonsense").stream(0));
    let body = &code[4..code.len() - 8];
    let mut bodies =
        vec![String::new(), "é".repeat(9), "A".repeat(15_000), "_".repeat(15_000), "A".repeat(20_000)];
    for _ in 0..30 {
        let noise: String = (0..200).map(|_| char::from(stream.pick(DIGITS).unwrap())).collect();
        bodies.push(format!("{}{noise}", &body[..stream.below(body.len() - 20)]));
    }
    for body in bodies {
        assert!(
            matches!(decode(&sealed('1', &body)), Err(LinkError::Altered | LinkError::NotAGame(_))),
            "{body}"
        );
    }
}

#[test]
fn only_a_playable_game_within_the_limit_has_a_code() {
    let mut record = TYPICAL.record().clone();
    record.moves[20] = "red dance".into();
    assert!(matches!(encode(&record), Err(LinkError::NotAGame(_))));

    let mut new_game = of_preset(Preset::Greater, 6);
    new_game.rules.target = Some(255);
    let mut game = fresh(&new_game, "endless");
    play_on(&mut game, 30_000, "endless");
    assert_eq!(encode(game.record()), Err(LinkError::TooLong));
}

#[test]
fn a_link_keeps_the_edition_of_the_rulings() {
    let mut record = Timeline::new(&TYPICAL).cut(20);
    for rulings in [None, Some(1), Some(2)] {
        record.rules.rulings = rulings;
        assert_round_trip(&record);
    }
}

use skerry_engine::Seat::{Blue, Red};
use skerry_engine::{Award, Seed};
use skerry_screen::words::spoken;

use super::books::Books;
use super::game::{Dice, Entry, Night};
use crate::pages::companion::game::printed_board;

/// Ada and Blue on the beginner board, with its printed settlements.
fn evening() -> Night {
    let mut night = Night::new(Seed([3; 32]));
    (night.seats, night.board) = (vec![Red, Blue], printed_board(2));
    night.names.insert(Red, "Ada".into());
    night.begin();
    night
}

fn books(night: &Night) -> Option<Books> {
    Books::of(night, &night.entries).map(Result::unwrap)
}

fn call(night: &mut Night, total: u8) -> String {
    night.roll(total, 0);
    spoken(&night.call(books(night).as_ref()))
}

#[test]
fn a_roll_pays_settlements_and_cities_but_not_under_the_robber() {
    let mut night = evening();
    assert_eq!(call(&mut night, 8), "Ada rolled 8. Ada, one wood. Blue, one wood.");
    night.entries.push(Entry::City(Red, "-2,1:N".parse().unwrap()));
    assert_eq!(call(&mut night, 8), "Blue rolled 8. Blue, one wood. Ada, two wood.");
    night.entries.push(Entry::Robber("-2,1".parse().unwrap()));
    assert_eq!(call(&mut night, 8), "Ada rolled 8. No cards this turn. The robber blocks Ada and Blue.");
}

#[test]
fn a_forgotten_city_or_a_wrong_roll_says_which_cards_to_put_right() {
    let mut night = evening();
    [5, 8, 8].into_iter().for_each(|total| night.roll(total, 0));
    night.entries.push(Entry::City(Red, "-2,1:N".parse().unwrap()));
    let last = night.entries.len() - 1;
    night.mend(last, Some((night.entries[last], 1)));
    assert_eq!(
        night.amends(books(&night).as_ref()).unwrap(),
        "For cards already handed out: Ada takes two wood."
    );
    night.mend(last, None);
    assert_eq!(
        night.amends(books(&night).as_ref()).unwrap(),
        "For cards already handed out: Ada gives back two wood. Blue gives back one wood."
    );
    night.roll(2, 0);
    assert_eq!(night.amends(books(&night).as_ref()), None);
}

#[test]
fn a_building_too_near_another_is_refused() {
    let mut night = evening();
    night.entries.push(Entry::Settlement(Blue, "-2,1:NE".parse().unwrap()));
    assert!(Books::of(&night, &night.entries).unwrap().is_err());
}

#[test]
fn every_roll_once_is_no_luck_and_the_result_has_the_score() {
    let mut night = evening();
    (0..36).for_each(|card| night.roll(card / 6 + card % 6 + 2, 0));
    night.entries.extend([
        Entry::Road(Some(Red)),
        Entry::Road(Some(Blue)),
        Entry::Army(Some(Blue)),
        Entry::Points(Red, 1),
    ]);
    night.winner = Some(Red);
    let finishes = |night: &Night| {
        night
            .result(books(night).as_ref(), 0)
            .unwrap()
            .seats
            .iter()
            .map(|it| (it.points, it.place, it.luck))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (finishes(&night), night.holder(Award::LongestRoad)),
        (vec![(3, 1, Some(0)), (6, 2, Some(0))], Some(Blue))
    );
    night.set_board(None);
    assert_eq!(finishes(&night), [(3, 1, None), (6, 2, None)]);
}

#[test]
fn the_deck_repeats_no_pair_in_31_draws_and_dice_do() {
    let different = |dice: Dice, from: usize| {
        let mut night = evening();
        night.dice = dice;
        (from..from + 31).map(|roll| night.dealt(roll)).collect::<std::collections::BTreeSet<_>>().len()
    };
    assert_eq!([different(Dice::Deck, 0), different(Dice::Deck, 31)], [31, 31]);
    assert!((15..28).contains(&different(Dice::Rolled, 0)));
}

#[test]
fn a_game_of_format_1_opens_whole_and_a_newer_or_damaged_one_does_not() {
    let sample = include_str!("../../../../../tests/data/night-1.json").trim();
    let night = Night::parse(sample).unwrap();
    assert_eq!(serde_json::to_string(&night).unwrap(), sample);
    assert_eq!((night.points(books(&night).as_ref(), Red), night.rolls()), (5, vec![8, 7]));
    for (sound, damaged) in [
        (r#""format":1"#, r#""format":2"#),
        (r#""roll":7"#, r#""roll":13"#),
        (r#"["red","blue"]"#, r#"["red"]"#),
    ] {
        assert_eq!(Night::parse(&sample.replace(sound, damaged)), None, "{damaged}");
    }
}

use skerry_engine::{Game, Preset, Seat};
use skerry_review::{Channel, Fortune, NoDice, Timeline, ledger, luck, rolls};

use crate::games::{fresh, of_preset, played_at_random};
use crate::support::{gilded, load, play_on, small_table};

fn reds(game: &Game) -> Fortune {
    luck(&Timeline::new(game)).unwrap().seats[Seat::Red]
}

/// A small table on which these are rolled in turn.
fn rolled(rules: &str, dice: &[[u8; 2]]) -> Game {
    let mut moves = Vec::new();
    for (seat, [first, second]) in ["red", "blue"].iter().cycle().zip(dice) {
        moves.extend([format!("{seat} roll {first} {second}"), format!("{seat} end")]);
    }
    small_table(rules, "", "", &moves.iter().map(String::as_str).collect::<Vec<_>>())
}

#[test]
fn the_odds_are_those_worked_out_by_hand() {
    // Red's city takes 2 cards from 10 of the 36 rolls: (36/10)² is 13, and (36/26)⁴ is 3.7.
    let lucky = rolled("", &[[3, 3], [4, 4]]);
    assert_eq!(reds(&lucky), Fortune { received: 4, expected_tenths: 11, one_in: 13 });
    assert_eq!(reds(&rolled("", &[[1, 1]; 4])), Fortune { received: 0, expected_tenths: 22, one_in: 4 });
    assert_eq!(reds(&rolled("", &[])), Fortune { received: 0, expected_tenths: 0, one_in: 1 });
    let by_roll = luck(&Timeline::new(&lucky)).unwrap().by_roll;
    let running: Vec<_> = by_roll.iter().map(|it| (it.position, it.surplus_tenths[Seat::Red])).collect();
    assert_eq!(running, [(1, 14), (3, 29)]);
}

#[test]
fn neither_the_robber_nor_an_empty_bank_is_bad_luck() {
    let robbed = small_table("", "", "", &["red roll 3 4", "red robber 0,0", "red end", "blue roll 3 3"]);
    // 20/36 of a card, and then 10/36 from the 8 alone.
    assert_eq!((reds(&robbed).received, reds(&robbed).expected_tenths), (0, 8));
    let drained = small_table("", "", r#", "hand": {"wood": 19}"#, &["red roll 3 3"]);
    assert_eq!((reds(&drained).received, reds(&drained).expected_tenths), (0, 3));
}

#[test]
fn a_run_is_rarer_from_the_dice_deck() {
    // Ten misses running are 1 in 26 with dice, and 1 in 48 from a deck.
    let misses = [[1, 1], [1, 2], [2, 1], [1, 3], [3, 1], [2, 2], [6, 6], [5, 6], [6, 5], [5, 5]];
    assert_eq!(reds(&rolled("", &misses)).one_in, 26);
    let from_deck = reds(&rolled(r#", "production": "deck""#, &misses)).one_in;
    assert!((36..=64).contains(&from_deck), "{from_deck}");
}

#[test]
fn a_whole_dice_deck_shows_each_total_as_often_as_expected() {
    let mut new_game = of_preset(Preset::Advanced, 4);
    new_game.rules.production = "whole-deck".parse().ok();
    let mut game = fresh(&new_game, "deck");
    let counts = |game: &Game| rolls(&Timeline::new(game)).unwrap();
    while counts(&game).iter().map(|it| it.count).sum::<u32>() < 36 {
        let name = game.record().moves.len().to_string();
        play_on(&mut game, 1, &name);
    }
    assert_eq!(counts(&game).map(|it| it.count), [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
    assert!(
        counts(&game)
            .iter()
            .zip(2..)
            .all(|(it, total)| (it.total, it.expected_tenths) == (total, 10 * it.count))
    );
}

#[test]
fn a_game_without_dice_says_what_it_has() {
    for (preset, reason) in [(Preset::Strategy, NoDice::Steady), (Preset::Crucible, NoDice::NumberCards)] {
        let timeline = Timeline::new(&fresh(&of_preset(preset, 4), "no dice"));
        assert_eq!((luck(&timeline), rolls(&timeline)), (Err(reason), Err(reason)));
    }
}

#[test]
fn cards_received_are_the_ledgers() {
    for preset in [Preset::Advanced, Preset::Greater, Preset::Knights] {
        let mut game = gilded(&of_preset(preset, 4), "received");
        play_on(&mut game, 40, "received");
        // Gold from the first harvest comes before any roll.
        let first_turn = Timeline::new(&game).turn_starts()[0];
        let opening = ledger(&Timeline::new(&load(Timeline::new(&game).cut(first_turn))));
        let timeline = Timeline::new(&played_at_random(game, "received"));
        let (luck, accounts) = (luck(&timeline).unwrap(), ledger(&timeline));
        for seat in Seat::ALL {
            let gold = accounts[seat].gained(Channel::Gold) - opening[seat].gained(Channel::Gold);
            assert_eq!(luck.seats[seat].received, accounts[seat].gained(Channel::Production) + gold);
        }
    }
}

#[test]
fn luck_averages_zero_and_is_as_rare_as_it_says() {
    let fortunes: Vec<Fortune> = (0..300)
        .map(|index| format!("luck {index}"))
        .map(|name| reds(&played_at_random(fresh(&of_preset(Preset::Simple, 3), &name), &name)))
        .collect();
    let cards: Vec<f64> = fortunes.iter().map(|it| f64::from(it.surplus_tenths()) / 10.0).collect();
    let (sum, error) = (cards.iter().sum::<f64>(), cards.iter().map(|it| it * it).sum::<f64>().sqrt());
    assert!(sum.abs() < 3.0 * error, "{sum} ± {error}");
    for sign in [1, -1] {
        // 30 are due, give or take 5.
        let rare =
            fortunes.iter().filter(|it| it.surplus_tenths().signum() == sign && it.one_in >= 10).count();
        assert!((15..=45).contains(&rare), "{rare}");
    }
}

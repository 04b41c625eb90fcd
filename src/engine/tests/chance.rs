//! The dealer: fair, and not to be steered.

use std::collections::BTreeSet;

use skerry_engine::{Action, Dealer, Event, Game, Layout, Outcome, Record, Seat, Seed};

use crate::data::{self, load};
use crate::playout::{Playout, new_game};

/// The first rolls of a game whose players' choices follow from `choices`.
fn rolls(rules: &str, choices: &str, count: usize) -> Vec<[u8; 2]> {
    let mut record = new_game(Layout::Variable, 3, &format!("target=99 {rules}")).record("dice").unwrap();
    record.seed = Some(Seed::from_text("dice"));
    let (mut playout, mut rolls) = (Playout::new(record, choices), Vec::new());
    while rolls.len() < count {
        let mv = playout.choose();
        if let Some(Outcome::Dice(dice)) = playout.game.play(mv).unwrap().outcome {
            rolls.push(dice);
        }
    }
    rolls
}

#[test]
fn no_choice_shifts_the_dice() {
    assert_eq!(rolls("", "one way", 200), rolls("", "another way", 200));
}

#[test]
fn b59_b60_the_dice_deck_repeats_no_card_within_a_cycle() {
    let different = |rolls: &[[u8; 2]]| rolls.iter().collect::<BTreeSet<_>>().len();
    for cycle in rolls("production=whole-deck", "any", 4 * 36).chunks(36) {
        let count = |total| cycle.iter().filter(|dice| dice[0] + dice[1] == total).count();
        assert_eq!((2..=12).map(count).collect::<Vec<_>>(), [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
    }
    let rolls = rolls("production=deck", "any", 8 * 31);
    assert!(rolls.chunks(31).all(|cycle| different(cycle) == 31));
    assert!(
        (0..7).any(|cycle| different(&rolls[31 * cycle..][..32]) == 31),
        "the 32nd draw is from a full deck"
    );
}

/// How often each outcome of a move comes, over 3,600 seeds.
fn spread<const N: usize>(
    start: serde_json::Value,
    moves: &[Action],
    kind: fn(Outcome) -> usize,
) -> [usize; N] {
    let mut record = new_game(Layout::Beginner, 4, "").record("any").unwrap();
    record.start = serde_json::from_value(start).unwrap();
    let game = Game::new(record, Seed([0; 32])).unwrap();
    let mut counts = [0; N];
    for seed in 0..3600 {
        let (mut state, mut dealer) = (*game.state(), Dealer::new(Seed::from_text(&seed.to_string())));
        let play =
            |&action| state.play(game.scenario(), Seat::Red.does(action), &mut dealer, &mut ()).unwrap();
        moves
            .iter()
            .map(play)
            .filter_map(|played| played.outcome)
            .for_each(|outcome| counts[kind(outcome)] += 1);
    }
    counts
}

/// Each count lies within four standard deviations of its share.
fn assert_fair<const N: usize>(counts: [usize; N], shares: [usize; N]) {
    for (count, share) in counts.into_iter().zip(shares) {
        let expected = 3600.0 * share as f64 / shares.iter().sum::<usize>() as f64;
        assert!((count as f64 - expected).abs() <= 4.0 * expected.sqrt(), "{counts:?} against {shares:?}");
    }
}

#[test]
fn dice_and_cards_come_as_often_as_they_should() {
    let kind = |outcome| match outcome {
        Outcome::Dice([first, second]) => usize::from(6 * first + second - 7),
        Outcome::Card(card) => card as usize,
        Outcome::Stolen(card) => card as usize,
        _ => unreachable!(),
    };
    let start = |rolled: bool| {
        serde_json::json!({ "turn": "red", "rolled": rolled, "players": {
            "red": { "hand": { "wool": 1, "wheat": 1, "ore": 1 }, "cards": ["knight"] },
            "blue": { "hand": { "wood": 3, "ore": 1 }, "settlements": ["0,-2:N"] },
        }})
    };
    assert_fair(spread(start(false), &[Action::Roll], kind), [1; 36]);
    assert_fair(spread(start(true), &[Action::Buy], kind), [13, 2, 2, 2, 5]);
    let board = load(new_game(Layout::Beginner, 4, "").record("any").unwrap().to_json()).unwrap();
    let hex = board.scenario().board.hex("0,-2".parse().unwrap()).unwrap();
    let theft = [Action::Knight, Action::Robber { hex, victim: Some(Seat::Blue) }];
    assert_fair(spread(start(true), &theft, kind), [3, 0, 0, 0, 1]);
}

#[test]
fn r30_a_record_without_a_seed_gets_one_and_keeps_it() {
    let mut record = Record::read(data::read("format-1.json").as_bytes()).unwrap();
    let unseeded = record.moves.len();
    (record.seed, record.seed_from) = (None, None);
    let mut playout = Playout::new(record, "second");
    assert_eq!(playout.game.record().seed, Some(Seed::from_text("second chance")));
    assert_eq!(playout.game.record().seed_from, Some(unseeded));
    let seen = playout.game.events(None).len();
    for _ in 0..40 {
        let (mv, mut reloaded) = (playout.choose(), load(playout.game.record().to_json()).unwrap());
        assert_eq!(reloaded.play(mv), playout.game.play(mv));
    }
    assert!(playout.game.events(None).skip(seen).any(|event| matches!(event, Event::Rolled { .. })));
}

//! What moves a rating, and where it ends up.

use skerry_engine::Seed;
use skerry_league::rating::{Rating, SCALE};
use skerry_league::{GameResult, League, Roster};
use skerry_table::Level;

use crate::game;

fn ada(results: Vec<GameResult>) -> Option<Rating> {
    League::new(results, Roster::default()).member(&"ada".into()).unwrap().rating
}

#[test]
fn a_win_counts_for_more_against_a_stronger_rival_and_an_unrated_one_for_nothing() {
    let points = |players| ada(vec![game(1, players)]).unwrap().points;
    let ladder = [&["easy", "Ada"], &["hard", "Ada"], &["Ada", "easy"], &["Ada", "hard"]]
        .map(|players| points(players));
    assert!(ladder.is_sorted() && ladder[1] < 1500.0 && ladder[2] > 1500.0, "{ladder:?}");
    assert_eq!(ada(vec![GameResult { rated: false, ..game(1, &["Ada", "hard"]) }]), None);
    assert_eq!(ada(vec![game(1, &["Ada", "Ada"])]), None);
}

#[test]
fn a_rating_finds_a_player_s_strength_and_its_margin_is_honest() {
    let (mut luck, mut within) = (Seed::from_text("ratings").stream(0), 0);
    for strength in (1300..1900).step_by(6).map(f64::from) {
        let duel = |number: u64| {
            let rival = Level::ALL[number as usize % 3];
            let chance = 1.0 / (1.0 + ((Rating::of_bot(rival).points - strength) / SCALE).exp());
            if (luck.below(1000) as f64) < 1000.0 * chance {
                game(number, &["Ada", rival.word()])
            } else {
                game(number, &[rival.word(), "Ada"])
            }
        };
        let rating = ada((0..60).map(duel).collect()).unwrap();
        assert!(!rating.is_provisional() && rating.margin() < 200.0, "{rating:?}");
        within += u32::from((rating.points - strength).abs() < rating.margin());
    }
    assert!(within >= 92, "{within} of 100");
    assert!(ada(vec![game(1, &["Ada", "hard"])]).unwrap().is_provisional());
}

#[test]
fn neither_the_order_of_results_nor_a_second_copy_changes_anything() {
    let results = vec![game(1, &["Ada", "hard"]), game(2, &["Bob", "Ada"]), game(3, &["Ada", "easy", "Bob"])];
    let late_copy = GameResult { ended: 9, ..results[0].clone() };
    let jumbled = [late_copy].into_iter().chain(results.iter().rev().cloned()).collect();
    assert_eq!(League::new(jumbled, Roster::default()), League::new(results, Roster::default()));
}

//! `skerry play`

use std::fs;

use serde_json::{Value, json};

use crate::{assert_refused, json, skerry};

/// The results of a match, without the time that it took.
fn results(args: &str) -> Value {
    let mut results = json(&mut skerry(&format!("play {args}")));
    assert!(results.as_object_mut().unwrap().remove("seconds").unwrap().is_f64());
    results
}

fn total_wins(results: &Value) -> u64 {
    results["wins"].as_array().unwrap().iter().map(|wins| wins.as_u64().unwrap()).sum()
}

#[test]
fn the_results_agree_with_the_records_as_seats_rotate() {
    let folder = tempfile::tempdir().unwrap();
    let args =
        "play --preset simple --layout variable --bots random,random,random --games 12 --records new/games";
    let results = json(skerry(args).current_dir(&folder));
    let games = folder.path().join("new/games");
    assert_eq!(fs::read_dir(&games).unwrap().count(), 12);
    let (mut wins, mut moves) = ([0; 3], 0);
    for game in 0..12 {
        let file = games.join(format!("game-{:02}.json", game + 1));
        let record: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
        let winner = &json(skerry("replay").arg(file))["winner"];
        let seat = record["seats"].as_array().unwrap().iter().position(|seat| seat == winner).unwrap();
        // The first bot has the first seat in the first game, and the second seat in the next.
        wins[(seat + 3 - game % 3) % 3] += 1;
        moves += record["moves"].as_array().unwrap().len();
    }
    let seconds = &results["seconds"];
    let expected = json!({ "games": 12, "wins": wins, "deadlocked": 0, "unfinished": 0, "moves": moves, "seconds": seconds });
    assert_eq!(results, expected);
}

#[test]
fn the_seed_decides_the_games() {
    assert_eq!(results("--games 5 --seed tern"), results("--games 5 --seed tern"));
    assert_ne!(results("--games 5 --seed tern")["moves"], results("--games 5 --seed skua")["moves"]);
}

#[test]
fn any_number_of_threads_gives_the_same_results_and_records() {
    let run = |threads: &str| {
        let folder = tempfile::tempdir().unwrap();
        let mut results = json(skerry(&format!("play {threads} --games 9 --records .")).current_dir(&folder));
        results["seconds"].take();
        let record = |game| fs::read_to_string(folder.path().join(format!("game-{game}.json"))).unwrap();
        (results, (1..=9).map(record).collect::<Vec<_>>())
    };
    let alone = run("");
    assert_eq!(alone.0["games"], 9);
    for threads in ["--threads", "--threads 1", "--threads 3", "--threads 16"] {
        assert!(run(threads) == alone, "{threads}");
    }
}

#[test]
fn every_preset_is_played_to_its_end() {
    for preset in ["simple", "advanced", "greater", "strategy", "crucible", "knights"] {
        for bots in [4, 6] {
            let results =
                results(&format!("--preset {preset} --games 3 --bots {}", vec!["random"; bots].join(",")));
            assert_eq!((&results["games"], &results["unfinished"]), (&json!(3), &json!(0)), "{preset}");
            assert!(total_wins(&results) >= 3);
        }
    }
}

#[test]
fn a_deadlock_counts_as_a_win_for_each_winner() {
    let results = results("--preset simple --rule target=99 --games 20");
    assert_eq!((&results["deadlocked"], &results["unfinished"]), (&json!(20), &json!(0)));
    assert!(total_wins(&results) > 20, "some are shared");
}

#[test]
fn no_games_is_no_error() {
    let nothing = json!({ "games": 0, "wins": [0, 0], "deadlocked": 0, "unfinished": 0, "moves": 0 });
    assert_eq!(results("--games 0 --bots random,random"), nothing);
}

#[test]
fn a_folder_that_cannot_be_made_is_named() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("taken"), "").unwrap();
    assert_refused(skerry("play --records taken").current_dir(&folder), "cannot make the folder taken");
}

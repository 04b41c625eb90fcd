//! `skerry bot`

use serde_json::Value;

use crate::{assert_refused, json, printed, skerry};

#[test]
fn each_record_gets_a_legal_move_on_its_own_line() {
    let first = json(&mut skerry("new --seed auk"));
    let mut second = first.clone();
    second["moves"] = ["red settle 0,0:N"].into();
    for level in ["random", "easy", "medium", "hard"] {
        let moves =
            printed(skerry(&format!("bot {level} --seed 7")).write_stdin(format!("{first}\n\n{second}\n")));
        assert_eq!(moves.lines().count(), 2);
        for (record, mv) in [&first, &second].into_iter().zip(moves.lines()) {
            let position = json(skerry("replay -").write_stdin(record.to_string()));
            assert!(position["legal"].as_array().unwrap().contains(&Value::from(mv)), "{level}: {mv}");
        }
    }
}

#[test]
fn a_bad_record_or_a_finished_game_is_refused_with_its_line() {
    assert_refused(skerry("bot hard").write_stdin("\n{}\n"), "line 2");
    assert_refused(&mut skerry("bot genius"), "genius");
    let folder = tempfile::tempdir().unwrap();
    json(skerry("play --preset simple --bots easy,hard --records .").current_dir(&folder));
    assert_refused(
        skerry("bot easy").pipe_stdin(folder.path().join("game-1.json")).unwrap(),
        "the game is over",
    );
}

#[test]
fn a_thinking_bot_beats_random_ones() {
    assert_eq!(
        json(&mut skerry("play --bots random,medium,random --games 6"))["wins"],
        serde_json::json!([0, 6, 0])
    );
}

//! `skerry verify`

use serde_json::{Value, json};

use crate::{assert_refused, json, skerry, text};

fn seeded() -> Value {
    serde_json::from_str(include_str!("../../../tests/data/seeded.json")).unwrap()
}

fn verified(record: &Value) -> Value {
    json(skerry("verify -").write_stdin(record.to_string()))
}

#[test]
fn prints_the_fingerprint_and_how_much_was_checked() {
    let mut record = seeded();
    let report = verified(&record);
    assert_eq!((&report["result"], &report["unchecked"]), (&json!("matches"), &json!(0)));
    assert_eq!(report["fingerprint"], "c94c 826d 8c1a 8672 5b8e f6f2 671e 1fd7");

    // The picks of the auction leave nothing to chance.
    record["seed_from"] = json!(2);
    let report = verified(&record);
    assert_eq!((&report["result"], &report["unchecked"]), (&json!("matches-in-part"), &json!(2)));

    record["seed"].take();
    assert_eq!(verified(&record), json!({ "result": "no-seed", "fingerprint": null }));
}

#[test]
fn an_altered_roll_is_named_and_exits_1() {
    let mut record = seeded();
    let moves = record["moves"].as_array_mut().unwrap();
    let index = moves.iter().position(|mv| mv.as_str().unwrap().contains(" roll ")).unwrap();
    let dealt = moves[index].as_str().unwrap().to_owned();
    let written = format!("{}{}", &dealt[..dealt.len() - 1], if dealt.ends_with('6') { 1 } else { 6 });
    moves[index] = json!(written);

    let output = skerry("verify -").write_stdin(record.to_string()).assert().code(1).get_output().clone();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let found = ["result", "move", "written", "dealt"].map(|key| report[key].clone());
    assert_eq!(found, [json!("differs"), json!(index + 1), json!(written), json!(dealt)]);
    assert!(text(&output.stderr).contains(&format!("move {} ({written})", index + 1)));
}

#[test]
fn a_file_that_is_no_game_is_refused() {
    assert_refused(skerry("verify -").write_stdin("{}"), "not a game record");
    assert_refused(&mut skerry("verify no-such-file.json"), "cannot read no-such-file.json");
}

//! `skerry replay`

use std::fs;

use serde_json::{Value, json};

use crate::{assert_refused, json, printed, skerry, text};

const DATA: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/data");

fn stored(file: &str) -> Value {
    serde_json::from_slice(&fs::read(format!("{DATA}/{file}")).unwrap()).unwrap()
}

#[test]
fn prints_the_last_position_of_a_file_or_of_standard_input() {
    let position = stored("format-1.position.json");
    assert_eq!(json(skerry("replay").arg(format!("{DATA}/format-1.json"))), position);
    assert_eq!(json(skerry("replay -").write_stdin(stored("format-1.json").to_string())), position);
}

#[test]
fn each_prints_a_line_for_each_move() {
    let mut record = stored("format-1.json");
    let lines = printed(skerry("replay --each -").write_stdin(record.to_string()));
    let positions: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(positions.len(), record["moves"].as_array().unwrap().len());
    assert_eq!(
        positions[0]["players"]["red"]["hand"],
        json!({ "wood": 2, "brick": 0, "wool": 0, "wheat": 1, "ore": 0 })
    );
    assert_eq!(positions.last(), Some(&stored("format-1.position.json")));
    record["moves"] = json!([]);
    assert_eq!(printed(skerry("replay --each -").write_stdin(record.to_string())), "");
}

#[test]
fn a_position_has_every_fixed_key() {
    let record = json!({
        "format": 1, "rules": { "preset": "advanced" }, "seats": ["red", "blue"],
        "board": { "hexes": [{ "at": "0,0", "terrain": "forest", "number": 4 }, { "at": "1,0", "terrain": "desert" }] },
        "start": { "turn": "red", "rolled": true, "players": {
            "red": { "settlements": ["0,0:NE"], "roads": ["0,0:W"], "hand": { "wheat": 2 }, "cards": ["knight"] },
        }},
    });
    let player = |settlements: &[&str], roads: &[&str], wheat: u8, cards: &[&str]| {
        json!({
            "settlements": settlements, "cities": [], "roads": roads, "ships": [], "cards": cards, "knights": 0,
            "hand": { "wood": 0, "brick": 0, "wool": 0, "wheat": wheat, "ore": 0 },
            "points": settlements.len(), "road_length": roads.len(),
        })
    };
    let position = json!({
        "turn": "red", "rolled": true, "robber": "1,0", "longest_road": null, "largest_army": null,
        "players": { "red": player(&["1,-1:S"], &["-1,0:E"], 2, &["knight"]), "blue": player(&[], &[], 0, &[]) },
        "numbers": { "0,0": 4 }, "bag": [], "winner": null, "legal": ["red end", "red knight"],
    });
    assert_eq!(json(skerry("replay -").write_stdin(record.to_string())), position);
}

#[test]
fn a_bad_move_is_named_with_its_number_and_rule() {
    let mut record = stored("format-1.json");
    record["moves"][5] = json!("red road 0,0:E");
    let cause = "move 6 (red road 0,0:E): it must join one of your roads or buildings (rule B33)";
    assert_refused(skerry("replay -").write_stdin(record.to_string()), cause);
    let each = skerry("replay --each -").write_stdin(record.to_string()).assert().code(1);
    assert_eq!(text(&each.get_output().stdout).lines().count(), 5, "the positions before it are printed");
}

#[test]
fn a_bad_file_is_named_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    assert_refused(skerry("replay missing.json").current_dir(&folder), "cannot read missing.json");
    assert_refused(skerry("replay").arg(folder.path()), "cannot read");
    assert_refused(skerry("replay -").write_stdin(""), "empty");
    assert_refused(skerry("replay -").write_stdin("{\"format\": 1"), "cut off");
    fs::write(folder.path().join("huge.json"), vec![b' '; skerry_engine::record::MAX_FILE_BYTES + 1])
        .unwrap();
    assert_refused(skerry("replay huge.json").current_dir(&folder), "too large");
}

#[test]
fn a_reader_that_stops_early_is_no_error() {
    use std::process::{Command, Stdio};

    // Its positions are more than a pipe holds.
    let mut child = Command::new(env!("CARGO_BIN_EXE_skerry"))
        .args(["replay", "--each", &format!("{DATA}/seeded.json")])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), String::new()));
}

#[test]
fn a_target_that_nobody_can_reach_replays_with_a_warning() {
    let mut record = stored("format-1.json");
    let position = printed(skerry("replay -").write_stdin(record.to_string()));
    record["rules"]["target"] = json!(99);
    let warning =
        "skerry: warning: the target is 99, but nobody can score more than 22 points in this game\n";
    skerry("replay -").write_stdin(record.to_string()).assert().success().stdout(position).stderr(warning);
}

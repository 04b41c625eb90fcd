//! `skerry new`

use serde_json::json;

use crate::{json, printed, skerry};

#[test]
fn prints_a_record_with_no_moves_and_no_chance() {
    let record = json(&mut skerry("new --preset simple --layout variable --seats 3 --seed tern"));
    assert_eq!(record["format"], 1);
    assert_eq!(record["rules"], json!({ "preset": "simple", "target": 7, "rulings": 2 }));
    assert_eq!(record["seats"], json!(["red", "blue", "white"]));
    assert_eq!(record["moves"], json!([]));
    assert_eq!(record.get("seed"), None, "a shared board must not give away the dice");
}

#[test]
fn the_seed_decides_the_board() {
    let board = |seed: &str| json(skerry("new --seed").arg(seed))["board"].clone();
    assert_eq!(board("tern"), board("tern"));
    for other in ["Tern", "", "-1", "ærø 🐦"] {
        assert_ne!(board("tern"), board(other));
    }
}

#[test]
fn every_layout_gives_a_record_that_replays() {
    // The number of hexes listed, and the verb of the first move.
    let tables = [
        ("--layout beginner --seats 2", 19, "harvest"),
        ("--layout beginner --seats 5", 30, "harvest"),
        ("--layout variable --seats 4 --numbers random", 19, "settle"),
        ("--preset crucible --seats 6", 30, "settle"),
        ("--preset knights --layout beginner --seats 3", 19, "harvest"),
        ("--preset knights --layout greater --seats 4", 60, "settle"),
        ("--preset greater --layout greater --seats 4", 60, "settle"),
        ("--preset strategy --layout greater --seats 5", 67, "settle"),
        ("--map fog-islands --layout beginner --seats 4", 42, "settle"),
        ("--map new-world --preset knights --seats 6", 63, "settle"),
    ];
    for (args, hexes, verb) in tables {
        let record = json(&mut skerry(&format!("new {args}")));
        assert_eq!(record["board"]["hexes"].as_array().unwrap().len(), hexes, "{args}");
        let position = json(skerry("replay -").write_stdin(record.to_string()));
        assert_eq!(position["legal"][0].as_str().unwrap().split(' ').nth(1), Some(verb), "{args}");
    }
}

#[test]
fn another_preset_on_the_greater_map_gets_the_scenario_written_out() {
    let rules = json(&mut skerry("new --preset strategy --layout greater"))["rules"].clone();
    let bag = [2, 3, 4, 5, 9, 10, 11];
    assert_eq!(
        rules,
        json!({ "preset": "strategy", "target": 18, "ships": true, "cities": 8, "bag": bag, "rulings": 2 })
    );
}

#[test]
fn rules_can_be_overridden() {
    let record = printed(&mut skerry("new --rule target=12 --rule production=deck --rule auction=true"));
    assert!(
        record
            .contains(r#"{"preset":"advanced","target":12,"production":"deck","auction":true,"rulings":2}"#)
    );
    assert_eq!(json(&mut skerry("new --rule rulings=1"))["rules"]["rulings"], 1);
}

//! Links and saved designs mean the same for ever. `tests/data/links.json` may grow, and must never change.

use serde_json::{Value, json};
use skerry_design::Design;

use crate::support::open;

fn facts(design: &Design) -> Value {
    let board = design.board();
    let hexes = board.hexes.iter().map(|hex| {
        let number = hex.number.map(|number| format!(" {number}")).unwrap_or_default();
        format!("{} {}{number}{}", hex.at, hex.terrain, if hex.outer { " outer" } else { "" })
    });
    let harbours = board.harbours.iter().map(|harbour| format!("{} {}", harbour.at, harbour.trade));
    let pieces =
        board.pieces.iter().map(|piece| format!("{} {} {}", piece.seat, piece.settlement, piece.road));
    let mut facts = json!({
        "link": design.saved(),
        "seats": design.seats(),
        "rules": design.rules(),
        "locks": design.locks(),
        "playable": design.check().errors.is_empty(),
        "hexes": Vec::from_iter(hexes),
        "harbours": Vec::from_iter(harbours),
        "pieces": Vec::from_iter(pieces),
    });
    if let Some(chart) = design.chart() {
        facts["chart"] = json!(chart);
    }
    facts
}

#[test]
fn links_and_saved_designs_give_their_boards() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../../../tests/data/links.json")).unwrap();
    assert!(cases.len() >= 16);
    for case in cases {
        assert_eq!(facts(&open(case["link"].as_str().unwrap())), case);
    }
}

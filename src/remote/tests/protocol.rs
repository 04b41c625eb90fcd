//! Devices of one version must read one another. A change that fails here must raise the version, and make new samples.

use serde_json::Value;
use skerry_engine::{Game, Record, Refusal, Seed};
use skerry_remote::{Invitation, VERSION, note_from_json, report_as_json};
use skerry_table::{Arrangements, Sight, Table};

fn data(name: &str) -> String {
    std::fs::read_to_string(format!("../../tests/data/{name}")).unwrap()
}

fn samples() -> Value {
    serde_json::from_str(&data(&format!("protocol-{VERSION}.json"))).unwrap()
}

fn bytes(written: &Value) -> Vec<u8> {
    hex::decode(written.as_str().unwrap()).unwrap()
}

#[test]
fn an_invitation_is_read_and_written_as_in_the_sample() {
    let sample = &samples()["invitation"];
    let invitation = Invitation::read(sample["code"].as_str().unwrap()).unwrap();
    assert_eq!(
        serde_json::json!({ "code": invitation.code(), "name": invitation.name(), "holds": invitation }),
        *sample
    );
}

#[test]
fn every_kind_of_note_is_written_as_in_the_sample() {
    let notes = samples()["notes"].as_array().unwrap().clone();
    assert!(notes.len() >= 14);
    for note in notes {
        assert_eq!(note_from_json(&note["holds"].to_string()), Some(bytes(&note["bytes"])), "{note}");
    }
}

#[test]
fn a_report_is_read_as_in_the_sample() {
    let report = &samples()["report"];
    let read: Value = serde_json::from_str(&report_as_json(&bytes(&report["bytes"])).unwrap()).unwrap();
    assert_eq!(read, report["holds"]);
}

/// A record replays the same for ever, so only a change of form can change these bytes.
#[test]
fn the_sights_of_whole_games_and_the_order_of_the_refusals_are_those_of_this_version() {
    let mut all = Refusal::NAMES.concat();
    for name in ["seeded.json", "knights-1.json", "scenario-1.json"] {
        let mut record = Record::read(data(name).as_bytes()).unwrap();
        let moves = record.moves.len();
        for count in (0..=moves).rev() {
            record.moves.truncate(count);
            let table =
                Table::new(Game::new(record.clone(), Seed([0; 32])).unwrap(), Arrangements::default());
            let sight = table.sight(record.seats.first().copied(), None);
            let bytes = postcard::to_allocvec(&sight).unwrap();
            assert_eq!(postcard::from_bytes::<Sight>(&bytes).unwrap(), sight);
            all += &Seed::from_text(&hex::encode(bytes)).to_string();
        }
    }
    assert_eq!(Seed::from_text(&all).to_string(), samples()["sights"]);
}

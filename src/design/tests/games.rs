use skerry_design::{Design, Edit};
use skerry_engine::board::Terrain;
use skerry_engine::{Game, LATEST_RULINGS, Preset, Production, Record, Seed};

use crate::support::{FRAMES, edited, hex, open, wild_designs, wild_scenarios};

#[test]
fn the_board_brings_its_rules() {
    let sea = Edit::Terrain(hex("3,0"), Terrain::Sea);
    let outer = [sea.clone(), Edit::Terrain(hex("4,0"), Terrain::Gold), Edit::Outer(hex("4,0"), true)];
    let rules =
        |design: Design, preset| serde_json::to_string(&design.record(preset).unwrap().rules).unwrap();
    assert_eq!(
        rules(edited("seats=2", [sea]), Preset::Simple),
        r#"{"preset":"simple","target":7,"ships":true,"rulings":2}"#
    );
    assert_eq!(
        rules(edited("seats=2", outer), Preset::Strategy),
        r#"{"preset":"strategy","target":18,"ships":true,"cities":8,"bag":[2,3,4,5,9,10,11],"rulings":2}"#
    );
    let steady = open("production=deck&target=13&auction=true").record(Preset::Strategy).unwrap();
    let rules = steady.rules.resolve(4).unwrap();
    assert_eq!((rules.production, rules.target, rules.auction), (Production::Steady, 10, true));
}

#[test]
fn a_preset_that_does_not_suit_says_why() {
    for (link, preset, why) in [
        ("seats=4", Preset::Greater, "Greater Catan needs outer islands to sail to."),
        (
            "seats=4",
            Preset::Crucible,
            "Clay Crucible needs tokens from 2 to 7: shuffle the numbers to get them.",
        ),
        ("preset=crucible", Preset::Advanced, "A hex numbered 7 produces only in Clay Crucible."),
        (
            "layout=beginner",
            Preset::Crucible,
            "Clay Crucible is not played with starting pieces on the board.",
        ),
        (
            "layout=greater",
            Preset::Simple,
            "The simple game would end before anyone sailed to the outer islands.",
        ),
    ] {
        assert_eq!(open(link).record(preset).unwrap_err().text, why);
    }
}

fn assert_shared_alike(record: &Record) {
    let shared = open(&Design::from_record(record).unwrap().link());
    let again = shared.record(shared.rules().preset).unwrap();
    assert_eq!((&again.board, &again.seats), (&record.board, &record.seats));
    assert_eq!(again.rules.resolve(again.seats.len()), record.rules.resolve(record.seats.len()));
}

#[test]
fn a_game_shares_its_rules_even_where_the_board_would_bring_others() {
    for frame in FRAMES {
        let design = open(frame);
        let mut record = design.record(design.rules().preset).unwrap();
        assert_eq!(Design::from_record(&record).unwrap().rules(), design.rules());
        for preset in [Preset::Advanced, Preset::Greater] {
            record.rules = preset.into();
            record.rules.rulings = Some(LATEST_RULINGS);
            assert_shared_alike(&record);
        }
    }
}

#[test]
fn any_design_is_drawn_and_scored_and_without_errors_is_played() {
    let mut playable = 0;
    for design in wild_designs(400).chain(wild_scenarios(150)) {
        assert_eq!(design.drawing().unwrap().hexes().count(), design.board().hexes.len());
        assert_eq!(design.balance().fairness.seats.len(), design.seats().len());
        let record = design.record(design.rules().preset);
        assert_eq!(record.is_ok(), design.check().errors.is_empty());
        if let Ok(record) = record {
            assert_shared_alike(&record);
            Game::new(record, Seed([0; 32])).unwrap();
            playable += 1;
        }
    }
    assert!((150..400).contains(&playable), "{playable}");
}

#[test]
fn a_board_link_holds_no_rulings_and_its_games_follow_the_latest() {
    for frame in FRAMES {
        let design = open(frame);
        let mut record = design.record(design.rules().preset).unwrap();
        let shared = Design::from_record(&record).unwrap();
        for rulings in [None, Some(1), Some(2)] {
            record.rules.rulings = rulings;
            assert_eq!(Design::from_record(&record).as_ref(), Ok(&shared));
            for original in [&design, &shared] {
                let (mut changed, mut rules) = (original.clone(), original.rules().clone());
                rules.rulings = rulings;
                changed.apply(Edit::Rules(rules)).unwrap();
                assert_eq!(&changed, original);
            }
        }
        assert_eq!(open(&shared.link()).record(record.rules.preset).unwrap().rules.rulings, Some(2));
    }
}

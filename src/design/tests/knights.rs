//! Cities & Knights on designed boards.

use skerry_design::{Design, Edit, Recipe};
use skerry_engine::board::Terrain;
use skerry_engine::{Development, Game, Layout, Preset, Production, Rules, Seed};

use crate::support::{FRAMES, edited, hex, open};

const KNIGHTS: Edit = Edit::Preset(Preset::Knights);

/// The rules of the design's game, which must start, and come back alike from its link and from its record.
fn played(design: &Design) -> Rules {
    let preset = design.rules().preset;
    let record = design.record(preset).unwrap();
    assert_eq!(&open(&design.link()), design);
    let shared = open(&Design::from_record(&record).unwrap().link());
    assert_eq!(shared.record(preset).unwrap(), record);
    Game::new(record, Seed([0; 32])).unwrap().scenario().rules
}

#[test]
fn knights_suit_every_layout_and_leave_its_board_alone() {
    for frame in FRAMES.into_iter().chain(["layout=beginner&seats=2", "layout=beginner&seats=5"]) {
        let design = edited(frame, [KNIGHTS]);
        assert_eq!(design, open(&format!("{frame}&preset=knights")));
        assert_eq!(design.board(), open(frame).board());
        assert_eq!(design.check(), Default::default());

        let rules = played(&design);
        let expected = if frame.contains("greater") { (20, true, 8) } else { (13, false, 4) };
        assert!(rules.has_knights());
        assert_eq!((rules.target, rules.ships, rules.cities), expected, "{frame}");
    }
}

#[test]
fn the_target_follows_a_board_made_by_hand() {
    let mut design = edited("preset=knights&seats=2", [Edit::Terrain(hex("3,0"), Terrain::Sea)]);
    assert_eq!((played(&design).target, played(&design).ships), (13, true));
    design.apply(Edit::Terrain(hex("4,0"), Terrain::Gold)).unwrap();
    design.apply(Edit::Outer(hex("4,0"), true)).unwrap();
    assert_eq!((played(&design).target, played(&design).has_knights()), (20, true));
}

#[test]
fn a_clay_crucible_board_keeps_its_tokens_under_knights() {
    for frame in FRAMES {
        let crucible = format!("{frame}&preset=crucible");
        let design = edited(&crucible, [KNIGHTS]);
        assert_eq!(design.board(), open(&crucible).board());
        let rules = played(&design);
        assert_eq!((rules.production, rules.has_knights()), (Production::Cards, true));
        assert_eq!(played(&open(&format!("{crucible}&development=progress"))), rules);
    }
}

#[test]
fn a_change_of_preset_brings_the_knights_or_drops_them() {
    let rules = played(&edited("production=deck&development=open-row&target=9&auction=true", [KNIGHTS]));
    assert_eq!(
        (rules.production, rules.development, rules.target, rules.auction),
        (Production::Deck, Development::Progress, 13, true)
    );
    for link in ["preset=knights&layout=greater", "preset=greater&development=progress"] {
        for preset in [Preset::Advanced, Preset::Strategy, Preset::Crucible] {
            let rules = played(&edited(link, [Edit::Preset(preset)]));
            assert_eq!((rules.development, rules.target), (Development::Deck, 18), "{link} {preset}");
        }
    }
}

#[test]
fn a_change_of_layout_keeps_the_knights() {
    for link in [
        "preset=knights&layout=greater",
        "preset=knights&production=cards",
        "preset=crucible&development=progress",
        "preset=greater&development=progress",
    ] {
        for layout in Layout::ALL {
            let rules = played(&edited(link, [Edit::Generate(Recipe::new("puffin", layout))]));
            assert!(rules.has_knights(), "{link} {layout}");
        }
    }
}

#[test]
fn knights_never_go_with_steady_production() {
    let why = "Cities & Knights needs dice or number cards, so it is not played with steady production.";
    for link in ["preset=knights&production=steady", "preset=strategy&development=progress"] {
        assert_eq!(Design::from_link(link).unwrap_err().to_string(), why);
    }
    assert_eq!(played(&edited("preset=strategy", [KNIGHTS])).production, Production::Dice);

    let mut design = edited("preset=knights", [Edit::SwapHexes(hex("1,0"), hex("0,1"))]);
    let mut rules = design.rules().clone();
    rules.production = Some(Production::Steady);
    design.apply(Edit::Rules(rules)).unwrap();
    assert_eq!(design.record(Preset::Knights).unwrap_err().text, why);
}

#[test]
fn a_target_may_not_depend_on_defender_points() {
    assert_eq!(played(&open("preset=knights&target=24")).target, 24);
    assert_eq!(
        open("preset=knights&target=25").record(Preset::Knights).unwrap_err().text,
        "Nobody can score more than 24 points in this game, Defender points aside."
    );
}

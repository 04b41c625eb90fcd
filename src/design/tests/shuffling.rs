use skerry_design::{Constraints, Design, Edit, Parts, Unmet};
use skerry_engine::board::Terrain;
use skerry_engine::{Numbering, Preset};

use crate::support::{FRAMES, edited, hex, meets, open, shuffle, tiles};

fn random() -> Constraints {
    Constraints { numbering: Numbering::Random, ..Constraints::default() }
}

#[test]
fn each_part_moves_alone() {
    let layers = |design: &Design| {
        let board = design.board();
        let terrain: Vec<_> = board.hexes.iter().map(|hex| hex.terrain).collect();
        (terrain, board.hexes.iter().map(|hex| hex.number).collect::<Vec<_>>(), board.harbours.clone())
    };
    for frame in FRAMES {
        for (parts, balanced) in [Parts::TERRAIN, Parts::NUMBERS, Parts::HARBOURS]
            .into_iter()
            .flat_map(|p| [(p, false), (p, true)])
        {
            let after = edited(frame, [shuffle(parts, Constraints { balanced, ..random() }, "again")]);
            let (old, new) = (layers(&open(frame)), layers(&after));
            assert_eq!(
                Parts { terrain: old.0 != new.0, numbers: old.1 != new.1, harbours: old.2 != new.2 },
                parts
            );
            assert_eq!(tiles(&after), tiles(&open(frame)));
            assert!(after.recipe().is_none() && meets(&after, random()));
        }
    }
}

#[test]
fn a_whole_shuffle_keeps_the_short_link() {
    for link in ["seats=3", "layout=beginner&seats=3"] {
        let design = edited(link, [shuffle(Parts::ALL, Constraints::default(), "auk")]);
        assert_eq!(design.link(), "seed=auk&layout=variable&seats=3");
    }
}

#[test]
fn locked_hexes_stay_with_their_harbours() {
    let strict = Constraints {
        equals_apart: true,
        terrain_apart: true,
        max_dots: Some(11),
        balanced: true,
        ..random()
    };
    let locks = ["0,-2", "0,0", "-1,2"].map(hex);
    for (frame, seed) in FRAMES.into_iter().flat_map(|frame| (0..10).map(move |seed| (frame, seed))) {
        let before = edited(&format!("seed={seed}&{frame}"), locks.map(|at| Edit::Lock(at, true)));
        for constraints in [strict, Constraints::default()] {
            let mut after = before.clone();
            after.apply(shuffle(Parts::ALL, constraints, seed)).unwrap();
            assert!(locks.iter().all(|&at| after.hex(at) == before.hex(at)));
            for (old, new) in before.board().harbours.iter().zip(&after.board().harbours) {
                assert!(old == new || !old.at.hexes().iter().any(|at| locks.contains(at)));
            }
            assert!(after.board() != before.board() && meets(&after, constraints));
            assert_eq!(tiles(&after), tiles(&before));
        }
    }
}

#[test]
fn locks_and_edits_that_rule_a_constraint_out_say_which() {
    let (a, b) = (hex("0,-2"), hex("1,-2"));
    let all = Constraints { equals_apart: true, terrain_apart: true, desert_middle: true, ..random() };
    let locked = |edit: Edit| vec![Edit::Lock(a, true), Edit::Lock(b, true), edit];
    for (edits, constraints, unmet) in [
        ([locked(Edit::Number(a, Some(6))), vec![Edit::Number(b, Some(8))]].concat(), all, Unmet::RedsApart),
        (locked(Edit::Number(a, Some(2))), all, Unmet::EqualsApart),
        (locked(Edit::Terrain(a, Terrain::Pasture)), all, Unmet::TerrainApart),
        (vec![Edit::SwapHexes(a, hex("0,0")), Edit::Lock(a, true)], all, Unmet::DesertMiddle),
        (vec![Edit::Remove(a)], Constraints::default(), Unmet::Spiral),
        (vec![Edit::Number(a, Some(3))], Constraints::default(), Unmet::Spiral),
    ] {
        let mut design = edited("layout=beginner", edits);
        assert_eq!(design.apply(shuffle(Parts::ALL, constraints, 1)), Err(unmet.into()));
    }
}

#[test]
fn shuffling_numbers_brings_the_tokens_that_the_rules_need() {
    let mut design = edited("seats=4", [Edit::SwapHexes(hex("0,0"), hex("1,0"))]);
    for (preset, boxed) in [(Preset::Crucible, "preset=crucible"), (Preset::Advanced, "preset=advanced")] {
        design.apply(Edit::Preset(preset)).unwrap();
        assert_eq!(design.check().errors.len(), 1);
        design.apply(shuffle(Parts::NUMBERS, Constraints::default(), 1)).unwrap();
        assert_eq!(design.check(), Default::default());
        assert_eq!(tiles(&design), tiles(&open(boxed)));
    }
}

#[test]
fn a_desert_sent_to_the_middle_leaves_the_red_numbers_apart() {
    let wanted = Constraints { desert_middle: true, ..random() };
    for seed in 0..40 {
        let design = edited(&format!("seed={seed}"), [shuffle(Parts::TERRAIN, wanted, "again")]);
        assert!(meets(&design, wanted), "seed {seed}");
    }
}

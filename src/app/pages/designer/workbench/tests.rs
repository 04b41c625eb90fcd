use skerry_engine::Seat;
use skerry_engine::board::{Hex, Terrain};

use super::*;

fn bench() -> Workbench {
    Workbench::new(Design::from_link("seed=puffin").unwrap())
}

#[test]
fn a_swap_takes_two_taps_and_is_one_step_of_undo() {
    let (mut bench, one, other) = (bench(), Hex::new(0, -2), Hex::new(1, -2));
    let before = bench.design().clone();
    bench.set_brush(Some(Brush::Swap(Swap::Terrain)));
    bench.tap(Place::Hex(one));
    assert_eq!(bench.design(), &before);
    bench.tap(Place::Hex(other));
    let swapped = bench.design().clone();
    assert_eq!(swapped.hex(one).map(|hex| (hex.terrain, hex.number)), Some((Terrain::Fields, Some(5))));
    bench.undo();
    assert_eq!((bench.design(), bench.can_undo()), (&before, false));
    bench.redo();
    assert_eq!((bench.design(), bench.can_redo()), (&swapped, false));
}

#[test]
fn tapping_a_settlement_again_takes_its_road_all_the_way_round() {
    let mut bench = bench();
    bench.set_brush(Some(Brush::Piece(Some(Seat::Red))));
    let mut road = || {
        bench.tap(Place::Corner("0,0:N".parse().unwrap()));
        bench.design().board().pieces[0].road
    };
    let roads = [road(), road(), road(), road()];
    assert!(roads[0] != roads[1] && roads[1] != roads[2] && roads[2] != roads[0]);
    assert_eq!(roads[3], roads[0]);
}

#[test]
fn a_constraint_that_cannot_be_met_says_so_and_leaves_the_board() {
    let mut bench = bench();
    let before = bench.design().clone();
    bench.constrain(Constraints { max_dots: Some(5), ..Constraints::default() });
    assert!(bench.refusal().unwrap().contains("at most 5 dots"));
    assert_eq!(bench.design(), &before);
}

#[test]
fn a_saved_design_of_format_1_opens_whole() {
    let design =
        crate::saves::designs::parse(r#"{"format":1,"link":"seed=puffin&layout=variable&seats=4"}"#).unwrap();
    assert_eq!(&design, bench().design());
}

#[test]
fn a_link_keeps_the_draft_within_reach_and_its_own_link_keeps_its_locks() {
    let mut edited = bench();
    edited.edit(Edit::Lock(Hex::new(0, 0), true));
    let draft = edited.design().clone();
    assert_eq!(Workbench::resumed(bench().design().clone(), Some(draft.clone())).design(), &draft);
    let mut other = Workbench::resumed(Design::from_link("seed=kelp").unwrap(), Some(draft.clone()));
    other.undo();
    assert_eq!(other.design(), &draft);
}

#[test]
fn a_seed_gives_its_own_board_after_edits_and_locks() {
    let mut bench = bench();
    bench.edit(Edit::Terrain(Hex::new(0, 0), Terrain::Gold));
    bench.edit(Edit::Lock(Hex::new(0, 0), true));
    bench.use_seed("kelp".into());
    assert_eq!(bench.design(), &Design::from_link("seed=kelp").unwrap());
}

#[test]
fn a_board_that_has_no_spiral_is_shuffled_with_random_numbers() {
    let mut bench = bench();
    bench.edit(Edit::Terrain(Hex::new(2, 0), Terrain::Fields));
    let before = bench.design().clone();
    bench.shuffle(Parts::ALL, "kelp".into());
    assert_eq!((bench.refusal(), bench.constraints().numbering), (None, Numbering::Random));
    assert_ne!(bench.design(), &before);
}

#[test]
fn the_printed_pieces_leave_with_the_printed_land_and_that_is_said() {
    for shuffles in [&[Parts::ALL][..], &[Parts::TERRAIN], &[Parts::HARBOURS, Parts::NUMBERS]] {
        let mut bench = Workbench::new(Design::from_link("seed=a&layout=beginner&seats=3").unwrap());
        for &parts in shuffles {
            assert_eq!((bench.design().board().pieces.is_empty(), bench.remark()), (false, None));
            bench.shuffle(parts, "kelp".into());
        }
        assert_eq!(bench.design().board().pieces, []);
        assert!(bench.remark().unwrap().contains("pieces are off"));
    }
}

#[test]
fn one_s_own_pieces_stay_through_a_shuffle_and_that_is_said() {
    let mut bench = bench();
    bench.edit(Edit::Piece { seat: Seat::Red, settlement: "0,0:N".parse().unwrap(), road: None });
    bench.shuffle(Parts::ALL, "kelp".into());
    assert_eq!(bench.design().board().pieces.len(), 1);
    assert!(bench.remark().unwrap().contains("stayed"));
}

#[test]
fn a_hex_that_is_hidden_and_shown_again_is_the_same() {
    let mut bench = bench();
    let before = bench.design().board().clone();
    bench.set_brush(Some(Brush::Chart(Marker::Fog)));
    for q in [0, 1, -1, 0, -1, 1] {
        bench.tap(Place::Hex(Hex::new(q, 0)));
    }
    assert_eq!((bench.design().board(), bench.design().chart().unwrap().bonus), (&before, 0));
}

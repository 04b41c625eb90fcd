use skerry_design::{Design, Edit, Recipe, Refused};
use skerry_engine::board::{BoardFault, Harbour, Hex, Terrain};
use skerry_engine::{Layout, Preset, Seat};

use crate::support::{edited, hex, open};

const BEGINNER: &str = "layout=beginner";

fn tile(design: &Design, at: &str) -> Option<(Terrain, Option<u8>)> {
    design.hex(hex(at)).map(|hex| (hex.terrain, hex.number))
}

#[test]
fn hexes_are_swapped_painted_added_and_removed() {
    use Terrain::{Desert, Gold, Mountains, Pasture, Sea};
    let (a, b, desert) = (hex("0,-2"), hex("1,-2"), hex("0,0"));
    for (edit, at, expected) in [
        (Edit::SwapTerrain(a, b), "0,-2", Some((Pasture, Some(10)))),
        (Edit::SwapNumbers(a, b), "0,-2", Some((Mountains, Some(2)))),
        (Edit::SwapHexes(a, b), "1,-2", Some((Mountains, Some(10)))),
        (Edit::SwapTerrain(a, desert), "0,0", Some((Mountains, Some(10)))),
        (Edit::SwapTerrain(a, desert), "0,-2", Some((Desert, None))),
        (Edit::Terrain(a, Gold), "0,-2", Some((Gold, Some(10)))),
        (Edit::Terrain(a, Sea), "0,-2", Some((Sea, None))),
        (Edit::Terrain(hex("3,0"), Gold), "3,0", Some((Gold, None))),
        (Edit::Number(a, Some(11)), "0,-2", Some((Mountains, Some(11)))),
        (Edit::Outer(a, true), "0,-2", Some((Mountains, None))),
        (Edit::Remove(a), "0,-2", None),
    ] {
        let design = edited(BEGINNER, [edit.clone()]);
        assert_eq!(tile(&design, at), expected, "{edit:?}");
        assert_eq!(design.recipe(), None);
    }
}

#[test]
fn harbours_are_set_moved_and_removed() {
    let [any, wheat, empty] = ["0,-2:NW", "1,-2:NE", "0,-2:W"].map(|side| side.parse().unwrap());
    let trades = |edit| {
        let harbours = edited(BEGINNER, [edit]).board().harbours.clone();
        [any, wheat, empty]
            .map(|at| harbours.iter().find(|one| one.at == at).map_or("", |one| one.trade.word()))
    };
    assert_eq!(trades(Edit::SwapHarbours(any, wheat)), ["wheat", "any", ""]);
    assert_eq!(trades(Edit::SwapHarbours(empty, wheat)), ["any", "", "wheat"]);
    assert_eq!(trades(Edit::Harbour(empty, Some(Harbour::Ore))), ["any", "wheat", "ore"]);
    assert_eq!(trades(Edit::Harbour(any, None)), ["", "wheat", ""]);
    assert_eq!(trades(Edit::Remove(hex("0,-2"))), ["", "wheat", ""]);
    assert_eq!((open(BEGINNER).coast().len(), open(BEGINNER).rim().len()), (30, 18));
}

#[test]
fn a_third_settlement_replaces_the_oldest() {
    let place = |at: &str| Edit::Piece { seat: Seat::Red, settlement: at.parse().unwrap(), road: None };
    let mut design = edited("seats=2", ["0,0:N", "0,0:S", "2,0:S"].map(place));
    let pieces = |design: &Design| -> Vec<String> {
        design.board().pieces.iter().map(|piece| format!("{} {}", piece.settlement, piece.starred)).collect()
    };
    assert_eq!(pieces(&design), ["0,0:S false", "2,0:S true"]);
    design.apply(Edit::RemovePiece("0,0:S".parse().unwrap())).unwrap();
    assert_eq!(pieces(&design), ["2,0:S true"]);
}

#[test]
fn impossible_edits_are_refused() {
    let piece = |at: &str, road| Edit::Piece { seat: Seat::Red, settlement: at.parse().unwrap(), road };
    let far = Hex::new(i16::MAX, i16::MIN);
    for (edit, why) in [
        (Edit::SwapNumbers(hex("0,0"), hex("1,0")), Refused::Barren),
        (Edit::Number(hex("1,0"), Some(13)), Refused::Board(BoardFault::BadNumber(hex("1,0"), 13))),
        (Edit::Lock(hex("9,9"), true), Refused::NoHex),
        (Edit::Harbour("0,0:E".parse().unwrap(), Some(Harbour::Any)), Refused::NotCoast),
        (Edit::Terrain(far, Terrain::Sea), Refused::Board(BoardFault::FarAway(far))),
        (piece("9,9:N", None), Refused::BadPiece),
        (piece("0,0:N", "0,0:SE".parse().ok()), Refused::BadPiece),
    ] {
        assert_eq!(open(BEGINNER).apply(edit), Err(why));
    }
    let mut design = open(BEGINNER);
    let removed: Vec<_> =
        design.board().hexes.clone().iter().map(|hex| design.apply(Edit::Remove(hex.at))).collect();
    assert_eq!((removed[17], removed[18]), (Ok(()), Err(Refused::LastLand)));
}

#[test]
fn the_recipe_outlives_whatever_is_not_an_edit_of_the_board() {
    let edits =
        [Edit::Lock(hex("0,0"), true), Edit::ClearPieces, Edit::Seats(5), Edit::Preset(Preset::Crucible)];
    assert_eq!(edited("seed=a", edits).link(), "seed=a&layout=variable&seats=5&preset=crucible");
    let greater = edited("preset=simple&seats=2", [Edit::Generate(Recipe::new("b", Layout::Greater))]);
    assert_eq!(greater.link(), "seed=b&layout=greater&seats=4");
    let fewer = edited(BEGINNER, [Edit::Number(hex("1,0"), Some(4)), Edit::Seats(2)]);
    assert_eq!(fewer.seats(), [Seat::Blue, Seat::Orange]);
}

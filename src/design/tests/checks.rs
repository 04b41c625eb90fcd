use skerry_design::{Design, Edit, Place, Problem};
use skerry_engine::Seat;
use skerry_engine::board::Terrain;

use crate::support::{edited, hex, open};

fn texts(problems: &[Problem]) -> Vec<&str> {
    problems.iter().map(|problem| problem.text.as_str()).collect()
}

#[test]
fn faulty_parts_are_marked_and_left_out_of_the_drawing() {
    let (corner, side) = ("0,-1:NE".parse().unwrap(), "2,0:E".parse().unwrap());
    let crowd = Edit::Piece { seat: Seat::Blue, settlement: corner, road: None };
    let design = edited("layout=beginner", [Edit::Terrain(hex("3,0"), Terrain::Hills), crowd]);
    let errors = design.check().errors;
    assert_eq!(
        texts(&errors),
        ["A harbour is not on a coast.", "A starting settlement is too close to another."]
    );
    assert_eq!(
        [&errors[0].places[..], &errors[1].places].concat(),
        [Place::Side(side), Place::Corner(corner)]
    );
    let board = design.drawing().unwrap();
    assert_eq!((board.hexes().count(), board.harbours().len(), board.printed().len()), (20, 8, 7));
}

#[test]
fn a_board_needs_room_and_something_that_produces() {
    let places = || open("seats=4").board().hexes.clone().into_iter().map(|hex| hex.at);
    let only = |kept: &[&str], seats: usize| {
        let removed = places().filter(|at| !kept.contains(&&*at.to_string())).map(Edit::Remove);
        edited("layout=beginner", [Edit::ClearPieces].into_iter().chain(removed).chain([Edit::Seats(seats)]))
            .check()
    };
    assert_eq!(
        texts(&only(&["1,0"], 2).errors),
        ["The main island has room for 3 settlements, and 2 players need 4."]
    );
    assert_eq!(only(&["1,0", "0,0"], 2).errors, []);
    assert!(texts(&only(&["1,0", "0,0"], 2).notices).iter().any(|text| text.contains("is tight")));
    assert_eq!(
        only(&["0,-2", "1,-2", "0,-1"], 4).errors[0].text,
        "The main island has room for 7 settlements, and 4 players need 8."
    );

    let blank = edited("seats=4", places().map(|at| Edit::Number(at, None))).check();
    assert_eq!(texts(&blank.errors), ["Nothing on the main island produces: it needs a hex with a number."]);
    let outer = edited("seats=4", places().map(|at| Edit::Outer(at, true)));
    assert_eq!(outer.check().errors[0].text, "The board has no main island.");
    assert!(outer.drawing().is_some());
    let short = edited("layout=beginner", [Edit::RemovePiece("0,-1:N".parse().unwrap())]).check();
    assert_eq!(texts(&short.errors), ["Red needs two starting settlements, and has 1."]);
}

#[test]
fn differences_from_the_box_are_only_notices() {
    let at = hex("0,-2");
    let edits = [
        Edit::Terrain(at, Terrain::Gold),
        Edit::Number(at, Some(8)),
        Edit::Harbour("2,0:E".parse().unwrap(), None),
    ];
    let check = edited("layout=beginner", edits).check();
    assert_eq!(check.errors, []);
    assert_eq!(
        texts(&check.notices),
        [
            "The terrain differs from the box: 2 mountains instead of 3, 1 gold instead of 0.",
            "The tokens differ from the box: 3 numbered 8 instead of 2, 1 numbered 10 instead of 2.",
            "The harbours differ from the box: 3 for anything instead of 4.",
            "Red numbers lie side by side.",
        ]
    );
    assert_eq!(check.notices[3].places, [Place::Hex(at), Place::Hex(hex("0,-1"))]);
}

#[test]
fn an_island_that_no_ship_can_reach_is_an_error() {
    let island = [Edit::Terrain(hex("5,0"), Terrain::Hills), Edit::Outer(hex("5,0"), true)];
    let errors = edited("seats=4", island.clone()).check().errors;
    assert_eq!(errors.iter().map(|error| &error.places[..]).collect::<Vec<_>>(), [[Place::Hex(hex("5,0"))]]);
    let sea = ["3,0", "4,0"].map(|at| Edit::Terrain(hex(at), Terrain::Sea));
    assert_eq!(edited("seats=4", [island, sea].concat()).check().errors, []);
}

#[test]
fn a_target_that_nobody_can_reach_is_an_error() {
    assert_eq!(open("preset=simple&target=15").check().errors, []);
    assert_eq!(
        texts(&open("preset=simple&target=16").check().errors),
        ["Nobody can score more than 15 points in this game."]
    );
    assert_eq!(
        texts(&open("target=23").check().errors),
        ["Nobody can score more than 22 points in this game."]
    );
}

#[test]
fn a_target_that_the_land_has_no_room_for_is_a_notice() {
    let mut record = open("preset=simple&seats=2&target=15").record(skerry_engine::Preset::Simple).unwrap();
    record.board.hexes.truncate(2);
    record.board.harbours.clear();
    let check = Design::from_record(&record).unwrap().check();
    assert_eq!(check.errors, []);
    assert!(
        check
            .notices
            .iter()
            .any(|notice| notice.text == "Nobody can score more than 11 points in this game.")
    );
}

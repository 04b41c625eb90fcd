//! The boards that `NewGame` lays out, against `maps.txt`.

use std::collections::BTreeSet;

use skerry_engine::board::{Board, BoardDraft, Hex, HexDraft, PrintedDraft, Side, Terrain};
use skerry_engine::{Layout, NewGame, Numbering, Preset, Record, Seat, spirals};

use crate::data::{Case, each_case, heap, list, load, sorted, split};

const SEEDS: usize = 40;

/// Many shuffles of a map, for every number of seats that it takes.
fn shuffles(map: &Case, preset: Preset, numbering: Numbering) -> Vec<Record> {
    let layout = map.list::<Layout>("layout")[0];
    let records = |seats: usize| {
        let mut new_game = NewGame::new(preset, layout, seats);
        new_game.numbering = numbering;
        (0..SEEDS).map(move |seed| new_game.record(&format!("{seats} {seed}")).unwrap())
    };
    map.list("seats").into_iter().flat_map(records).collect()
}

fn is_main(hex: &HexDraft) -> bool {
    !hex.outer && hex.terrain != Terrain::Sea
}

fn number(board: &BoardDraft, at: Hex) -> Option<u8> {
    board.hexes.iter().find(|hex| hex.at == at)?.number
}

fn tokens(board: &BoardDraft) -> Vec<u8> {
    assert!(
        board
            .hexes
            .iter()
            .all(|hex| hex.number.is_some() == (is_main(hex) && hex.terrain != Terrain::Desert))
    );
    sorted(board.hexes.iter().filter_map(|hex| hex.number))
}

fn assert_reds_apart(board: &BoardDraft) {
    let is_red = |at: Hex| matches!(number(board, at), Some(6 | 8));
    assert!(board.hexes.iter().all(|hex| !is_red(hex.at) || !hex.at.neighbours().into_iter().any(is_red)));
}

#[test]
fn maps_have_their_check_figures() {
    each_case("maps.txt", |map| {
        let board = Board::new(&shuffles(map, Preset::Advanced, Numbering::Spiral)[0].board).unwrap();
        let on_land = |hexes: &[_]| hexes.iter().any(|&hex| board.land().contains(hex));
        let figures = [
            board.land().len(),
            board.corners().count(),
            board.corners().filter(|&corner| on_land(&board[corner].hexes)).count(),
            board.sides().count(),
            board.sides().filter(|&side| on_land(&board[side].hexes)).count(),
            board.harbours().len(),
        ];
        assert_eq!(figures[..], map.list::<usize>("figures"));
    });
}

#[test]
fn shuffled_boards_hold_what_the_box_holds() {
    each_case("maps.txt", |map| {
        let pool = |key: &str| map.last(key).unwrap_or("");
        let records = shuffles(map, Preset::Advanced, Numbering::Spiral);
        for Record { board, rules, .. } in &records {
            let part = |wanted: fn(&HexDraft) -> bool| {
                let hexes = board.hexes.iter().filter(|hex| wanted(hex));
                (sorted(hexes.clone().map(|hex| hex.at)), sorted(hexes.map(|hex| hex.terrain)))
            };
            assert_eq!(part(is_main), (sorted(map.list("main")), sorted(heap(pool("terrain")))));
            assert_eq!(
                part(|hex| hex.outer),
                (sorted(map.list("outer")), sorted(heap(pool("outer-terrain"))))
            );
            assert_eq!(part(|hex| hex.terrain == Terrain::Sea).0, sorted(map.list("sea")));
            assert_eq!(
                board.harbours.iter().map(|it| it.at).collect::<Vec<_>>(),
                map.list::<Side>("harbours")
            );
            assert_eq!(sorted(board.harbours.iter().map(|it| it.trade)), sorted(heap(pool("trades"))));
            assert_eq!(rules.bag.clone().unwrap_or_default(), map.list::<u8>("bag"));
        }
        let kinds = |record: &Record| -> (Vec<_>, Vec<_>) {
            let board = &record.board;
            (
                board.hexes.iter().map(|hex| hex.terrain).collect(),
                board.harbours.iter().map(|it| it.trade).collect(),
            )
        };
        let (terrains, trades): (BTreeSet<_>, BTreeSet<_>) = records.iter().map(kinds).unzip();
        assert!(terrains.len() == records.len() && trades.len() > SEEDS / 2, "both are shuffled");
    });
}

#[test]
fn spiral_numbers_follow_one_of_six_spirals() {
    each_case("maps.txt", |map| {
        let paths: Vec<Vec<Hex>> = map.all("spiral").map(list).collect();
        assert_eq!(spirals(&map.list("main")), paths);
        let mut used = BTreeSet::new();
        for Record { board, .. } in shuffles(map, Preset::Advanced, Numbering::Spiral) {
            let along =
                |path: &Vec<Hex>| path.iter().filter_map(|&at| number(&board, at)).collect::<Vec<_>>();
            used.insert(paths.iter().position(|path| along(path) == map.list::<u8>("tokens")).unwrap());
            assert_eq!(tokens(&board), sorted(map.list::<u8>("tokens")));
            assert_reds_apart(&board);
        }
        assert_eq!(used.len(), 6);
    });
}

#[test]
fn random_numbers_keep_reds_apart() {
    each_case("maps.txt", |map| {
        let spiral = shuffles(map, Preset::Advanced, Numbering::Spiral);
        for (random, spiral) in shuffles(map, Preset::Advanced, Numbering::Random).iter().zip(spiral) {
            assert_eq!(tokens(&random.board), sorted(map.list::<u8>("tokens")));
            assert_reds_apart(&random.board);
            assert_ne!(random.board, spiral.board);
        }
    });
}

#[test]
fn crucible_numbers_never_meet_three_alike() {
    each_case("maps.txt", |map| {
        for Record { board, rules, .. } in shuffles(map, Preset::Crucible, Numbering::Spiral) {
            assert_eq!(tokens(&board), heap::<u8>(map.last("crucible-tokens").unwrap()));
            for corner in board.hexes.iter().flat_map(|hex| hex.at.corners()) {
                let [one, two, three] = corner.hexes().map(|at| number(&board, at));
                assert!(one.is_none() || one != two || two != three, "{corner}");
            }
            assert_eq!(rules.bag, map.last("bag").map(|_| vec![2, 3, 4, 5, 6, 7, 7]));
        }
    });
}

#[test]
fn only_crucible_changes_the_board_of_a_seed() {
    let board = |preset, layout| NewGame::new(preset, layout, 4).record("auk").unwrap().board;
    for (layout, other) in [(Layout::Variable, Preset::Simple), (Layout::Greater, Preset::Greater)] {
        assert_eq!(board(Preset::Advanced, layout), board(other, layout));
        assert_eq!(board(Preset::Advanced, layout), board(Preset::Strategy, layout));
        assert_ne!(board(Preset::Advanced, layout), board(Preset::Crucible, layout));
    }
}

#[test]
fn printed_boards_are_as_printed() {
    each_case("maps.txt", |map| {
        let Some(robber) = map.last("printed-robber") else { return };
        let seats = *map.list("seats").last().unwrap();
        let record = NewGame::new(Preset::Advanced, Layout::Beginner, seats).record("any").unwrap();
        let hex = |line| {
            let (at, (terrain, number)) = (split(line).0.parse().unwrap(), split(split(line).1));
            HexDraft { at, terrain: terrain.parse().unwrap(), number: number.parse().ok(), outer: false }
        };
        let piece = |line| {
            let words: Vec<String> = list(line);
            let (settlement, road) = (words[1].parse().unwrap(), words[2].parse().unwrap());
            PrintedDraft { seat: words[0].parse().unwrap(), settlement, road, starred: words.len() == 4 }
        };
        assert_eq!(record.board.hexes, map.all("printed-hex").map(hex).collect::<Vec<_>>());
        assert_eq!(record.board.pieces, map.all("printed-piece").map(piece).collect::<Vec<_>>());
        let harbours = record.board.harbours.iter().map(|harbour| (harbour.at, harbour.trade)).unzip();
        assert_eq!(harbours, (map.list("harbours"), map.list("printed-trades")));
        assert_eq!(load(record.to_json()).unwrap().position().robber, robber.parse().ok());
    });
}

#[test]
fn smaller_tables_leave_printed_colours_out() {
    let record =
        |seats, seed: &str| NewGame::new(Preset::Advanced, Layout::Beginner, seats).record(seed).unwrap();
    // B68, B10
    for seats in [list::<Seat>("blue orange"), list("blue white orange")] {
        let record = record(seats.len(), "any");
        assert_eq!(record.seats, seats);
        assert_eq!(sorted(record.board.pieces.iter().map(|piece| piece.seat)), sorted(seats.repeat(2)));
    }
    // F8: any of the six may sit out.
    let tables: BTreeSet<_> = (0..60).map(|seed| record(5, &seed.to_string()).seats).collect();
    assert_eq!(tables.len(), 6);
}

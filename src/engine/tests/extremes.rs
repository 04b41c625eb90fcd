//! Boards and positions at the edge of what the checks accept.

use serde_json::{Value, json};
use skerry_engine::board::{Corner, Hex, Side};
use skerry_engine::{Action, Game, Hand, Outcome, Played, Record, Seat, Seed};

use crate::data::load;
use crate::playout::{Playout, is_over};

fn record(rules: Value, seats: &[Seat], hexes: Vec<Value>, start: Value) -> String {
    json!({ "format": 1, "rules": rules, "seats": seats, "board": { "hexes": hexes }, "start": start })
        .to_string()
}

/// 90 hexes, which is near the limit on sides.
fn square() -> impl Iterator<Item = Hex> {
    (0..90).map(|nth| Hex::new(nth % 9, nth / 9))
}

#[test]
fn claims_of_more_than_a_byte_are_a_shortage() {
    // Cities and settlements on inland north corners, which have 3 hexes each: 258 shares, or 2 in a byte.
    let mut sites = square().filter(|at| at.r > 0 && at.q < 8).map(|at| at.corners()[0]);
    let mut take = |count| sites.by_ref().take(count).collect::<Vec<Corner>>();
    let players = json!({
        "red": { "cities": take(20), "settlements": take(3) },
        "blue": { "cities": take(20), "settlements": take(3) },
    });
    let hexes = square().map(|at| json!({ "at": at, "terrain": "forest", "number": 6 })).collect();
    let rules = json!({ "preset": "advanced", "cities": 20, "target": 99 });
    let game =
        load(record(rules, &Seat::ALL[..2], hexes, json!({ "turn": "red", "players": players }))).unwrap();
    let (sc, mut state) = (game.scenario(), *game.state());
    assert_eq!(
        sc.board.hexes().map(|hex| u32::from(game.view(None).shares(hex)[Seat::Red])).sum::<u32>(),
        129
    );
    let roll = Played { mv: Seat::Red.does(Action::Roll), outcome: Some(Outcome::Dice([3, 3])) };
    state.replay(sc, roll, &mut ()).unwrap();
    assert_eq!(state.view(sc, None).bank(), Hand::new([19; 5]));
}

#[test]
fn the_densest_net_of_roads_and_ships_is_counted() {
    // Seven hexes in a flower have 30 sides, the most loops that 15 roads and 15 ships can make.
    let middle = Hex::new(0, 0);
    let flower = [&[middle][..], &middle.neighbours()].concat();
    let hexes =
        flower.iter().map(|at| json!({ "at": at, "terrain": if at.r == 0 { "sea" } else { "forest" } }));
    let mut sides: Vec<Side> = flower.iter().flat_map(|at| at.sides()).collect();
    sides.sort_by_key(|side| (!side.hexes().iter().any(|at| at.r == 0 && flower.contains(at)), *side));
    sides.dedup();
    // The sea's 16 sides come first. The last of them is a coast, and so can take a road.
    let coast = sides.iter().position(|side| *side == middle.sides()[0]).unwrap();
    sides.swap(coast, 15);
    let mut corners: Vec<Corner> = flower.iter().flat_map(|at| at.corners()).collect();
    corners.retain(|at| {
        at.to_string().ends_with('N') && at.hexes().iter().any(|at| at.r != 0 && flower.contains(at))
    });
    corners.sort();
    corners.dedup();
    let red = json!({ "ships": sides[..15], "roads": sides[15..], "cities": corners });
    let rules = json!({ "preset": "advanced", "ships": true, "cities": 20, "target": 99 });
    let start = json!({ "turn": "red", "players": { "red": red } });
    let game = load(record(rules, &Seat::ALL[..2], hexes.collect(), start)).unwrap();
    crate::properties::derived::assert_route_lengths(&game);
    assert!(game.view(None).route_length(Seat::Red) > 15);
}

#[test]
fn games_on_the_smallest_and_largest_boards_end() {
    let land = |at: Hex, terrain| json!({ "at": at, "terrain": terrain, "number": 5 });
    let chequer = |at: Hex| match (at.q + 2 * at.r) % 6 {
        0 | 3 => json!({ "at": at, "terrain": "sea" }),
        1 => json!({ "at": at, "terrain": "fields", "outer": true }),
        _ => land(at, "gold"),
    };
    let boards = [
        vec![json!({ "at": "0,0", "terrain": "desert" })],
        vec![land(Hex::new(60, -60), "gold"), land(Hex::new(-60, 60), "hills")],
        square().map(chequer).collect(),
    ];
    for hexes in boards {
        for preset in ["advanced", "strategy", "crucible", "knights"] {
            let rules = json!({ "preset": preset, "ships": true, "friendly_robber": true, "hand_limit": 0 });
            let record =
                Record::read(record(rules, &Seat::ALL, hexes.clone(), Value::Null).as_bytes()).unwrap();
            let mut playout = Playout::new(record, preset);
            while !is_over(&playout.game) {
                playout.step();
                assert!(playout.game.record().moves.len() < 50_000, "{preset}");
            }
            let again = Game::new(playout.game.record().clone(), Seed([0; 32])).unwrap();
            assert_eq!(again.state(), playout.game.state());
        }
    }
}

#[test]
fn a_board_with_hundreds_of_faults_is_refused_briefly() {
    let hexes = vec![json!({ "at": "0,0", "terrain": "forest", "number": 99 }); 128];
    let file = record(json!({ "preset": "simple" }), &Seat::ALL[..2], hexes, Value::Null);
    let message = load(file).map(drop).unwrap_err().to_string();
    assert!(message.ends_with("; and 235 more") && message.len() < 1_000, "{message}");
}

#[test]
fn a_target_is_out_of_reach_beyond_what_the_rules_and_the_land_allow() {
    // One hex holds three buildings, and two hold five.
    let tables = [
        ("simple", 90, 15),
        ("advanced", 90, 22),
        ("knights", 90, 24),
        ("simple", 1, 8),
        ("advanced", 2, 18),
        ("knights", 1, 17),
    ];
    for (preset, size, most) in tables {
        let beyond = |target: u8| {
            let hexes = square().take(size).map(|at| json!({ "at": at, "terrain": "desert" })).collect();
            let rules = json!({ "preset": preset, "target": target });
            let game = load(record(rules, &Seat::ALL[..2], hexes, Value::Null)).unwrap();
            game.scenario().rules.out_of_reach(&game.scenario().board).map(|fault| fault.most)
        };
        assert_eq!((beyond(most), beyond(most + 1), beyond(99)), (None, Some(most), Some(most)), "{preset}");
    }
}

//! Property 4 for ships: which may leave their side (S10 to S12), found by trying every line and every loop.

use std::collections::BTreeMap;

use serde_json::json;
use skerry_engine::board::{Corner, Hex, Side};
use skerry_engine::{Action, Game, Refusal, Seat, Seed, Stream};

use super::offered;
use crate::data::load;
use crate::playout::Playout;

/// Every way on from `corners` that meets no corner twice, unless to end where it began.
fn ways(ships: &[Side], corners: Vec<Corner>, sides: Vec<Side>, found: &mut Vec<(Vec<Corner>, Vec<Side>)>) {
    let at = corners[corners.len() - 1];
    for &ship in ships.iter().filter(|ship| ship.corners().contains(&at) && !sides.contains(ship)) {
        let next = ship.corners().into_iter().find(|&end| end != at).unwrap();
        let way = ([&corners[..], &[next]].concat(), [&sides[..], &[ship]].concat());
        if next == corners[0] {
            found.push(way);
        } else if !corners.contains(&next) {
            found.push(way.clone());
            ways(ships, way.0, way.1, found);
        }
    }
}

/// Each ship's standing, in the words of the rules.
fn standings(ships: &[Side], anchors: &[Corner]) -> Vec<&'static str> {
    let mut all = Vec::new();
    ships.iter().flat_map(|ship| ship.corners()).for_each(|start| ways(ships, vec![start], vec![], &mut all));
    let standing = |ship: &Side| {
        let through = || all.iter().filter(|(_, sides)| sides.contains(ship)).map(|(corners, _)| corners);
        let loops = || through().filter(|way| way.first() == way.last()).map(|way| &way[1..]);
        let anchors_on =
            |way: &[Corner]| way.iter().copied().filter(|at| anchors.contains(at)).collect::<Vec<_>>();
        let is_open = |end: &Corner| {
            !anchors.contains(end) && ships.iter().filter(|other| other.corners().contains(end)).count() == 1
        };
        let is_closed = through().any(|way| {
            let (first, last) = (way[0], way[way.len() - 1]);
            first != last && anchors.contains(&first) && anchors.contains(&last)
        });
        let is_in_ring = loops().any(|way| anchors_on(way).is_empty());
        let ends_a_loop =
            loops().any(|way| matches!(anchors_on(way)[..], [at] if ship.corners().contains(&at)));
        match (ship.corners().iter().any(is_open), is_closed, is_in_ring, ends_a_loop) {
            (true, ..) => "open",
            (_, true, true, _) | (_, true, _, true) => "closed despite a loop",
            (_, true, ..) => "closed",
            (_, _, true, _) => "in a ring",
            (_, _, _, true) => "at the end of a loop",
            _ => "held",
        }
    };
    ships.iter().map(standing).collect()
}

/// Up to 15 ships, with a ring or two among them, and pieces of both seats on their corners.
fn tangle(stream: &mut Stream, rulings: u8) -> Option<(Game, Vec<Side>, Vec<Corner>)> {
    let middle = Hex::new(0, 0);
    let mut ships = middle.sides().to_vec();
    if stream.below(2) == 0 {
        let second = stream.pick(&middle.neighbours())?.sides();
        ships.extend(second.into_iter().filter(|side| !middle.sides().contains(side)));
    }
    let around: Vec<Side> = middle.neighbours().iter().flat_map(|hex| hex.sides()).collect();
    let size = 6 + stream.below(10);
    while ships.len() < size {
        let side = stream.pick(&around)?;
        let touches = ships.iter().any(|ship| ship.corners().iter().any(|end| side.corners().contains(end)));
        ships.extend((touches && !ships.contains(&side)).then_some(side));
    }
    let corners: Vec<Corner> = ships.iter().flat_map(|ship| ship.corners()).collect();
    let mut some =
        |most: usize| (0..stream.below(most + 1)).filter_map(|_| stream.pick(&corners)).collect::<Vec<_>>();
    let (settlements, knights, rivals) = (some(2), some(1), some(1));
    let army: Vec<_> = knights.iter().map(|at| json!({ "at": at, "strength": "basic" })).collect();

    let places = (-2..=2).flat_map(|q| (-2..=2).map(move |r| Hex::new(q, r)));
    // No two such islets touch, so that every side has water and every corner land.
    let terrain = |at: Hex| if (at.q - at.r).rem_euclid(3) == 1 { "desert" } else { "sea" };
    let hexes: Vec<_> = places.map(|at| json!({ "at": at, "terrain": terrain(at) })).collect();
    let red = json!({ "ships": ships, "settlements": settlements, "house": { "knights": army } });
    let record = json!({
        "format": 1, "rules": { "preset": "knights", "ships": true, "rulings": rulings },
        "seats": ["red", "blue"], "board": { "hexes": hexes },
        "start": { "turn": "red", "rolled": true, "players": { "red": red, "blue": { "settlements": rivals } } },
    });
    // Pieces that were drawn too close together are refused.
    Some((load(record.to_string()).ok()?, ships, [settlements, knights].concat()))
}

#[test]
fn the_ships_that_may_move_are_those_that_the_rules_name() {
    let (mut stream, mut seen) = (Seed::from_text("loops").stream(0), BTreeMap::new());
    for (index, rulings) in [1, 2, 2].into_iter().cycle().take(1500).enumerate() {
        let Some((game, ships, anchors)) = tangle(&mut stream, rulings) else { continue };
        for (ship, standing) in ships.iter().zip(standings(&ships, &anchors)) {
            let from = game.scenario().board.side(*ship).unwrap();
            // Only a ship that may leave is told that it must go elsewhere.
            let refusal =
                game.state().check(game.scenario(), Seat::Red.does(Action::Sail { from, to: from }));
            let is_free = standing == "open"
                || (rulings == 2 && ["in a ring", "at the end of a loop"].contains(&standing));
            let wanted = if is_free { Refusal::SameSide } else { Refusal::NoOpenEnd };
            assert_eq!(refusal, Err(wanted), "{ship} is {standing}: {}", game.record().to_json());
            *seen.entry((rulings, standing)).or_insert(0) += 1;
        }
        if index % 20 == 0 {
            offered::sweep(&mut Playout::new(game.record().clone(), "loops"));
        }
    }
    assert!(seen.len() == 12 && seen.values().all(|&count| count >= 50), "{seen:?}");
}

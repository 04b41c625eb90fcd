//! Speakable names for places, such as "corner of forest 8, hills 5 and pasture 10".

use skerry_engine::View;
use skerry_engine::board::{Board, Hex, HexId, Terrain};

use super::{harbour_name, listed};
use crate::board::Spot;

/// A board, and the number that each of its hexes has now.
#[derive(Clone, Copy)]
pub(super) struct Map<'a> {
    pub board: &'a Board,
    pub number: &'a dyn Fn(HexId) -> Option<u8>,
}

fn hex_name(map: Map<'_>, at: Hex) -> Option<String> {
    let hex = map.board.hex(at).filter(|&hex| map.board[hex].terrain != Terrain::Sea)?;
    let terrain = map.board[hex].terrain;
    Some(match (map.number)(hex) {
        Some(number) => format!("{terrain} {number}"),
        None if terrain.produces() => format!("blank {terrain}"),
        None => format!("the {terrain}"),
    })
}

/// Places on a coast or at sea share their hexes with others, so the compass tells them apart.
fn bearing(map: Map<'_>, hexes: &[Hex], way_from: impl Fn(Hex) -> Option<&'static str>) -> String {
    let land = hexes.iter().find_map(|&at| Some((at, hex_name(map, at)?)));
    let (at, name) = land.unwrap_or_else(|| (hexes[0], sea_name(map, hexes[0])));
    format!("{} of {name}", way_from(at).unwrap_or_default())
}

fn sea_name(map: Map<'_>, at: Hex) -> String {
    // A neighbour to the north-east has this sea to its south-west.
    const WAYS: [&str; 6] = ["south-west", "west", "north-west", "north-east", "east", "south-east"];
    let beside = at
        .neighbours()
        .into_iter()
        .zip(WAYS)
        .find_map(|(other, way)| Some(format!("the sea {way} of {}", hex_name(map, other)?)));
    beside.unwrap_or_else(|| format!("the open sea at {at}"))
}

pub fn place_name(view: View<'_>, spot: Spot) -> String {
    name_on(Map { board: view.board(), number: &|hex| view.number(hex) }, spot)
}

/// The name of a place on a board that no game is being played on.
pub fn printed_place_name(board: &Board, spot: Spot) -> String {
    name_on(Map { board, number: &|hex| board[hex].number }, spot)
}

pub(super) fn name_on(map: Map<'_>, spot: Spot) -> String {
    let board = map.board;
    let names = |hexes: &[Hex]| hexes.iter().filter_map(|&at| hex_name(map, at)).collect::<Vec<_>>();
    match spot {
        Spot::Hex(hex) => hex_name(map, board[hex].at).unwrap_or_else(|| sea_name(map, board[hex].at)),
        Spot::Corner(corner) => {
            const WAYS: [&str; 6] = [
                "north corner",
                "north-east corner",
                "south-east corner",
                "south corner",
                "south-west corner",
                "north-west corner",
            ];
            let at = board[corner].at;
            let name = match names(&at.hexes()) {
                land if land.len() > 1 => format!("corner of {}", listed(land)),
                _ => bearing(map, &at.hexes(), |hex| {
                    Some(WAYS[hex.corners().iter().position(|&other| other == at)?])
                }),
            };
            board[corner]
                .harbours
                .iter()
                .fold(name, |name, harbour| format!("{name}, with a {}", harbour_name(harbour)))
        }
        Spot::Side(side) => {
            const WAYS: [&str; 6] = [
                "north-east side",
                "east side",
                "south-east side",
                "south-west side",
                "west side",
                "north-west side",
            ];
            let at = board[side].at;
            match names(&at.hexes()) {
                land if land.len() > 1 => format!("side between {}", listed(land)),
                _ => bearing(map, &at.hexes(), |hex| {
                    Some(WAYS[hex.sides().iter().position(|&other| other == at)?])
                }),
            }
        }
    }
}

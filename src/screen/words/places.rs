//! Speakable names for places, such as "corner of forest 8, hills 5 and pasture 10".

use skerry_engine::View;
use skerry_engine::board::{Board, Hex, HexId, Terrain};

use super::{harbour_name, listed, named};
use crate::board::Spot;
use crate::t;

const CORNER_WAYS: [&str; 6] = ["n", "ne", "se", "s", "sw", "nw"];
const SIDE_WAYS: [&str; 6] = ["ne", "e", "se", "sw", "w", "nw"];

/// A board, with the number and the terrain that each of its hexes has now. Fog has neither.
#[derive(Clone, Copy)]
pub(super) struct Map<'a> {
    pub board: &'a Board,
    pub number: &'a dyn Fn(HexId) -> Option<u8>,
    pub terrain: &'a dyn Fn(HexId) -> Option<Terrain>,
}

impl Map<'_> {
    fn land_name(self, at: Hex) -> Option<String> {
        let hex = self.board.hex(at)?;
        let terrain = (self.terrain)(hex).filter(|&terrain| terrain != Terrain::Sea)?;

        Some(match (self.number)(hex) {
            Some(number) => t!("place-hex", terrain, number),
            None if terrain.produces() => t!("place-blank-hex", terrain),
            None => t!("place-barren-hex", terrain),
        })
    }

    fn sea_name(self, at: Hex) -> String {
        // A neighbour to the north-east has this sea to its south-west.
        let mut beside = at.neighbours().into_iter().zip(SIDE_WAYS.into_iter().cycle().skip(3));
        let name = beside.find_map(|(other, way)| {
            Some(t!("place-sea", hex = self.land_name(other)?, way = named("way", way)))
        });
        name.unwrap_or_else(|| t!("place-open-sea", at = at.to_string()))
    }

    /// A place among `hexes`. On a coast or at sea it shares them with others, so the compass tells it apart.
    fn among(
        self,
        hexes: &[Hex],
        [inland, coastal]: [&str; 2],
        way_from: impl Fn(Hex) -> Option<&'static str>,
    ) -> String {
        let mut land: Vec<(Hex, String)> =
            hexes.iter().filter_map(|&at| Some((at, self.land_name(at)?))).collect();
        if land.len() > 1 {
            return t!(inland, hexes = listed(land.into_iter().map(|(_, name)| name)));
        }
        let (at, hex) = land.pop().unwrap_or_else(|| (hexes[0], self.sea_name(hexes[0])));
        t!(coastal, way = named("way", way_from(at).unwrap_or("n")), hex)
    }

    pub fn name(self, spot: Spot) -> String {
        let board = self.board;
        match spot {
            Spot::Hex(hex) if (self.terrain)(hex).is_none() => {
                t!("place-fog", at = board[hex].at.to_string())
            }
            Spot::Hex(hex) => self.land_name(board[hex].at).unwrap_or_else(|| self.sea_name(board[hex].at)),
            Spot::Corner(corner) => {
                let at = board[corner].at;
                let way = |hex: Hex| Some(CORNER_WAYS[hex.corners().iter().position(|&other| other == at)?]);
                let name = self.among(&at.hexes(), ["place-corner", "place-outer-corner"], way);
                board[corner]
                    .harbours
                    .iter()
                    .fold(name, |place, it| t!("place-with-harbour", place, harbour = harbour_name(it)))
            }
            Spot::Side(side) => {
                let at = board[side].at;
                let way = |hex: Hex| Some(SIDE_WAYS[hex.sides().iter().position(|&other| other == at)?]);
                self.among(&at.hexes(), ["place-side", "place-outer-side"], way)
            }
        }
    }
}

pub fn place_name(view: View<'_>, spot: Spot) -> String {
    Map {
        board: view.board(),
        number: &|hex| view.number(hex),
        terrain: &|hex| (!view.fog().contains(hex)).then(|| view.terrain(hex)),
    }
    .name(spot)
}

/// The name of a place on a board that no game is being played on.
pub fn printed_place_name(board: &Board, spot: Spot) -> String {
    Map { board, number: &|hex| board[hex].number, terrain: &|hex| Some(board[hex].terrain) }.name(spot)
}

//! The five scenarios, as boards and charts (V1 to V6, V12 to V16).

mod deal;
mod desert;
mod fog_islands;
mod four_islands;
mod new_shores;
mod new_world;
mod sheet;

use crate::board::{BoardDraft, Hex, Terrain};
use crate::random::Seed;
use crate::rules::{ChartDraft, Map, RegionDraft};
use deal::Deal;
use sheet::{Robber, Sheet};

use super::{Layout, NewGame};

impl Map {
    /// The points needed to win, before Cities & Knights and Harbourmaster add to them.
    pub const fn target(self) -> u8 {
        match self {
            Self::NewShores | Self::Desert => 14,
            Self::FourIslands => 13,
            Self::FogIslands | Self::NewWorld => 12,
        }
    }

    /// The points for a first settlement away from home.
    pub const fn bonus(self) -> u8 {
        match self {
            Self::NewShores | Self::FourIslands | Self::Desert => 2,
            Self::FogIslands => 0,
            Self::NewWorld => 1,
        }
    }

    /// Whether it has a printed map. Without one, [`Layout::Beginner`] deals it as [`Layout::Variable`] does.
    pub fn is_printed(self) -> bool {
        self != Self::NewWorld
    }

    /// Whether its publisher recommends it for Cities & Knights (V32).
    pub const fn suits_knights(self) -> bool {
        matches!(self, Self::NewShores | Self::Desert)
    }

    /// Two seats use the map for three.
    fn sheet(self, seats: usize) -> &'static Sheet {
        let [three, four, large] = match self {
            Self::NewShores => [&new_shores::THREE, &new_shores::FOUR, &new_shores::LARGE],
            Self::FourIslands => [&four_islands::THREE, &four_islands::FOUR, &four_islands::LARGE],
            Self::FogIslands => [&fog_islands::THREE, &fog_islands::FOUR, &fog_islands::LARGE],
            Self::Desert => [&desert::THREE, &desert::FOUR, &desert::LARGE],
            Self::NewWorld => [&new_world::SMALL, &new_world::SMALL, &new_world::LARGE],
        };
        match seats {
            ..=3 => three,
            4 => four,
            _ => large,
        }
    }

    /// The chart as far as it is the same for every deal.
    pub(super) fn blank_chart(self) -> ChartDraft {
        ChartDraft {
            map: Some(self),
            target: Some(self.target()),
            bonus: self.bonus(),
            ..ChartDraft::default()
        }
    }

    pub(super) fn lay_out(self, game: &NewGame, seed: Seed) -> (BoardDraft, ChartDraft) {
        let (sheet, is_printed) =
            (self.sheet(game.seats), game.layout == Layout::Beginner && self.is_printed());
        let mut deal = Deal::new(self, sheet, seed, is_printed);
        deal.terrain();
        let spare_numbers = deal.numbers(game);
        let mut chart = ChartDraft { regions: regions(&deal), robber: robber(&deal), ..self.blank_chart() };
        chart.pirate = sheet.hexes("P").pop();
        chart.fog.hexes = sheet.hexes("?");
        if !chart.fog.hexes.is_empty() {
            (chart.fog.terrain, chart.fog.numbers) = (deal.loose_terrain(), spare_numbers);
        }
        (BoardDraft { harbours: deal.harbours(), hexes: deal.hexes, pieces: Vec::new() }, chart)
    }
}

/// The main island first. Where there is none, every region is a start.
fn regions(deal: &Deal) -> Vec<RegionDraft> {
    let (main, dividing) = (deal.sheet.hexes("#"), deal.sheet.hexes(":"));
    let others: Vec<Hex> = deal.land().filter(|at| !main.contains(at) && !dividing.contains(at)).collect();
    let others = Hex::groups(&others).into_iter().map(|hexes| RegionDraft::new(hexes, main.is_empty()));
    (!main.is_empty()).then(|| RegionDraft::new(main.clone(), true)).into_iter().chain(others).collect()
}

fn robber(deal: &Deal) -> Option<Hex> {
    let mut hexes = deal.hexes.iter();
    let usual = match deal.sheet.robber {
        Robber::Twelve => hexes.find(|hex| hex.number == Some(12)).map(|hex| hex.at),
        Robber::Desert => hexes.find(|hex| hex.terrain == Terrain::Desert).map(|hex| hex.at),
        Robber::At(at) => Some(at),
        Robber::Off => None,
    };
    deal.sheet.printed_robber.filter(|_| deal.is_printed).or(usual)
}

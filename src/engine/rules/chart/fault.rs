//! What makes a chart unplayable.

use super::{MOST_BONUS, Region};
use crate::board::{Corner, Hex, Side};

/// One reason why a scenario cannot be played on its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum ChartFault {
    #[error("the chart lists more hexes than a board can have")]
    TooLarge,
    #[error("a chart may have {} regions", Region::LIMIT)]
    TooManyRegions,
    #[error("the bonus may be at most {MOST_BONUS} points")]
    Bonus,
    #[error("hex {1} of region {0} is not land on this board (rule V7)")]
    RegionOffLand(Region, Hex),
    #[error("hex {0} is listed twice in the chart")]
    RepeatedHex(Hex),
    #[error("regions {0} and {1} meet at {2}, and no corner may touch two (rule V7)")]
    RegionsMeet(Region, Region, Corner),
    #[error("there is nowhere to start: no region is marked as a start")]
    NoStart,
    #[error("the start has room for {0} settlements, and the players need {1}")]
    SmallStart(usize, usize),
    #[error("hex {0} is under fog, so the board must list it as sea")]
    FogOffSea(Hex),
    #[error("the fog needs a tile for each of its hexes: {hexes}, not {tiles} (rule V24)")]
    TerrainStack { hexes: usize, tiles: usize },
    #[error("the fog needs a number for each tile that produces: {wanted}, not {numbers} (rule V24)")]
    NumberStack { wanted: usize, numbers: usize },
    #[error("the fog's stack has the number {0}, which never produces in this game")]
    DeadNumber(u8),
    #[error("the fog at {0} lies beside an outer island")]
    FogBesideOuter(Hex),
    #[error("the harbour at {0} faces fog, which may turn out to be land")]
    HarbourInFog(Side),
    #[error("the starting settlement at {0}, or its road, touches fog (rule V30)")]
    PieceInFog(Corner),
    #[error("the starting settlement at {0} is not in a region that is marked as a start")]
    PieceOffStart(Corner),
    #[error("the robber cannot start at {0}: it needs land")]
    Robber(Hex),
    #[error("the pirate cannot start at {0}: it needs open sea")]
    Pirate(Hex),
}

//! Why something cannot be done to a design.

use skerry_engine::board::BoardFault;
use skerry_engine::{RulesFault, sentence};

use crate::Unmet;
use crate::design::MOST_CHITS;

/// Why a board cannot be generated or an edit made. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum Refused {
    #[error(transparent)]
    Unmet(#[from] Unmet),
    #[error("{}", sentence(.0))]
    Rules(#[from] RulesFault),
    #[error("{}", sentence(.0))]
    Board(BoardFault),
    #[error("The bag may hold at most {MOST_CHITS} numbers.")]
    FullBag,
    #[error("A board needs at least one hex of land.")]
    LastLand,
    #[error("There is no hex there.")]
    NoHex,
    #[error("Only land can belong to an outer island.")]
    OuterSea,
    #[error("Deserts and sea take no number.")]
    Barren,
    #[error("A harbour needs land on one side and water on the other.")]
    NotCoast,
    #[error("A starting settlement stands on land, with its road beside it.")]
    BadPiece,
    #[error("That needs land.")]
    NotLand,
    #[error("The pirate needs open sea.")]
    NotSea,
    /// A figure was put in the fog.
    #[error("Neither the robber nor the pirate starts in the fog.")]
    InFog,
    #[error("That land is in no region. Give it one first.")]
    NoRegion,
}

//! What makes a position impossible.

use super::knights::Progress;
use super::state::ROW_LENGTH;
use super::steady::DOTS_PER_CARD;
use crate::board::{Corner, Hex, Side};
use crate::cards::{DevCard, Resource};
use crate::piece::Piece;
use crate::refusal::Refusal;
use crate::rules::Region;
use crate::seat::Seat;

/// One reason why a position cannot start a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum StartFault {
    #[error("{0} is not one of the seats")]
    NotSeated(Seat),
    #[error("the order must name each seat once")]
    BadOrder,
    #[error("{0} cannot act in a turn of {1}'s")]
    BadLead(Seat, Seat),
    #[error("corner {0} is not on this board")]
    NoCorner(Corner),
    #[error("side {0} is not on this board")]
    NoSide(Side),
    #[error("that piece cannot stand at {0}: {1} (rule {rule})", rule = .1.rule())]
    BadCorner(Corner, Refusal),
    #[error("no {0} can lie at {1}: {2} (rule {rule})", rule = .2.rule())]
    BadSide(Piece, Side, Refusal),
    #[error("{0} has more {1} pieces on the board than the {2} that it owns (rule B7)")]
    TooManyPieces(Seat, Piece, u8),
    #[error("the hands hold more {0} than there is (rule B6)")]
    TooManyResources(Resource),
    #[error("there are more {0} cards than the deck has")]
    TooManyCards(DevCard),
    #[error("a {0} card never leaves the game (rule B45)")]
    NeverSpent(DevCard),
    #[error("the robber cannot be at {0}")]
    BadRobber(Hex),
    #[error("the pirate cannot be at {0}")]
    BadPirate(Hex),
    #[error("hex {0} cannot have the number {1}")]
    BadNumber(Hex, u8),
    #[error("the bag may hold only numbers that can produce in this game")]
    BadBag,
    #[error("the row holds at most {ROW_LENGTH} cards, and only in a game with an open row")]
    BadRow,
    #[error("{0}'s progress must be below {DOTS_PER_CARD}")]
    BadProgress(Seat),
    #[error("{0} must hold at least one number card (rule CC10)")]
    NoNumberCard(Seat),
    #[error("a game without development cards has no Largest Army (rules B1 and CK1)")]
    NoArmy,
    #[error("there are more {0} cards than its deck has")]
    TooManyProgress(Progress),
    /// Something else that is wrong with the part of Cities & Knights.
    #[error("{0}")]
    Realm(&'static str),
    #[error(
        "hex {0} cannot have come out of the fog so: it must be under fog, and its terrain and number in the stacks"
    )]
    BadFind(Hex),
    #[error("the fog must have one number that can produce for each hidden hex that takes one (rule V24)")]
    BadFogNumbers,
    #[error("a piece reaches the fog at {0}, which would have lifted it (rule V30)")]
    InFog(Corner),
    #[error("{0} has no building in region {1}, so that cannot be its home (rule V8)")]
    BadHome(Seat, Region),
    #[error("{0} began in one region or two, so its `home` must say which (rule V8)")]
    HomeCount(Seat),
    #[error("this game has no Harbourmaster (rule V39)")]
    NoHarbourmaster,
}

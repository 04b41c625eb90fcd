//! What a problem is, for a program that has words of its own.

use std::fmt;

use skerry_engine::board::{BoardFault, Harbour, Terrain};
use skerry_engine::{OutOfReach, Resource, RulesFault, Seat, sentence};

/// What a [`Problem`](super::Problem) is. It displays as that problem's text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum Cause {
    #[error("{}", sentence(.0))]
    Board(BoardFault),
    #[error("{}", sentence(.0))]
    Rules(RulesFault),
    #[error("{}", sentence(.0))]
    Target(OutOfReach),
    #[error("{} from the box: {}.", .0.subject(), .1.iter().map(Difference::to_string).collect::<Vec<_>>().join(", "))]
    UnlikeBox(Stock, Vec<Difference>),
    #[error("A harbour is not on a coast.")]
    InlandHarbour,
    #[error("A starting settlement is not on the main island.")]
    SettlementOffIsland,
    #[error("A starting settlement is too close to another.")]
    SettlementTooClose,
    #[error("A starting road is not on land.")]
    StrayRoad,
    #[error("Nothing on the main island produces: it needs a hex with a number.")]
    NothingProduces,
    #[error("Greater Catan needs outer islands to sail to.")]
    NoOuterIslands,
    #[error("The main island has room for {room} settlements, and {seats} players need {wanted}.")]
    SmallIsland { room: usize, seats: usize, wanted: usize },
    #[error("No ship can reach an island: it needs sea to the start.")]
    StrandedIsland,
    #[error("No ship can reach an outer island: it needs sea to the main one.")]
    StrandedOuterIsland,
    #[error("Clay Crucible needs tokens from 2 to 7: shuffle the numbers to get them.")]
    NotCrucibleTokens,
    #[error("A hex numbered 7 produces only in Clay Crucible.")]
    Seven,
    #[error("The simple game would end before anyone sailed to the outer islands.")]
    SimpleAtSea,
    #[error("Clay Crucible is not played with starting pieces on the board.")]
    CrucibleWithPieces,
    #[error("{}", sentence(&format_args!("{} needs two starting settlements, and has {}", .0, .1)))]
    NotTwoSettlements(Seat, usize),
    #[error("Two regions meet at a corner. Join them, or part them by land that is in neither.")]
    RegionsMeet,
    #[error("There is nowhere to start: mark a region as a start.")]
    NoStart,
    #[error("The fog's numbers do not suit this game: shuffle the numbers to change them.")]
    DeadFogNumber,
    #[error("Fog lies beside an outer island.")]
    FogBesideOuter,
    #[error("A harbour faces fog, which may turn out to be land.")]
    HarbourInFog,
    #[error("A starting settlement, or its road, touches fog.")]
    PieceInFog,
    #[error("A starting settlement is not in a starting region.")]
    PieceOffStart,
    #[error("Nobody can earn the bonus: that takes a second region, such as another island.")]
    NoSecondRegion,
    #[error("Some land is in no region, so it is no start and earns no bonus.")]
    InNoRegion,
    #[error("Three equal numbers meet at a corner.")]
    ThreeAlike,
    #[error("Red numbers lie side by side.")]
    RedsTogether,
    #[error("A hex has no number, and will never produce.")]
    NoNumber,
    #[error("An outer hex starts with a number, and will take none from the bag.")]
    NumberedOuterHex,
    #[error("No hex produces {0}.")]
    NotProduced(Resource),
    #[error("Two harbours serve one corner.")]
    SharedCorner,
    #[error("Pieces of a colour that is not playing are left out.")]
    AbsentColour,
    #[error("The island is tight: the last starting settlements might find no room.")]
    Tight,
    #[error("The game will have ships and a pirate.")]
    Ships,
}

/// A part of the box's contents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub enum Stock {
    Terrain,
    OuterIslands,
    Tokens,
    Harbours,
}

impl Stock {
    fn subject(self) -> &'static str {
        match self {
            Self::Terrain => "The terrain differs",
            Self::OuterIslands => "The outer islands differ",
            Self::Tokens => "The tokens differ",
            Self::Harbours => "The harbours differ",
        }
    }
}

/// One kind of thing in the box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub enum Item {
    Tile(Terrain),
    Token(u8),
    Harbour(Harbour),
}

/// Something of which a design has more or fewer than the box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub struct Difference {
    pub item: Item,
    pub own: usize,
    pub boxed: usize,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.item {
            Item::Tile(terrain) => terrain.to_string(),
            Item::Token(number) => format!("numbered {number}"),
            Item::Harbour(trade) => format!("for {}", trade.resource().map_or("anything", Resource::word)),
        };
        write!(f, "{} {kind} instead of {}", self.own, self.boxed)
    }
}

//! What the libraries of designs and reviews refuse or find wrong, as sentences in the reader's language.

use skerry_design::{Cause, Difference, Item, LinkError, Problem, Refused, Stock, Unmet};
use skerry_review::link::LinkError as GameLinkError;
use skerry_screen::words::{
    board_fault_words, colour_name, reach_words, record_error_words, rules_fault_words, sentence,
};
use skerry_screen::{by_variant, t};

fn unmet_words(unmet: Unmet) -> String {
    by_variant!(unmet, "unmet", Unmet [DesertMiddle, Spiral, NoTriples, RedsApart, EqualsApart, MaxDots(most), TerrainApart],
        _ => sentence(t!("fault-unknown")),
    )
}

pub fn refused_words(refused: Refused) -> String {
    by_variant!(refused, "edit", Refused [
        FullBag, LastLand, NoHex, OuterSea, Barren, NotCoast, BadPiece, NotLand, NotSea, InFog, NoRegion,
    ],
        Refused::Unmet(unmet) => unmet_words(unmet),
        Refused::Rules(fault) => sentence(rules_fault_words(fault)),
        Refused::Board(fault) => sentence(board_fault_words(fault)),
        _ => sentence(t!("fault-unknown")),
    )
}

pub fn board_link_words(error: LinkError) -> String {
    by_variant!(error, "link", LinkError [Empty, TooLong, CutOff, Altered, Newer],
        LinkError::BadKey(key) => t!("link-BadKey", detail = LinkError::advice(&key), key),
        LinkError::Refused(refused) => refused_words(refused),
        _ => sentence(t!("fault-unknown")),
    )
}

pub fn game_link_words(error: GameLinkError) -> String {
    by_variant!(error, "link", GameLinkError [CutOff, Altered, Newer],
        GameLinkError::TooLong => t!("link-game-too-long"),
        GameLinkError::NotAGame(error) => t!("link-NotAGame", why = record_error_words(error)),
        _ => sentence(t!("fault-unknown")),
    )
}

fn unlike_box(stock: Stock, differences: &[Difference]) -> String {
    let one = |&Difference { item, own, boxed, .. }: &Difference| match item {
        Item::Tile(terrain) => t!("unlike-terrain", own, boxed, terrain),
        Item::Token(number) => t!("unlike-number", own, boxed, number),
        Item::Harbour(trade) if let Some(resource) = trade.resource() => {
            t!("unlike-harbour", own, boxed, resource)
        }
        _ => t!("unlike-any-harbour", own, boxed),
    };
    let id = match stock {
        Stock::Terrain => "unlike-box-terrain",
        Stock::OuterIslands => "unlike-box-outer",
        Stock::Tokens => "unlike-box-tokens",
        _ => "unlike-box-harbours",
    };
    t!(id, list = differences.iter().map(one).collect::<Vec<_>>().join(", "))
}

pub fn problem_words(problem: &Problem) -> String {
    by_variant!(problem.cause.clone(), "design", Cause [
        InlandHarbour, SettlementOffIsland, SettlementTooClose, StrayRoad, NothingProduces, NoOuterIslands,
        StrandedIsland, StrandedOuterIsland, NotCrucibleTokens, Seven, SimpleAtSea, CrucibleWithPieces, RegionsMeet,
        NoStart, DeadFogNumber, FogBesideOuter, HarbourInFog, PieceInFog, PieceOffStart, NoSecondRegion, InNoRegion,
        ThreeAlike, RedsTogether, NoNumber, NumberedOuterHex, SharedCorner, AbsentColour, Tight, Ships,
        NotProduced(resource),
    ],
        Cause::SmallIsland { room, seats, wanted } => t!("design-SmallIsland", room, seats, wanted),
        Cause::NotTwoSettlements(seat, count) => t!("design-NotTwoSettlements", name = colour_name(seat), count),
        Cause::UnlikeBox(stock, differences) => unlike_box(stock, &differences),
        Cause::Board(fault) => sentence(board_fault_words(fault)),
        Cause::Rules(fault) => sentence(rules_fault_words(fault)),
        Cause::Target(reach) => sentence(reach_words(reach)),
        _ => sentence(t!("fault-unknown")),
    )
}

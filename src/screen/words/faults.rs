//! What the engine refuses or finds wrong, as phrases. Its own wording is English, for the command line.

use std::fmt::Display;

use skerry_engine::board::{BoardFault, Corner, Hex, MOST_HEXES, Side};
use skerry_engine::record::{FORMAT, MAX_FILE_BYTES, MAX_MOVES_READ, MAX_NAME_CHARS, MoveError};
use skerry_engine::{
    ChartFault, MOST_BONUS, MOST_CITIES, OutOfReach, RecordError, Refusal, Region, RulesFault, Seat,
};

use super::{Value, capitalised, colour_name, listed, message};
use crate::t;

/// A file may be wrong in thousands of ways.
const MOST_FAULTS: usize = 20;

macro_rules! as_written {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Value {
            fn from(place: $kind) -> Self {
                place.to_string().into()
            }
        }
    )*};
}
as_written!(Hex, Corner, Side, Region);

/// Words for an enum: each variant that is listed has the message of its name, with its fields as the values.
/// The other arms follow.
#[macro_export]
macro_rules! by_variant {
    ($fault:expr, $family:literal, $kind:ident [$($variant:ident $(($($field:ident),*))?),* $(,)?], $($other:tt)*) => {
        'words: {
            let (id, values) = match $fault {
                $($kind::$variant $(($($field),*))? => (
                    concat!($family, "-", stringify!($variant)),
                    vec![$($((stringify!($field), $crate::words::Value::from($field))),*)?],
                ),)*
                other => break 'words match other { $($other)* },
            };
            $crate::words::message(id, values)
        }
    };
}

/// A phrase with a capital and a full stop.
pub fn sentence(phrase: String) -> String {
    capitalised(&phrase) + "."
}

/// It calls a seat by its colour.
pub fn refusal_words(refusal: Refusal) -> String {
    refusal_among(refusal, &colour_name)
}

pub fn refusal_among(refusal: Refusal, name_of: &dyn Fn(Seat) -> String) -> String {
    use Refusal::*;
    let values = match refusal {
        RoadCost(cards)
        | ShipCost(cards)
        | SettlementCost(cards)
        | CityCost(cards)
        | CardCost(cards)
        | BankPayment(cards)
        | WallCost(cards)
        | LevelCost(cards)
        | RecruitCost(cards)
        | ActivateCost(cards)
        | PromoteCost(cards)
        | MedicineCost(cards) => {
            let more = cards.kinds().map(|(resource, count)| t!("more-of", count, resource));
            return t!("refusal-cost", cards = listed(more));
        }
        NotSeated(seat) | NotYourTurn(seat) | NotAVictim(seat) | CannotPay(seat) | NotAPirateVictim(seat) => {
            vec![("name", name_of(seat).into())]
        }
        DiscardSize(count) | PlentySize(count) | GiftSize(count) => vec![("count", count.into())],
        NotInHand(cards) | BankShort(cards) | NotToGive(cards) => vec![("cards", cards.into())],
        NoPieceLeft(piece) | NoPlace(piece) => vec![("piece", piece.into())],
        BankOut(resource) | ImpossibleTheft(resource) => vec![("resource", resource.into())],
        NoSuchRate(count, resource) => vec![("count", count.into()), ("resource", resource.into())],
        NoKnightLeft(strength) => vec![("strength", strength.into())],
        _ => Vec::new(),
    };
    message(&format!("refusal-{}", refusal.name()), values)
}

pub fn reach_words(reach: OutOfReach) -> String {
    t!("beyond-reach", most = reach.most, defender_aside = reach.defender_aside)
}

pub fn board_fault_words(fault: BoardFault) -> String {
    by_variant!(fault, "board", BoardFault [
        NoLand, FarAway(at), RepeatedHex(at), BadNumber(at, number), BarrenNumber(at, terrain), OuterSea(at),
        InlandHarbour(at), RepeatedHarbour(at), SettlementOffIsland(at), SettlementTooClose(at), StrayRoad(at),
    ],
        BoardFault::TooLarge | BoardFault::Excess(..) => t!("board-TooLarge", most = MOST_HEXES),
        _ => t!("fault-unknown"),
    )
}

fn chart_fault_words(fault: ChartFault) -> String {
    by_variant!(fault, "scenario", ChartFault [
        TooLarge, RegionOffLand(letter, at), RepeatedHex(at), RegionsMeet(one, other, at), NoStart,
        SmallStart(room, wanted), FogOffSea(at), DeadNumber(number), FogBesideOuter(at), HarbourInFog(at),
        PieceInFog(at), PieceOffStart(at), Robber(at), Pirate(at),
    ],
        ChartFault::TooManyRegions => t!("scenario-TooManyRegions", most = Region::LIMIT),
        ChartFault::Bonus => t!("scenario-Bonus", most = MOST_BONUS),
        ChartFault::TerrainStack { hexes, tiles } => t!("scenario-TerrainStack", hexes, tiles),
        ChartFault::NumberStack { wanted, numbers } => t!("scenario-NumberStack", wanted, numbers),
        _ => t!("fault-unknown"),
    )
}

pub fn rules_fault_words(fault: RulesFault) -> String {
    by_variant!(fault, "rules", RulesFault [
        Seats, NoTarget, Turns, BadBag, SimpleAtSea, CardsWithPrintedPieces, SteadyKnights, GreaterNeedsItsMap,
        GreaterNeedsFour, DeadNumber(at, number), UnknownRulings(number), SimpleScenario, GreaterScenario,
        ScenarioNeedsShips,
    ],
        RulesFault::Cities => t!("rules-Cities", most = MOST_CITIES),
        RulesFault::PrintedPieces(seat) => t!("rules-PrintedPieces", name = colour_name(seat)),
        RulesFault::Target(target, reach) => t!("rules-Target", target, why = reach_words(reach)),
        RulesFault::Chart(fault) => chart_fault_words(fault),
        _ => t!("fault-unknown"),
    )
}

fn several(mut faults: Vec<String>) -> String {
    faults.dedup();
    let count = faults.len().saturating_sub(MOST_FAULTS);
    faults.truncate(MOST_FAULTS);
    faults.extend((count > 0).then(|| t!("fault-and-more", count)));
    faults.join("; ")
}

/// What is wrong with a record's notation or its written start is quoted in English, like the notation itself.
pub fn record_error_words(error: RecordError) -> String {
    let quoted = |fault: &dyn Display| fault.to_string();
    by_variant!(error, "record", RecordError [Empty, NotText, CutOff, NotJson(detail), NotARecord, BadField(detail)],
        RecordError::TooLarge => t!("record-TooLarge", size = MAX_FILE_BYTES / 1_000_000),
        RecordError::UnknownFormat(number) => t!("record-UnknownFormat", number = quoted(&number), known = FORMAT),
        RecordError::TooManyMoves => t!("record-TooManyMoves", most = MAX_MOVES_READ),
        RecordError::NameTooLong => t!("record-NameTooLong", most = MAX_NAME_CHARS),
        RecordError::Board(all) => t!("record-Board", faults = several(all.into_iter().map(board_fault_words).collect())),
        RecordError::Rules(all) => t!("record-Rules", faults = several(all.into_iter().map(rules_fault_words).collect())),
        RecordError::Start(all) => t!("record-Start", detail = several(all.iter().map(|it| quoted(it)).collect())),
        RecordError::Move { number, text, error } => t!("record-Move", number, written = text, why = match error {
            MoveError::Refused(why) => t!("record-refused", why = refusal_words(why), rule = why.rule()),
            _ => t!("record-unreadable-move", detail = quoted(&error)),
        }),
        _ => t!("fault-unknown"),
    )
}

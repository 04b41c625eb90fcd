//! A board, rules and seats that fit together.

use super::draft::MOST_CITIES;
use super::{
    Chart, ChartDraft, ChartFault, Development, LATEST_RULINGS, OutOfReach, Production, Rules, RulesDraft,
};
use crate::board::{Board, Hex};
use crate::seat::{Order, Seat};

/// One reason why rules cannot be played, alone or with these seats on this board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum RulesFault {
    #[error("a game needs 2 to 6 seats, each of a different colour")]
    Seats,
    #[error("the target must be at least 1 point")]
    NoTarget,
    #[error("each seat must own 1 to {MOST_CITIES} cities")]
    Cities,
    #[error("five or six seats play paired or with special building, and fewer take single turns (rule F9)")]
    Turns,
    #[error("the bag may hold only numbers that can produce in this game")]
    BadBag,
    #[error(
        "the simple game would end before anyone sailed, so it is not played on a Greater Catan map (rule B70)"
    )]
    SimpleAtSea,
    #[error(
        "Clay Crucible is not played with printed starting pieces, which suit only the printed numbers (rule B70)"
    )]
    CardsWithPrintedPieces,
    #[error(
        "Cities & Knights needs dice or number cards, so it is not played with steady production (rule B70)"
    )]
    SteadyKnights,
    #[error("Greater Catan is played on its own maps")]
    GreaterNeedsItsMap,
    #[error("the Greater Catan maps are for 4 to 6 players (rule G1)")]
    GreaterNeedsFour,
    #[error("hex {0} has the number {1}, which never produces in this game")]
    DeadNumber(Hex, u8),
    #[error("{0} must have two printed settlements on this board")]
    PrintedPieces(Seat),
    #[error(
        "`rulings` is {0}, and this version of Skerry knows only editions 1 to {LATEST_RULINGS} of its rulings"
    )]
    UnknownRulings(u8),
    #[error(transparent)]
    Chart(ChartFault),
    #[error("the simple game would end before anyone sailed, so it is not played in a scenario (rule V38)")]
    SimpleScenario,
    #[error("a scenario has its own map, so it is not played as Greater Catan")]
    GreaterScenario,
    #[error("the scenarios of Seafarers are played with ships")]
    ScenarioNeedsShips,
    #[error("the target is {0}, but {1}")]
    Target(u8, OutOfReach),
}

/// All that stays the same throughout a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scenario {
    /// The board.
    pub board: Board,
    /// The rules.
    pub rules: Rules,
    /// The seats as the record lists them. An auction can change their order.
    pub seats: Order,
    /// What a scenario of Seafarers, or a designer's, adds to the board.
    pub chart: Chart,
}

impl Scenario {
    /// Checks that the three fit together, and lists every fault if they do not.
    pub fn new(board: Board, draft: &RulesDraft, seats: &[Seat]) -> Result<Self, Vec<RulesFault>> {
        let seats = Order::new(seats).ok_or(vec![RulesFault::Seats])?;
        let rules = draft.resolve(seats.len()).map_err(|fault| vec![fault])?;
        let by_cards = rules.production == Production::Cards;
        let is_dead = |number: u8| !rules.can_come_up(number);

        let mut faults = Vec::new();
        if rules.development == Development::None && !board.outer.is_empty() {
            faults.push(RulesFault::SimpleAtSea);
        }
        if by_cards && !board.printed().is_empty() {
            faults.push(RulesFault::CardsWithPrintedPieces);
        }
        for hex in board.hexes().map(|hex| &board[hex]) {
            faults.extend(
                hex.number
                    .filter(|&number| is_dead(number))
                    .map(|number| RulesFault::DeadNumber(hex.at, number)),
            );
        }
        if !board.printed().is_empty() {
            let printed = |seat: Seat| board.printed().iter().filter(|piece| piece.seat == seat).count();
            faults.extend(
                seats.iter().filter(|&&seat| printed(seat) != 2).map(|&seat| RulesFault::PrintedPieces(seat)),
            );
        }
        let chart = match &draft.chart {
            Some(chart) => checked(chart, &board, &rules, seats.len(), &mut faults),
            None => Chart::plain(&board),
        };
        if faults.is_empty() { Ok(Self { board, rules, seats, chart }) } else { Err(faults) }
    }
}

fn checked(
    draft: &ChartDraft,
    board: &Board,
    rules: &Rules,
    seats: usize,
    faults: &mut Vec<RulesFault>,
) -> Chart {
    let (chart, flaws) = Chart::read(draft, board, rules, seats);
    faults.extend(flaws.into_iter().map(RulesFault::Chart));
    if rules.development == Development::None {
        faults.push(RulesFault::SimpleScenario);
    }
    // Defender points have no end, so with knights any target can be reached at last.
    let beyond = rules.out_of_reach(board).filter(|beyond| !beyond.defender_aside);
    faults.extend(beyond.map(|beyond| RulesFault::Target(rules.target, beyond)));
    chart
}

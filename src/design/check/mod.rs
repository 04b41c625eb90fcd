//! What makes a design unplayable, and what merely differs from the box.

mod cause;
mod chart;
mod notices;
mod room;

use skerry_engine::board::{Board, BoardFault, Corner, Hex, Side};
use skerry_engine::{Preset, RulesFault, Scenario};

use crate::Design;
pub use cause::{Cause, Difference, Item, Stock};
use room::stranded_islands;

/// Something on the board to mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Place {
    Hex(Hex),
    Corner(Corner),
    Side(Side),
}

/// An error or a notice.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text}")]
#[non_exhaustive]
pub struct Problem {
    /// A sentence for the player.
    pub text: String,
    /// Where it is, if anywhere.
    pub places: Vec<Place>,
    /// What the sentence says.
    pub cause: Cause,
}

/// The state of a design under its own rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Check {
    /// It cannot be played until these are mended.
    pub errors: Vec<Problem>,
    /// It can be played with these.
    pub notices: Vec<Problem>,
}

/// Each sentence once, with all its places.
#[derive(Default)]
struct Problems(Vec<Problem>);

impl Problems {
    fn add(&mut self, cause: Cause, places: &[Place]) {
        match self.0.iter_mut().find(|problem| problem.cause == cause) {
            Some(problem) => problem.places.extend(places),
            None => self.0.push(Problem { text: cause.to_string(), places: places.to_vec(), cause }),
        }
    }
}

impl Design {
    /// Its errors and notices.
    pub fn check(&self) -> Check {
        Check { errors: self.errors(), notices: notices::notices(self) }
    }

    pub(crate) fn errors(&self) -> Vec<Problem> {
        let mut errors = Problems::default();
        for fault in Board::new(&self.board).err().unwrap_or_default() {
            match fault {
                BoardFault::InlandHarbour(at) => errors.add(Cause::InlandHarbour, &[Place::Side(at)]),
                BoardFault::SettlementOffIsland(at) => {
                    errors.add(Cause::SettlementOffIsland, &[Place::Corner(at)]);
                }
                BoardFault::SettlementTooClose(at) => {
                    errors.add(Cause::SettlementTooClose, &[Place::Corner(at)]);
                }
                BoardFault::StrayRoad(at) => errors.add(Cause::StrayRoad, &[Place::Side(at)]),
                _ => errors.add(Cause::Board(fault), &[]),
            }
        }
        if !self.land().any(|hex| !hex.outer && hex.number.is_some()) {
            errors.add(Cause::NothingProduces, &[]);
        }
        if self.rules.preset == Preset::Greater && !self.has_outer_islands() {
            errors.add(Cause::NoOuterIslands, &[]);
        }
        let Some(board) = self.drawing() else { return errors.0 };
        let start = self.start_corners(&board);
        let (room, seats) = (board.room_among(start), self.seats.len());
        if self.chart.is_none() && self.board.pieces.is_empty() && room < 2 * seats {
            errors.add(Cause::SmallIsland { room, seats, wanted: 2 * seats }, &[]);
        }
        let stranded = stranded_islands(&board, start);
        if !stranded.is_empty() && !start.is_empty() {
            let cause = match self.chart {
                Some(_) => Cause::StrandedIsland,
                None => Cause::StrandedOuterIsland,
            };
            errors.add(cause, &stranded);
        }
        // A target that only wants more land is a notice.
        let rules =
            self.written_rules().resolve(seats).ok().filter(|rules| rules.target > rules.most_points());
        if let Some(fault) = rules.and_then(|rules| rules.out_of_reach(&board)) {
            errors.add(Cause::Target(fault), &[]);
        }
        for fault in Scenario::new(board, &self.written_rules(), &self.seats).err().unwrap_or_default() {
            self.add_rules_fault(fault, &mut errors);
        }
        errors.0
    }

    fn add_rules_fault(&self, fault: RulesFault, errors: &mut Problems) {
        let pieces = self.board.pieces.iter();
        match fault {
            RulesFault::DeadNumber(at, _) if self.has_crucible_tokens() => {
                errors.add(Cause::NotCrucibleTokens, &[Place::Hex(at)]);
            }
            RulesFault::DeadNumber(at, _) => {
                errors.add(Cause::Seven, &[Place::Hex(at)]);
            }
            RulesFault::Chart(fault) if let Some(chart) = self.chart() => {
                chart::add_fault(self, chart, fault, errors)
            }
            RulesFault::Target(_, beyond) => errors.add(Cause::Target(beyond), &[]),
            RulesFault::SimpleAtSea => {
                errors.add(Cause::SimpleAtSea, &[]);
            }
            RulesFault::CardsWithPrintedPieces => {
                let places: Vec<Place> = pieces.map(|piece| Place::Corner(piece.settlement)).collect();
                errors.add(Cause::CrucibleWithPieces, &places);
            }
            RulesFault::PrintedPieces(seat) => {
                let own = pieces.filter(|piece| piece.seat == seat);
                let places: Vec<Place> = own.map(|piece| Place::Corner(piece.settlement)).collect();
                // With two, one is faulty and has an error of its own.
                if places.len() != 2 {
                    errors.add(Cause::NotTwoSettlements(seat, places.len()), &places);
                }
            }
            _ => errors.add(Cause::Rules(fault), &[]),
        }
    }
}

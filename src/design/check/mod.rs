//! What makes a design unplayable, and what merely differs from the box.

mod chart;
mod notices;
mod room;

use skerry_engine::board::{Board, BoardFault, Corner, Hex, Side};
use skerry_engine::{Preset, RulesFault, Scenario, sentence};

use crate::Design;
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
    fn add(&mut self, text: &str, places: &[Place]) {
        match self.0.iter_mut().find(|problem| problem.text == text) {
            Some(problem) => problem.places.extend(places),
            None => self.0.push(Problem { text: text.to_owned(), places: places.to_vec() }),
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
                BoardFault::InlandHarbour(at) => {
                    errors.add("A harbour is not on a coast.", &[Place::Side(at)])
                }
                BoardFault::SettlementOffIsland(at) => {
                    errors.add("A starting settlement is not on the main island.", &[Place::Corner(at)]);
                }
                BoardFault::SettlementTooClose(at) => {
                    errors.add("A starting settlement is too close to another.", &[Place::Corner(at)]);
                }
                BoardFault::StrayRoad(at) => {
                    errors.add("A starting road is not on land.", &[Place::Side(at)])
                }
                _ => errors.add(&sentence(&fault), &[]),
            }
        }
        if !self.land().any(|hex| !hex.outer && hex.number.is_some()) {
            errors.add("Nothing on the main island produces: it needs a hex with a number.", &[]);
        }
        if self.rules.preset == Preset::Greater && !self.has_outer_islands() {
            errors.add("Greater Catan needs outer islands to sail to.", &[]);
        }
        let Some(board) = self.drawing() else { return errors.0 };
        let start = self.start_corners(&board);
        let (room, seats) = (board.room_among(start), self.seats.len());
        if self.chart.is_none() && self.board.pieces.is_empty() && room < 2 * seats {
            let text = format!(
                "The main island has room for {room} settlements, and {seats} players need {}.",
                2 * seats
            );
            errors.add(&text, &[]);
        }
        let stranded = stranded_islands(&board, start);
        if !stranded.is_empty() && !start.is_empty() {
            let text = match self.chart {
                Some(_) => "No ship can reach an island: it needs sea to the start.",
                None => "No ship can reach an outer island: it needs sea to the main one.",
            };
            errors.add(text, &stranded);
        }
        // A target that only wants more land is a notice.
        let rules =
            self.written_rules().resolve(seats).ok().filter(|rules| rules.target > rules.most_points());
        if let Some(fault) = rules.and_then(|rules| rules.out_of_reach(&board)) {
            errors.add(&sentence(&fault), &[]);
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
                errors.add(
                    "Clay Crucible needs tokens from 2 to 7: shuffle the numbers to get them.",
                    &[Place::Hex(at)],
                );
            }
            RulesFault::DeadNumber(at, _) => {
                errors.add("A hex numbered 7 produces only in Clay Crucible.", &[Place::Hex(at)]);
            }
            RulesFault::Chart(fault) if let Some(chart) = self.chart() => {
                chart::add_fault(self, chart, fault, errors)
            }
            RulesFault::Target(_, beyond) => errors.add(&sentence(&beyond), &[]),
            RulesFault::SimpleAtSea => {
                errors.add("The simple game would end before anyone sailed to the outer islands.", &[]);
            }
            RulesFault::CardsWithPrintedPieces => {
                let places: Vec<Place> = pieces.map(|piece| Place::Corner(piece.settlement)).collect();
                errors.add("Clay Crucible is not played with starting pieces on the board.", &places);
            }
            RulesFault::PrintedPieces(seat) => {
                let own = pieces.filter(|piece| piece.seat == seat);
                let places: Vec<Place> = own.map(|piece| Place::Corner(piece.settlement)).collect();
                // With two, one is faulty and has an error of its own.
                if places.len() != 2 {
                    let text = format!("{seat} needs two starting settlements, and has {}", places.len());
                    errors.add(&sentence(&text), &places);
                }
            }
            _ => errors.add(&sentence(&fault), &[]),
        }
    }
}

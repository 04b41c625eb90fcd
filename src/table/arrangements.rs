//! What a table keeps beside the record. It is part of a save.

use serde::{Deserialize, Serialize};
use skerry_bots::{Level, Terms};
use skerry_engine::Seat;
use skerry_engine::record::Pairs;

use crate::{Conduct, Offer, TimeLeft};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Arrangements {
    /// Whether everyone is shown everyone's cards.
    pub open_hands: bool,
    /// The seats that pass the special building phase when they can afford nothing (F20).
    pub auto_pass: Vec<Seat>,
    /// The seats that bots play.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub bots: Vec<(Seat, Level)>,
    /// The bots' offers that came to nothing, which they do not make again.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub refused: Vec<(Seat, Terms)>,
    /// How many offers the active seat has made this turn.
    #[serde(skip_serializing_if = "is_zero")]
    pub offers_made: usize,
    pub offer: Option<Offer>,
    #[serde(skip_serializing_if = "Conduct::is_casual")]
    pub conduct: Conduct,
    /// The people who gave up, the first first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub resigned: Vec<Seat>,
    /// Whether it was played on from a position that a review showed, and so has no result.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_practice: bool,
    /// The clocks that have run.
    #[serde(skip_serializing_if = "Pairs::is_empty")]
    pub time_left: Pairs<Seat, TimeLeft>,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl Arrangements {
    pub fn with_bots(bots: Vec<(Seat, Level)>) -> Self {
        Self { bots, ..Self::default() }
    }

    /// `None` for a person.
    pub fn level_of(&self, seat: Seat) -> Option<Level> {
        self.bots.iter().find(|&&(other, _)| other == seat).map(|&(_, level)| level)
    }

    /// What a copy of the finished game needs.
    pub fn lasting(&self) -> Self {
        Self {
            conduct: self.conduct,
            resigned: self.resigned.clone(),
            is_practice: self.is_practice,
            ..Self::with_bots(self.bots.clone())
        }
    }

    /// What carries over to another game at this table.
    pub fn habits(&self) -> Self {
        let bots = self.bots.iter().copied().filter(|(seat, _)| !self.resigned.contains(seat)).collect();
        Self {
            open_hands: self.open_hands,
            auto_pass: self.auto_pass.clone(),
            conduct: self.conduct,
            ..Self::with_bots(bots)
        }
    }
}

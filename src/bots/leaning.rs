//! What one bot likes a little more than another does.

use serde::{Deserialize, Serialize};
use skerry_engine::{Action, Piece};

use crate::purchase::Purchase;

/// How much better a liked step looks, as a share of its odds. It settles only close choices.
const FONDNESS: f32 = 0.015;

/// A bot's slight preference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Leaning {
    /// It likes roads and ships.
    Routes,
    /// It likes settlements.
    Settlements,
    /// It likes cities and their improvements.
    Cities,
    /// It likes development cards and knights.
    Knights,
    /// It likes to keep its cards for later.
    Thrift,
    /// It deals a little more readily.
    Trade,
}

impl Leaning {
    /// How much better a step with this aim looks, as a share of its odds.
    pub(crate) fn toward(self, aim: Action) -> f32 {
        let liked = match Purchase::of(aim) {
            Some(Purchase::Piece(Piece::Road | Piece::Ship)) => Some(Self::Routes),
            Some(Purchase::Piece(Piece::Settlement)) => Some(Self::Settlements),
            Some(Purchase::Piece(Piece::City) | Purchase::Improvement(_) | Purchase::Wall) => {
                Some(Self::Cities)
            }
            Some(_) => Some(Self::Knights),
            None => (aim == Action::End).then_some(Self::Thrift),
        };
        if liked == Some(self) { FONDNESS } else { 0.0 }
    }
}

//! What a bot wants of terms that a rival names.

use skerry_engine::Seat;

use super::market::Effect;
use super::remark::Remark;
use crate::leaning::Leaning;
use crate::memory::Memory;

/// The least gain in its own odds, as a share of them, for which a bot takes a rival's terms.
pub(super) const WORTH_A_DEAL: f32 = 0.008;
/// The share of the asker's gain that a bot wants for itself, and how much more for each favour that is owed.
const FAIR_SHARE: f32 = 0.5;
const SHARE_PER_FAVOUR: f32 = 0.5;
/// With so many favours owed, the asker must give more cards than it takes.
const MOST_FAVOURS: i32 = 2;

pub(super) struct Demands {
    pub seat: Seat,
    pub asker: Seat,
    share: f32,
    is_owed: bool,
}

impl Demands {
    pub(super) fn new(seat: Seat, leaning: Option<Leaning>, memory: &Memory, asker: Seat) -> Self {
        let (favours, eagerness) =
            (memory.favours[asker].max(0), if leaning == Some(Leaning::Trade) { 0.8 } else { 1.0 });
        let share = eagerness * FAIR_SHARE + SHARE_PER_FAVOUR * favours as f32;
        Self { seat, asker, share, is_owed: favours >= MOST_FAVOURS }
    }

    /// Why a deal will not do. It is a favour unless the asker gives more cards than it takes.
    pub(super) fn complaint(&self, is_a_favour: bool, effect: &Effect, least: f32) -> Option<Remark> {
        let (own, theirs) = (effect.gain(self.seat), effect.gain(self.asker));
        if effect.winner == Some(self.asker) {
            Some(Remark::CloseToWinning)
        } else if self.is_owed && is_a_favour {
            Some(Remark::OwesFavours)
        } else if own > least && own > self.share * theirs {
            None
        } else if own > least && own > FAIR_SHARE * theirs {
            Some(Remark::OwesFavours)
        } else if theirs > least && own > -theirs {
            Some(Remark::HelpsYouMore)
        } else {
            Some(Remark::CannotSpare)
        }
    }
}

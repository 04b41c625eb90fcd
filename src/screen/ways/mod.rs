//! The taps that lead to each legal move. Reacting to a tap and drawing the controls both go by these.

mod bank;
mod errands;
mod picking;
mod places;
mod trading;

pub use bank::*;
pub use errands::*;
pub use picking::*;
pub use places::*;
use skerry_engine::{Action, Played, Seat};
use skerry_table::Denial;
pub use trading::*;

use crate::moment::{Moment, Step};
use crate::t;

/// A move in the notation, if it is one that the actor may make.
pub fn read_action(now: &Moment<'_>, written: &str) -> Option<Action> {
    let mv = Played::read(written, now.public.board()).ok()?.mv;
    (mv.seat == now.actor && now.own.check(mv.action).is_ok()).then_some(mv.action)
}

/// The people here whose chance in this special building phase comes next, in order.
pub fn builders(now: &Moment<'_>) -> Vec<Seat> {
    now.public.builders_to_come().take_while(|&seat| now.is_here(seat)).collect()
}

/// The seat here whose move an undo would take back, or why there is none.
pub fn undoer(now: &Moment<'_>) -> Result<Seat, Denial> {
    let seat = now.sights.common.undo?;
    if now.is_here(seat) { Ok(seat) } else { Err(Denial::NotYourMove(seat)) }
}

/// The seat that a hint would be for, or why none can be given now.
pub fn hinted_seat(now: &Moment<'_>) -> Result<Seat, String> {
    match now.step {
        Step::Over => Err(t!("hint-game-over")),
        _ if !now.conduct().allows_hints() => Err(t!("hint-barred")),
        Step::Waiting => Err(t!("hint-not-your-move")),
        Step::Cover | Step::Builders => Err(t!("hint-under-cover")),
        Step::Offer | Step::Counter(_) => Err(t!("hint-during-offer")),
        _ if now.viewer.is_none() && !now.is_opening() => Err(t!("hint-in-public")),
        _ => Ok(now.actor),
    }
}

#[cfg(test)]
mod tests;

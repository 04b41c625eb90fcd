//! Picking several cards: to discard, to give, or to take.

use skerry_engine::knights::Step::Dues;
use skerry_engine::{Hand, Phase, Seat};

use crate::moment::{Moment, Step};

/// Whose cards are picked for a Master Merchant or a Wedding.
pub fn giver(now: &Moment<'_>) -> Seat {
    if let Phase::Knights(Dues { victim }) = now.public.phase() { victim } else { now.actor }
}

/// Whether the cards are picked from the actor's own hand.
pub fn is_parting(now: &Moment<'_>) -> bool {
    now.step == Step::Discard || (now.step == Step::Gift && giver(now) == now.actor)
}

/// How many cards the present step takes.
pub fn cards_wanted(now: &Moment<'_>) -> u32 {
    u32::from(match now.step {
        Step::Discard => now.public.discard_owed(now.actor),
        Step::Plenty => now.public.plenty_size(),
        Step::Monopoly => 1,
        Step::Gift => now.public.gift_size(giver(now)),
        Step::Gold => now.public.gold_owed(now.actor),
        _ => 0,
    })
}

pub fn picked(now: &Moment<'_>) -> Hand {
    if now.step.picks_cards() { now.choices.picked } else { Hand::default() }
}

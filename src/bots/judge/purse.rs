//! How near a hand is to paying for something.

use skerry_engine::{Hand, Resource};

use super::site::Yield;

/// The cards still lacking for `cost` once the spare ones have gone to the bank at `rates`.
pub(crate) fn shortfall(hand: Hand, cost: Hand, rates: [u8; 5]) -> u32 {
    let spare = hand.without(cost);
    let bought = Resource::BASIC.into_iter().map(|kind| u32::from(spare[kind] / rates[kind as usize].max(1)));
    cost.without(hand).total().saturating_sub(bought.sum())
}

/// What a hand may be on its way to: a city, a settlement, a card, a road, and a road with a settlement.
pub(crate) const GOALS: usize = 5;
/// The costs of the goals, by resource, padded to a size that processors work on at once.
const COSTS: [[f32; 8]; 5] = [
    [0.0, 1.0, 0.0, 1.0, 2.0, 0.0, 0.0, 0.0],
    [0.0, 1.0, 0.0, 1.0, 2.0, 0.0, 0.0, 0.0],
    [0.0, 1.0, 1.0, 0.0, 1.0, 0.0, 0.0, 0.0],
    [2.0, 1.0, 1.0, 0.0, 1.0, 0.0, 0.0, 0.0],
    [3.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0],
];

/// For each goal: 1 if `hand` pays for it now, falling toward 0 with the rolls that `income` and the bank would take.
pub(crate) fn readiness(hand: Hand, income: &Yield, rates: [u8; 5]) -> [f32; GOALS] {
    const NEWTON_STEPS: usize = 3;
    /// The wait at which readiness is a half: 9 rolls, in the 36ths that dots count.
    const HALF_WAY: f32 = 0.25;
    let mut waits = [0.0f32; 8];
    for _ in 0..NEWTON_STEPS {
        let (mut surplus, mut pace) = ([0.0f32; 8], [0.01f32; 8]);
        for kind in 0..5 {
            let (held, fetches) = (f32::from(hand[Resource::BASIC[kind]]), 0.8 / f32::from(rates[kind]));
            for goal in 0..8 {
                let spare = held - COSTS[kind][goal] + waits[goal] * income[kind];
                let worth = if spare < 0.0 { 1.0 } else { fetches };
                surplus[goal] += worth * spare;
                pace[goal] += worth * income[kind];
            }
        }
        for goal in 0..8 {
            let wait = waits[goal] - surplus[goal] / pace[goal];
            waits[goal] = if wait > 0.0 { wait } else { 0.0 };
        }
    }
    std::array::from_fn(|goal| HALF_WAY / (HALF_WAY + waits[goal]))
}

//! Laying number tokens on a main island.

use crate::board::{Hex, HexDraft, is_red};
use crate::random::Stream;

/// The counter-clockwise inward paths through a six-sided island, one from each tip in reading order.
pub fn spirals(island: &[Hex]) -> Vec<Vec<Hex>> {
    let is_land = |hex: Hex| island.contains(&hex);
    let tips =
        island.iter().filter(|hex| hex.neighbours().into_iter().filter(|&other| is_land(other)).count() == 3);
    tips.map(|&tip| {
        let mut path = vec![tip];
        // Directions run clockwise, so turning left from the water finds the coast that leads counter-clockwise.
        let mut behind = tip.neighbours().into_iter().position(|hex| !is_land(hex)).unwrap_or(0);
        let mut here = tip;
        let turning_left = |from: usize| (1..6).map(move |turns| (from + 6 - turns) % 6);
        while let Some(way) = turning_left(behind)
            .find(|&way| is_land(here.neighbours()[way]) && !path.contains(&here.neighbours()[way]))
        {
            here = here.neighbours()[way];
            behind = (way + 3) % 6;
            path.push(here);
        }
        path
    })
    .collect()
}

pub(super) fn lay_spiral(hexes: &mut [HexDraft], tokens: &[u8], stream: &mut Stream) {
    let spirals = spirals(&hexes.iter().map(|hex| hex.at).collect::<Vec<_>>());
    let mut tokens = tokens.iter().copied();
    for &at in spirals.get(stream.below(spirals.len())).into_iter().flatten() {
        if let Some(hex) = hexes.iter_mut().find(|hex| hex.at == at && hex.terrain.produces()) {
            hex.number = tokens.next();
        }
    }
}

/// B13
pub(super) fn lay_at_random(hexes: &mut [HexDraft], tokens: &[u8], stream: &mut Stream) {
    deal_until(hexes, tokens.to_vec(), stream, |number, around| {
        !is_red(number) || !around.into_iter().flatten().any(is_red)
    });
}

/// CC1, CC2, CC13: the numbers 2 to 7, as evenly as they go.
pub(super) fn lay_for_cards(hexes: &mut [HexDraft], stream: &mut Stream) {
    let tokens = (2..=7).cycle().take(hexes.iter().filter(|hex| hex.terrain.produces()).count()).collect();
    deal_until(hexes, tokens, stream, |number, around| {
        (0..6).all(|way| around[way] != Some(number) || around[(way + 1) % 6] != Some(number))
    });
}

/// Deals again until every token `fits` among its six neighbours, so each legal board is as likely.
fn deal_until(
    hexes: &mut [HexDraft],
    mut tokens: Vec<u8>,
    stream: &mut Stream,
    fits: fn(u8, [Option<u8>; 6]) -> bool,
) {
    loop {
        stream.shuffle(&mut tokens);
        let producing = hexes.iter_mut().filter(|hex| hex.terrain.produces());
        producing.zip(&tokens).for_each(|(hex, &token)| hex.number = Some(token));
        let number_at = |at: Hex| hexes.iter().find(|hex| hex.at == at)?.number;
        if hexes
            .iter()
            .all(|hex| hex.number.is_none_or(|number| fits(number, hex.at.neighbours().map(number_at))))
        {
            return;
        }
    }
}

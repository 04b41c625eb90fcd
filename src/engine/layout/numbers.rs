//! Laying number tokens on a main island.

use crate::board::{Hex, HexDraft, is_red};
use crate::random::Stream;

/// The counter-clockwise inward paths through a six-sided island, one from each tip in reading order.
#[doc(hidden)]
pub fn spirals(island: &[Hex]) -> Vec<Vec<Hex>> {
    let rings = rings(island);
    tips(&rings).map(|tip| spiral(&rings, tip).into_iter().map(|place| island[place]).collect()).collect()
}

/// A hex's neighbours, clockwise, by their places in the island.
type Ring = [Option<usize>; 6];

fn rings(island: &[Hex]) -> Vec<Ring> {
    let mut rings = vec![[None; 6]; island.len()];
    for (place, hex) in island.iter().enumerate() {
        for (way, neighbour) in hex.neighbours().iter().enumerate().take(3) {
            if let Some(other) = island.iter().position(|other| other == neighbour) {
                (rings[place][way], rings[other][way + 3]) = (Some(other), Some(place));
            }
        }
    }
    rings
}

fn tips(rings: &[Ring]) -> impl Iterator<Item = usize> {
    (0..rings.len()).filter(|&place| rings[place].iter().flatten().count() == 3)
}

fn spiral(rings: &[Ring], tip: usize) -> Vec<usize> {
    let (mut path, mut is_passed) = (Vec::with_capacity(rings.len()), vec![false; rings.len()]);
    // Directions run clockwise, so turning left from the water finds the coast that leads counter-clockwise.
    let mut next = Some((tip, rings[tip].iter().position(Option::is_none).unwrap_or(0)));
    while let Some((here, behind)) = next {
        path.push(here);
        is_passed[here] = true;
        next = (1..6).map(|turns| (behind + 6 - turns) % 6).find_map(|way| {
            rings[here][way].filter(|&there| !is_passed[there]).map(|there| (there, (way + 3) % 6))
        });
    }
    path
}

pub(super) fn lay_spiral(hexes: &mut [HexDraft], tokens: &[u8], stream: &mut Stream) {
    let rings = rings(&hexes.iter().map(|hex| hex.at).collect::<Vec<_>>());
    let Some(tip) = tips(&rings).nth(stream.below(tips(&rings).count())) else { return };
    let mut tokens = tokens.iter().copied();
    for place in spiral(&rings, tip) {
        if hexes[place].terrain.produces() {
            hexes[place].number = tokens.next();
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
    deal_until(hexes, tokens, stream, makes_no_triple);
}

/// CC2
pub(super) fn makes_no_triple(number: u8, around: [Option<u8>; 6]) -> bool {
    (0..6).all(|way| around[way] != Some(number) || around[(way + 1) % 6] != Some(number))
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

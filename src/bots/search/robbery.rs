//! Whom to rob and to block, at a glance. A rival counts for the points that it is thought to have.

use skerry_engine::Seat;
use skerry_engine::board::HexId;

use crate::judge::site::hex_dots;
use crate::world::World;

pub(super) fn harm(world: &World<'_>, robber: Seat, hex: HexId) -> f32 {
    let (view, shares) = (world.view(), world.view().shares(hex));
    let weight = |seat| if seat == robber { -12.0 } else { 1.0 + f32::from(world.points(seat)) };
    let order = view.order();
    let sharers = order.iter().filter(|&&seat| shares[seat] > 0);
    sharers.map(|&seat| f32::from(shares[seat]) * weight(seat)).sum::<f32>() * (0.5 + hex_dots(view, hex))
}

pub(super) fn loot(world: &World<'_>, victim: Option<Seat>) -> f32 {
    victim.map_or(0.0, |victim| 20.0 + 3.0 * f32::from(world.points(victim)))
}

//! Which place a finger or an arrow key means.

use std::mem::discriminant;

use skerry_engine::Arrange;
use skerry_engine::board::Board;

use super::Located;
use super::geometry::{APOTHEM, Point, RADIUS};
use super::{Guide, Spot};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tap {
    Target(Spot),
    /// Squarely on a place that is not a target.
    Miss(Spot),
}

/// How sure a tap is of its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aim {
    On(Spot),
    /// Nowhere near any target, but nearest to this one.
    Toward(Spot),
    Beside(Spot),
    Nowhere,
}

fn nearest(board: &Board, point: Point, spots: impl Iterator<Item = Spot>) -> Option<(Spot, f64)> {
    spots.map(|spot| (spot, spot.point(board).distance(point))).min_by(|a, b| a.1.total_cmp(&b.1))
}

/// `finger` is how far a finger can be off, in the board's units.
pub(super) fn aim(board: &Board, guide: &Guide, point: Point, finger: f64) -> Aim {
    let targets = || guide.targets.iter().map(|target| target.spot);
    let is_hex = |spot: Spot| matches!(spot, Spot::Hex(_));
    let is_wanted_kind = |spot: &Spot| match guide.is_asked {
        true => targets().any(|target| discriminant(&target) == discriminant(spot)),
        false => !is_hex(*spot),
    };
    let places = board
        .hexes()
        .map(Spot::Hex)
        .chain(board.sides().map(Spot::Side))
        .chain(board.corners().map(Spot::Corner));
    let within = |reach: f64| {
        move |&(spot, distance): &(Spot, f64)| distance <= if is_hex(spot) { APOTHEM } else { reach }
    };
    let target = nearest(board, point, targets());
    if let Some((spot, _)) = target.filter(within(finger.clamp(0.45 * RADIUS, 0.75 * RADIUS))) {
        Aim::On(spot)
    } else if let Some((spot, _)) =
        nearest(board, point, places.filter(is_wanted_kind)).filter(within(0.25 * RADIUS))
    {
        Aim::Beside(spot)
    } else {
        target
            .filter(|&(_, distance)| guide.is_asked || distance <= RADIUS)
            .map_or(Aim::Nowhere, |(spot, _)| Aim::Toward(spot))
    }
}

/// The target that an arrow key leads to. Left and right go round in reading order, so that they reach every one.
pub(super) fn next_toward(board: &Board, from: Spot, direction: Point, targets: &[Spot]) -> Option<Spot> {
    let here = from.point(board);
    if direction.x != 0.0 {
        let mut in_rows = targets.to_vec();
        let row_and_column = |spot: &Spot| {
            let Point { x, y } = spot.point(board);
            ((y / (1.5 * RADIUS) + 0.05).floor() as i32, x.round() as i32, y.round() as i32)
        };
        in_rows.arrange_by_key(row_and_column);
        let index = in_rows.iter().position(|&spot| spot == from)?;
        let step = if direction.x > 0.0 { 1 } else { in_rows.len() - 1 };
        return in_rows.get((index + step) % in_rows.len()).copied();
    }
    let cost = |spot: Spot| {
        let way = spot.point(board) - here;
        (way.y * direction.y > 1.0).then(|| (spot, way.y.abs() + 2.0 * way.x.abs()))
    };
    targets.iter().copied().filter_map(cost).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(spot, _)| spot)
}

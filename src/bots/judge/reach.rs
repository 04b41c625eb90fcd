//! How many roads or ships lie between a seat and each corner.

use skerry_engine::board::{CornerId, CornerSet, SideSet};
use skerry_engine::{Piece, Seat, View};

/// The most pieces that are looked ahead. Only ships go so far.
pub(super) const FARTHEST: usize = 5;
const FARTHEST_BY_ROAD: usize = 3;

#[derive(Clone, Copy, Default)]
pub(super) struct Reach {
    /// The corners that at most 0, 1, 2... more pieces reach.
    pub within: [CornerSet; FARTHEST + 1],
    /// The pieces that would join its roads into one network, if a few would.
    pub gap: Option<u8>,
    /// The ends of its roads and ships that can still be built on.
    pub loose_ends: u8,
    /// Its longest route with 1, 2 and 4 more pieces.
    pub stretches: [u8; 3],
}

impl Reach {
    pub(super) fn of(view: View<'_>, seat: Seat) -> Self {
        let mut reach = Self::default();
        let mut barred = (view.occupied() | view.posts()) - view.buildings(seat);
        view.army(seat).for_each(|knight| barred.remove(knight.at));
        reach.stretches = super::stretch::stretches(view, seat, barred);
        for (piece, farthest) in [(Piece::Road, FARTHEST_BY_ROAD), (Piece::Ship, FARTHEST)] {
            if view.rules().supply(piece) == 0 {
                continue;
            }
            let (routes, open) = (view.routes(seat, piece), view.open_sides(piece));
            let (mut ends, mut joints) = (CornerSet::default(), CornerSet::default());
            for end in routes.iter().flat_map(|side| view.board()[side].ends) {
                if ends.contains(end) { joints.insert(end) } else { ends.insert(end) }
            }
            let is_loose = |&end: &CornerId| !(view.board()[end].sides & open).is_empty();
            reach.loose_ends += (ends - joints - barred).iter().filter(is_loose).count() as u8;

            let network = (ends - barred) | view.buildings(seat);
            let first = if piece == Piece::Road { first_part(view, network, routes) } else { network };
            let pieces = farthest.min(view.in_stock(seat, piece).into());
            for part in [first, network - first].into_iter().filter(|part| !part.is_empty()) {
                let (mut seen, mut front) = (part, part);
                for distance in 0..=FARTHEST {
                    reach.within[distance] |= seen;
                    if reach.gap.is_none() && !(seen & (network - part)).is_empty() {
                        reach.gap = Some(distance as u8);
                    }
                    if distance < pieces {
                        front = beyond(view, front, &open) - seen - barred;
                        seen |= front;
                    }
                }
            }
        }
        reach
    }
}

/// The corners one of `sides` away from `front`.
pub(super) fn beyond(view: View<'_>, front: CornerSet, sides: &SideSet) -> CornerSet {
    let mut next = CornerSet::default();
    for corner in front.iter() {
        for &(side, far_end) in &view.board()[corner].links {
            if sides.contains(side) {
                next.insert(far_end);
            }
        }
    }
    next
}

/// The corners of `network` that `routes` join to its first.
fn first_part(view: View<'_>, network: CornerSet, routes: SideSet) -> CornerSet {
    let mut part: CornerSet = network.iter().take(1).collect();
    let mut front = part;
    while !front.is_empty() {
        front = (beyond(view, front, &routes) & network) - part;
        part |= front;
    }
    part
}

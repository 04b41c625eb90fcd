//! How long a seat's route could grow.

use skerry_engine::board::{Board, CornerId, CornerSet, SideSet};
use skerry_engine::{Piece, Seat, View};

/// The counts of new pieces that are tried.
const MORE: [u8; 3] = [1, 2, 4];
/// How far it looks past an end.
const FARTHEST: u8 = 3;

/// Its longest route with 1, 2 and 4 more pieces at its ends. Roads and ships are not told apart.
pub(super) fn stretches(view: View<'_>, seat: Seat, barred: CornerSet) -> [u8; 3] {
    let (mut open, mut stock) = (SideSet::default(), 0);
    for piece in [Piece::Road, Piece::Ship].into_iter().filter(|&piece| view.in_stock(seat, piece) > 0) {
        (open, stock) = (open | view.open_sides(piece), view.in_stock(seat, piece).max(stock));
    }
    let (board, routes) = (view.board(), view.routes(seat, Piece::Road) | view.routes(seat, Piece::Ship));
    let length = view.route_length(seat);
    let mut walk = Walk {
        board,
        open,
        barred,
        unwalked: routes,
        rooms: [None; CornerId::LIMIT],
        stock,
        best: [length; 3],
    };
    for side in routes.iter() {
        let [one, other] = board[side].ends;
        for (end, next) in [(one, other), (other, one)] {
            let met = board[end].links.iter().filter(|&&(side, _)| routes.contains(side)).count();
            if met == 1 || barred.contains(end) {
                let room = walk.room_at(end);
                walk.unwalked.remove(side);
                walk.go_on(next, 1, room);
                walk.unwalked.insert(side);
            }
        }
    }
    walk.best
}

struct Walk<'a> {
    board: &'a Board,
    open: SideSet,
    barred: CornerSet,
    unwalked: SideSet,
    rooms: [Option<u8>; CornerId::LIMIT],
    stock: u8,
    best: [u8; 3],
}

impl Walk<'_> {
    fn go_on(&mut self, at: CornerId, length: u8, room_behind: u8) {
        // A shorter walk could not catch up.
        if length + MORE[2] > self.best[0] {
            let room = (room_behind + self.room_at(at)).min(self.stock);
            self.best
                .iter_mut()
                .zip(MORE)
                .for_each(|(best, more)| *best = (length + more.min(room)).max(*best));
        }
        if self.barred.contains(at) {
            return;
        }
        for &(side, next) in &self.board[at].links {
            if self.unwalked.contains(side) {
                self.unwalked.remove(side);
                self.go_on(next, length + 1, room_behind);
                self.unwalked.insert(side);
            }
        }
    }

    fn room_at(&mut self, at: CornerId) -> u8 {
        let room = self.rooms[at.index()].unwrap_or_else(|| self.room_past(at, at, FARTHEST));
        *self.rooms[at.index()].insert(room)
    }

    /// How many pieces could be laid in a row from `at`, away from `from`.
    fn room_past(&self, from: CornerId, at: CornerId, most: u8) -> u8 {
        let mut room = 0;
        for &(side, next) in &self.board[at].links {
            if room < most && next != from && self.open.contains(side) && !self.barred.contains(at) {
                room = room.max(1 + if most > 1 { self.room_past(at, next, most - 1) } else { 0 });
            }
        }
        room
    }
}

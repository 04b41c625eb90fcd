//! Whether the start has room, and whether the rest can be reached from it.

use skerry_engine::board::{Board, CornerSet};

/// Whether early settlements might leave no corner for the last: each takes at most four.
pub(super) fn is_tight(board: &Board, start: CornerSet, seats: usize) -> bool {
    board.room_among(start) >= 2 * seats && start.len() <= 4 * (2 * seats - 1)
}

/// The land that no line of sides joins to the start (S2).
pub(super) fn stranded_islands(board: &Board, start: CornerSet) -> Vec<super::Place> {
    let mut reached = start;
    let mut frontier: Vec<_> = reached.iter().collect();
    while let Some(corner) = frontier.pop() {
        for &(_, next) in &board[corner].links {
            if !reached.contains(next) {
                reached.insert(next);
                frontier.push(next);
            }
        }
    }
    let stranded = board.land().iter().filter(|&hex| (board[hex].corners & reached).is_empty());
    stranded.map(|hex| super::Place::Hex(board[hex].at)).collect()
}

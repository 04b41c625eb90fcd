//! How many settlements fit on the main island.

use skerry_engine::board::Board;

use crate::balance::land_corners;

pub(super) fn most_settlements(board: &Board) -> usize {
    board.room_among(land_corners(board, false))
}

/// Whether early settlements might leave no corner for the last: each takes at most four.
pub(super) fn is_tight(board: &Board, seats: usize) -> bool {
    most_settlements(board) >= 2 * seats && land_corners(board, false).len() <= 4 * (2 * seats - 1)
}

/// The outer hexes that no line of sides joins to the main island (S2).
pub(super) fn stranded_islands(board: &Board) -> Vec<super::Place> {
    let mut reached = land_corners(board, false);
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

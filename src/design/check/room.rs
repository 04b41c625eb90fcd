//! How many settlements fit on the main island.

use skerry_engine::board::{Board, CornerId, CornerSet};

use crate::balance::land_corners;

/// Every side joins a north corner to a south one, so by König's theorem the most corners with no side between
/// them are all the corners less a largest matching.
pub(super) fn most_settlements(board: &Board) -> usize {
    let corners = land_corners(board, false);
    let is_north = |&corner: &CornerId| board[corner].at.hexes()[2].corners()[0] == board[corner].at;
    let mut partners = [None; CornerId::LIMIT];
    let norths = corners.iter().filter(is_north);
    corners.len()
        - norths.filter(|&north| pair_off(board, north, &mut corners.clone(), &mut partners)).count()
}

/// Finds a partner for `north` among `untried`, moving earlier pairs along if it must.
fn pair_off(
    board: &Board,
    north: CornerId,
    untried: &mut CornerSet,
    partners: &mut [Option<CornerId>],
) -> bool {
    for &(_, south) in &board[north].links {
        if untried.contains(south) {
            untried.remove(south);
            if partners[south.index()].is_none_or(|rival| pair_off(board, rival, untried, partners)) {
                partners[south.index()] = Some(north);
                return true;
            }
        }
    }
    false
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

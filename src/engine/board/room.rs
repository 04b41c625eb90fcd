//! How many buildings the distance rule lets a board hold.

use super::{Board, CornerId, CornerSet};

impl Board {
    /// The most buildings that can stand on `corners` at once (B34).
    pub fn room_among(&self, corners: CornerSet) -> usize {
        // Every side joins a north corner to a south one, so by König's theorem the most corners with no side between
        // them are all the corners less a largest matching.
        let mut partners = [None; CornerId::LIMIT];
        let norths = corners.iter().filter(|&corner| !self[corner].at.south);
        corners.len()
            - norths.filter(|&north| pair_off(self, north, &mut corners.clone(), &mut partners)).count()
    }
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

//! What a scenario puts on the board: fog, the land found under it, and a flag for each bonus.

use skerry_engine::board::{Board, Hex, HexId, HexSet, Terrain};
use skerry_engine::{Chart, Region, Seats, View};

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Charted {
    pub fog: Vec<HexId>,
    /// What has come out of the fog, sea too.
    pub found: Vec<(HexId, Terrain)>,
    /// The middle of each region whose bonus is still to be had, with that bonus.
    pub flags: Vec<(HexId, u8)>,
    /// For the designer: each hex's region, and whether that is a start.
    pub letters: Vec<(HexId, Region, bool)>,
}

fn steps(one: Hex, other: Hex) -> u32 {
    let (q, r) = (i32::from(one.q - other.q), i32::from(one.r - other.r));
    (q.abs() + r.abs() + (q + r).abs()).unsigned_abs() / 2
}

/// It gives way to the robber, if it can.
fn middle(board: &Board, land: HexSet, robber: Option<HexId>) -> Option<HexId> {
    let spread = |hex: HexId| land.iter().map(|other| steps(board[hex].at, board[other].at)).sum::<u32>();
    land.iter().min_by_key(|&hex| (Some(hex) == robber, spread(hex)))
}

/// A lone start is everyone's home, so it has none.
fn flags(
    board: &Board,
    chart: &Chart,
    bonus: u8,
    robber: Option<HexId>,
    is_open: &dyn Fn(Region) -> bool,
) -> Vec<(HexId, u8)> {
    let is_only_start =
        |land: HexSet| !chart.start.is_empty() && (chart.start - board.corners_of(land)).is_empty();
    let open =
        chart.lettered().filter(|&(region, land)| bonus > 0 && is_open(region) && !is_only_start(land));
    open.filter_map(|(_, land)| Some((middle(board, land, robber)?, bonus))).collect()
}

impl Charted {
    /// A chart that no game is being played on.
    pub fn bare(board: &Board, chart: &Chart, bonus: u8) -> Self {
        Self {
            fog: chart.fog.iter().collect(),
            flags: flags(board, chart, bonus, chart.robber, &|_| true),
            ..Self::default()
        }
    }

    /// It flags the bonuses that any of `seats` can still earn.
    pub fn of(view: View<'_>, seats: Seats) -> Self {
        let is_open = |region| seats.iter().any(|seat| !view.has_settled(seat, region));
        let bonus = if view.is_over() { 0 } else { view.rules().island_bonus };
        Self {
            fog: view.fog().iter().collect(),
            found: (view.chart().fog - view.fog()).iter().map(|hex| (hex, view.terrain(hex))).collect(),
            flags: flags(view.board(), view.chart(), bonus, view.robber(), &is_open),
            letters: Vec::new(),
        }
    }
}

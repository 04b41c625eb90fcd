//! The six measures, in whole numbers: "most balanced" must pick the same board on every device.

use crate::grid::{Grid, Tiles, worth};

/// One way in which a board can be lopsided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`explanation` describes each")]
pub enum Measure {
    ResourceSpread,
    ResourceClusters,
    DotsPerResource,
    NumberClusters,
    DotSpread,
    Harbours,
}

impl Measure {
    pub(super) const ALL: [Self; 6] = [
        Self::ResourceSpread,
        Self::ResourceClusters,
        Self::DotsPerResource,
        Self::NumberClusters,
        Self::DotSpread,
        Self::Harbours,
    ];

    /// Its name for players.
    pub const fn name(self) -> &'static str {
        match self {
            Self::ResourceSpread => "Resources spread out",
            Self::ResourceClusters => "Mixed terrain",
            Self::DotsPerResource => "Fair odds for each resource",
            Self::NumberClusters => "Mixed numbers",
            Self::DotSpread => "Good numbers spread out",
            Self::Harbours => "Even harbours",
        }
    }

    /// What a board that does well on it is like.
    pub const fn explanation(self) -> &'static str {
        match self {
            Self::ResourceSpread => "Each resource is found on every side of the island.",
            Self::ResourceClusters => "Few hexes lie beside another of the same resource.",
            Self::DotsPerResource => "No resource gets all the likely numbers, or all the rare ones.",
            Self::NumberClusters => "Few numbers lie beside the same number.",
            Self::DotSpread => "No half of the island produces much more than the other.",
            Self::Harbours => "No harbour has much richer land than the rest.",
        }
    }

    const fn divisor(self) -> i64 {
        [4536, 100, 111, 30, 23_400, 379][self as usize]
    }

    /// Clay Crucible's tokens have no dots to measure.
    pub(super) fn applies(self, grid: &Grid) -> bool {
        !grid.cards || !matches!(self, Self::DotsPerResource | Self::DotSpread)
    }
}

/// Raw scores are kept in thousandths.
const UNIT: i64 = 1000;

/// The main island's raw score on each measure. Lower is more even.
pub(super) fn scores(grid: &Grid, tiles: &Tiles) -> [i64; 6] {
    let dots = |hex: usize| i64::from(worth(tiles.numbers[hex], grid.cards));
    let (mut hex_tilt, mut dot_tilt) = ([[0; 3]; 5], [0; 3]);
    let (mut hexes, mut yields) = ([0; 5], [0; 5]);
    let (mut like_terrain, mut like_numbers) = (0, 0);
    for &hex in &grid.main {
        let (terrain, number, own) = (tiles.terrain[hex], tiles.numbers[hex], dots(hex));
        let halves = grid.offsets[hex].map(|offset| i64::from(offset.signum()));
        (0..3).for_each(|line| dot_tilt[line] += halves[line] * own);
        if let Some(resource) = terrain.resource().map(|resource| resource as usize) {
            (0..3).for_each(|line| hex_tilt[resource][line] += halves[line]);
            hexes[resource] += 1;
            yields[resource] += own;
        }
        // Three of the six sides, so that each is counted once.
        for &other in grid.rings[hex][..3].iter().filter(|&&other| grid.is_main[other]) {
            like_terrain += i64::from((tiles.terrain[other] == terrain) & terrain.resource().is_some());
            like_numbers += i64::from((tiles.numbers[other] == number) & (number > 0));
        }
    }
    let tilt = |sides: &[i64]| sides.iter().map(|side| UNIT * (6 * side).pow(2)).sum();
    let (all_hexes, all_dots): (i64, i64) = (hexes.iter().sum(), yields.iter().sum());
    let gaps: i64 = (0..5).map(|kind| (yields[kind] * all_hexes - all_dots * hexes[kind]).pow(2)).sum();

    let (mut count, mut sum, mut squares) = (0, 0, 0);
    for (place, trade) in grid.harbours.iter().zip(&tiles.trades) {
        let Some([hex, left, right]) = place.filter(|&[hex, ..]| grid.is_main[hex]) else { continue };
        let value = |hex: usize| {
            let matches = trade.resource().is_some() && trade.resource() == tiles.terrain[hex].resource();
            dots(hex) * i64::from(grid.is_main[hex]) * (1 + i64::from(matches))
        };
        let best = value(hex) + value(left).max(value(right));
        (count, sum, squares) = (count + 1, sum + best, squares + best * best);
    }
    [
        tilt(hex_tilt.as_flattened()),
        UNIT * 5 * like_terrain,
        UNIT * gaps / all_hexes.pow(2).max(1),
        UNIT * 5 * like_numbers,
        tilt(&dot_tilt),
        UNIT * (count * squares - sum * sum) / count.max(1),
    ]
}

/// The mean of the scores over their divisors, in millionths.
pub(super) fn index_of(grid: &Grid, scores: &[i64; 6]) -> i64 {
    let measures = Measure::ALL.into_iter().filter(|measure| measure.applies(grid));
    let (count, sum) = measures.fold((0, 0), |(count, sum), measure| {
        (count + 1, sum + UNIT * scores[measure as usize] / measure.divisor())
    });
    sum / count
}

pub(crate) fn index(grid: &Grid, tiles: &Tiles) -> i64 {
    index_of(grid, &scores(grid, tiles))
}

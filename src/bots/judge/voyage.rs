//! What a scenario and Harbourmaster add to a seat's strength.

use skerry_engine::board::{CornerId, CornerSet, Terrain};
use skerry_engine::{Piece, Seat, View};

use super::reach::{FARTHEST, Reach};

/// A point, in log odds of winning.
const POINT: f32 = 0.55;
/// The share of a region's bonus that a seat can count on, by the pieces that lie between it and a site there.
const LANDING: [f32; FARTHEST + 1] = [0.55, 0.4, 0.28, 0.19, 0.12, 0.07];
/// What is left of that for each region after the nearest.
const LATER: f32 = 0.5;
/// Being so many pieces from fog that is all land. At 0 it is being lifted.
const FOG: [f32; FARTHEST + 1] = [0.45, 0.22, 0.14, 0.08, 0.04, 0.02];
/// A bonus point in dots, for choosing among sites.
const BONUS_DOTS: f32 = 2.0;
/// Being one harbour point short of Harbourmaster, and holding it by no margin.
const HARBOUR_RACE: f32 = 0.4;

/// What the bonus adds to a site's worth, in dots.
pub(crate) fn bonus_dots(view: View<'_>, seat: Seat, corner: CornerId) -> f32 {
    if view.rules().island_bonus == 0 {
        return 0.0;
    }
    let region = view.chart().region_of(&view.board()[corner].hexes);
    let is_new = region.is_some_and(|region| !view.has_settled(seat, region));
    BONUS_DOTS * f32::from(view.rules().island_bonus * u8::from(is_new))
}

/// How near a seat is to the bonuses and to the fog, in log odds.
#[derive(Clone, Copy, Default)]
pub(crate) struct Lure {
    pub landings: f32,
    pub fog: f32,
}

impl Lure {
    pub(super) fn of(view: View<'_>, seat: Seat, reach: &Reach) -> Self {
        let share = if view.in_stock(seat, Piece::Settlement) > 0 { 1.0 } else { 0.7 };
        Self { landings: share * landings(view, seat, reach), fog: share * fog(view, reach) }
    }

    pub(crate) fn total(self) -> f32 {
        self.landings + self.fog
    }
}

fn distance(reach: &Reach, corners: CornerSet) -> Option<usize> {
    reach.within.iter().position(|&within| !(within & corners).is_empty())
}

fn landings(view: View<'_>, seat: Seat, reach: &Reach) -> f32 {
    let mut counts = [0; FARTHEST + 1];
    for (_, land) in view.chart().lettered().filter(|&(region, _)| !view.has_settled(seat, region)) {
        if let Some(distance) = distance(reach, view.board().corners_of(land) & view.sites()) {
            counts[distance] += 1;
        }
    }
    let shares = LANDING.into_iter().zip(counts).flat_map(|(share, count)| std::iter::repeat_n(share, count));
    POINT * f32::from(view.rules().island_bonus) * shares.rfold(0.0, |later, share| share + LATER * later)
}

fn fog(view: View<'_>, reach: &Reach) -> f32 {
    let Some(distance) = distance(reach, view.board().corners_of(view.fog())) else { return 0.0 };
    let land = view.fog_terrain().filter(|&terrain| terrain != Terrain::Sea).count();
    FOG[distance] * land as f32 / view.fog().len() as f32
}

/// The award that a seat may yet win, or lose.
pub(super) fn harbour_race(view: View<'_>, seat: Seat) -> f32 {
    let own = view.harbour_points(seat);
    let rivals = view.order().from(seat).skip(1).map(|rival| view.harbour_points(rival)).fold(2, u8::max);
    let gap = f32::from(own.abs_diff(rivals));
    if view.harbourmaster() == Some(seat) { -HARBOUR_RACE / (1.0 + gap) } else { HARBOUR_RACE / (1.0 + gap) }
}

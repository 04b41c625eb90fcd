//! What Cities & Knights puts on the board.

use skerry_engine::knights::{Knight, Strength, Track};
use skerry_engine::{Seat, View};

use super::Spot;

/// A piece of an expansion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Figurine {
    pub seat: Seat,
    pub at: Spot,
    pub sprite: &'static str,
    pub has_mark: bool,
    /// Whether it lies under the building at its place.
    pub is_under: bool,
}

impl Figurine {
    pub fn knight(seat: Seat, at: Spot, strength: Strength, active: bool) -> Self {
        Self { has_mark: true, ..Self::over(seat, at, Self::knight_sprite(strength, active)) }
    }

    pub fn knight_sprite(strength: Strength, active: bool) -> &'static str {
        const SPRITES: [[&str; 2]; 3] = [
            ["knight-basic", "knight-basic-active"],
            ["knight-strong", "knight-strong-active"],
            ["knight-mighty", "knight-mighty-active"],
        ];
        SPRITES[strength as usize][usize::from(active)]
    }

    pub fn wall(seat: Seat, at: Spot) -> Self {
        Self { is_under: true, ..Self::over(seat, at, "piece-wall") }
    }

    pub fn metropolis(seat: Seat, at: Spot, track: Track) -> Self {
        let sprites = ["piece-metropolis-science", "piece-metropolis-trade", "piece-metropolis-politics"];
        Self::over(seat, at, sprites[track as usize])
    }

    pub fn merchant(seat: Seat, at: Spot) -> Self {
        Self { has_mark: true, ..Self::over(seat, at, "piece-merchant") }
    }

    fn over(seat: Seat, at: Spot, sprite: &'static str) -> Self {
        Self { seat, at, sprite, has_mark: false, is_under: false }
    }
}

pub(super) fn figurines(view: View<'_>) -> Vec<Figurine> {
    let mut all = Vec::new();
    for &seat in view.order().iter() {
        for corner in view.buildings(seat).iter() {
            let at = Spot::Corner(corner);
            all.extend(view.walls().contains(corner).then(|| Figurine::wall(seat, at)));
            all.extend(view.ruins().contains(corner).then(|| Figurine::over(seat, at, "piece-ruin")));
            let track = Track::ALL.into_iter().find(|&track| view.metropolis(track) == Some((seat, corner)));
            all.extend(track.map(|track| Figurine::metropolis(seat, at, track)));
        }
        for Knight { at, strength, active, .. } in view.army(seat) {
            all.push(Figurine::knight(seat, Spot::Corner(at), strength, active));
        }
    }
    all.extend(view.merchant().map(|(seat, hex)| Figurine::merchant(seat, Spot::Hex(hex))));
    all
}

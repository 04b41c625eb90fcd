//! Points over time.

use skerry_engine::BySeat;

use crate::Timeline;

/// The scores at one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// The position.
    pub position: usize,
    /// Each seat's points.
    pub points: BySeat<u8>,
}

/// The scores as each turn begins, and at the last position. Hidden points count only once the game is over.
pub fn points(timeline: &Timeline) -> Vec<Standing> {
    let (scenario, last) = (timeline.scenario(), timeline.last());
    let mut standings = Vec::new();
    for &position in timeline.turn_starts().iter().filter(|&&start| start < last).chain([&last]) {
        let (state, mut points) = (timeline.state(position), BySeat::default());
        for &seat in scenario.seats.iter() {
            points[seat] = state.view(scenario, timeline.is_over().then_some(seat)).score(seat).total;
        }
        standings.push(Standing { position, points });
    }
    standings
}

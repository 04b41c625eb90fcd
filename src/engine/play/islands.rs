//! Homes, and the bonus for settling elsewhere (V7 to V10).

use super::{Role, State};
use crate::board::CornerId;
use crate::event::{Event, Events};
use crate::rules::{Region, Scenario};
use crate::seat::Seat;

impl State {
    /// Whether a settlement of a seat's in this region would earn the bonus now.
    pub(super) fn is_new_shore(&self, seat: Seat, region: Region) -> bool {
        self.turn.role != Role::Opening && !self.players[seat].regions.contains(region)
    }

    /// Notes the region of a building that has just been put down.
    pub(super) fn claim_region(&mut self, sc: &Scenario, seat: Seat, at: CornerId, events: &mut impl Events) {
        let Some(region) = sc.chart.region_of(&sc.board[at].hexes) else { return };
        let points = sc.rules.island_bonus;
        if self.turn.role == Role::Opening {
            self.players[seat].home.insert(region);
        } else if self.is_new_shore(seat, region) && points > 0 {
            self.players[seat].island_points += points;
            events.emit(Event::Landed { seat, region, points });
        }
        self.players[seat].regions.insert(region);
    }
}

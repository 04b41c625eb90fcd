//! The part of setting up a position that a scenario adds: its fog and its regions.

use super::start::Loader;
use super::{PlayerPosition, Position, StartFault};
use crate::board::HexDraft;
use crate::rules::{bag_of, chits_of};
use crate::seat::Seat;

impl Loader<'_> {
    pub(super) fn fog(&mut self, start: &Position) {
        let Some(fog) = &start.fog else { return };
        for found in &fog.found {
            if self.find(found, fog.numbers.is_none()).is_none() {
                self.fault(StartFault::BadFind(found.at));
            }
        }
        let stacks = &mut self.state.stacks;
        let numbers = fog.numbers.as_deref().map_or(Some(stacks.numbers), bag_of).filter(|&numbers| {
            chits_of(numbers).count() == stacks.tiles().filter(|tile| tile.produces()).count()
                && chits_of(numbers).all(|number| self.sc.rules.can_come_up(number))
        });
        match numbers {
            Some(numbers) => stacks.numbers = numbers,
            None => self.fault(StartFault::BadFogNumbers),
        }
    }

    fn find(&mut self, found: &HexDraft, takes_its_number: bool) -> Option<()> {
        let (sc, state) = (self.sc, &mut self.state);
        let hex = sc.board.hex(found.at).filter(|&hex| state.fog.contains(hex))?;
        let number_fits = found.number.is_none_or(|it| found.terrain.produces() && sc.rules.can_come_up(it));
        (state.stacks.terrain[found.terrain as usize] > 0 && number_fits && !found.outer).then_some(())?;
        state.lift_fog(sc, hex, found.terrain);
        state.numbers.set(hex.index(), found.number.unwrap_or(0));
        if let Some(number) = found.number.filter(|_| takes_its_number) {
            let left = &mut state.stacks.numbers[usize::from(number)];
            *left = left.checked_sub(1)?;
        }
        Some(())
    }

    /// V30
    pub(super) fn clear_of_fog(&mut self) {
        let (board, state) = (&self.sc.board, &self.state);
        let reached = state.occupied | state.held_corners() | board.ends_of(state.laid);
        for corner in (reached & board.corners_of(state.fog)).iter() {
            self.fault(StartFault::InFog(board[corner].at));
        }
    }

    /// Once a seat's buildings stand, gives it a home, and the bonus for each other region.
    pub(super) fn regions(&mut self, seat: Seat, given: &PlayerPosition) {
        let (sc, player) = (self.sc, &mut self.state.players[seat]);
        for (region, land) in sc.chart.lettered() {
            let corners = sc.board.corners_of(land);
            let is_start = !(corners & sc.chart.start).is_empty();
            if (corners & player.buildings).is_empty() {
                continue;
            }
            player.regions.insert(region);
            if given.home.as_ref().map_or(is_start, |home| home.contains(&region)) {
                player.home.insert(region);
            } else {
                player.island_points += sc.rules.island_bonus;
            }
        }
        let home = player.home;
        let is_at_a_start = !sc.chart.regions.is_empty() && !(player.buildings & sc.chart.start).is_empty();
        if !(usize::from(is_at_a_start)..=2).contains(&home.iter().count()) {
            self.fault(StartFault::HomeCount(seat));
        }
        if let Some(&region) = given.home.iter().flatten().find(|&&region| !home.contains(region)) {
            self.fault(StartFault::BadHome(seat, region));
        }
    }
}

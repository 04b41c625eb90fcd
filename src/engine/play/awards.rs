//! Longest Road, Largest Army, Harbourmaster and the score (B48 to B54, V39 to V41).

use super::State;
use crate::board::Board;
use crate::cards::DevCard;
use crate::event::{Award, Event, Events};
use crate::piece::Piece;
use crate::rules::{Development, Scenario};
use crate::seat::Seat;

const SHORTEST_LONGEST_ROAD: u8 = 5;
const SMALLEST_LARGEST_ARMY: u8 = 3;
const FEWEST_HARBOUR_POINTS: u8 = 3;

impl State {
    pub(super) fn points(&self, seat: Seat) -> u8 {
        let player = &self.players[seat];
        let holds = |award: Option<Seat>| u8::from(award == Some(seat));
        let awards = holds(self.longest_road) + holds(self.largest_army) + holds(self.harbourmaster);
        let points = player.on_board[Piece::Settlement]
            + 2 * player.on_board[Piece::City]
            + Award::POINTS * awards
            + player.cards[DevCard::Point]
            + player.bonus;
        points.saturating_add(player.island_points)
    }

    /// The score without the cards that rivals have not seen (N19).
    pub(super) fn public_points(&self, sc: &Scenario, seat: Seat) -> u8 {
        let hidden = if sc.rules.development == Development::OpenRow {
            0
        } else {
            self.players[seat].cards[DevCard::Point]
        };
        self.points(seat) - hidden
    }

    /// Who should have an award that `holder` has now, and that takes at least `least` (B49 to B52).
    #[inline]
    fn deserving(&self, holder: Option<Seat>, least: u8, measure: impl Fn(Seat) -> u8) -> Option<Seat> {
        let greatest = self.order.iter().map(|&seat| measure(seat)).max().unwrap_or(0);
        let mut leaders = self.order.iter().copied().filter(|&seat| measure(seat) == greatest);
        match (leaders.next(), leaders.next()) {
            _ if greatest < least => None,
            _ if holder.is_some_and(|holder| measure(holder) == greatest) => holder,
            (alone, None) => alone,
            _ => None,
        }
    }

    pub(super) fn harbour_points(&self, board: &Board, seat: Seat) -> u8 {
        let ports = self.players[seat].buildings.iter().filter(|&corner| !board[corner].harbours.is_empty());
        ports.map(|corner| 1 + u8::from(self.cities.contains(corner))).sum()
    }

    #[inline(never)]
    pub(super) fn judge_harbourmaster(&mut self, board: &Board, events: &mut impl Events) {
        let from = self.harbourmaster;
        let to = self.deserving(from, FEWEST_HARBOUR_POINTS, |seat| self.harbour_points(board, seat));
        if to != from {
            self.harbourmaster = to;
            events.emit(Event::HarbourmasterMoved { from, to });
        }
    }

    pub(super) fn judge_longest_road(&mut self, events: &mut impl Events) {
        let from = self.longest_road;
        let to = self.deserving(from, SHORTEST_LONGEST_ROAD, |seat| self.players[seat].route_length);
        if to != from {
            self.longest_road = to;
            events.emit(Event::AwardMoved { award: Award::LongestRoad, from, to });
        }
    }

    pub(super) fn judge_largest_army(&mut self, seat: Seat, events: &mut impl Events) {
        let (knights, from) = (self.players[seat].knights, self.largest_army);
        if knights >= SMALLEST_LARGEST_ARMY
            && from.is_none_or(|holder| knights > self.players[holder].knights)
        {
            self.largest_army = Some(seat);
            events.emit(Event::AwardMoved { award: Award::LargestArmy, from, to: Some(seat) });
        }
    }
}

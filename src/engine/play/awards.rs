//! Longest Road, Largest Army and the score (B48 to B54).

use super::State;
use crate::cards::DevCard;
use crate::event::{Award, Event, Events};
use crate::piece::Piece;
use crate::rules::{Development, Scenario};
use crate::seat::Seat;

const SHORTEST_LONGEST_ROAD: u8 = 5;
const SMALLEST_LARGEST_ARMY: u8 = 3;

impl State {
    pub(super) fn points(&self, seat: Seat) -> u8 {
        let player = &self.players[seat];
        let awards = u8::from(self.longest_road == Some(seat)) + u8::from(self.largest_army == Some(seat));
        player.on_board[Piece::Settlement]
            + 2 * (player.on_board[Piece::City] + awards)
            + player.cards[DevCard::Point]
            + player.bonus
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

    pub(super) fn judge_longest_road(&mut self, events: &mut impl Events) {
        let length = |seat: Seat| self.players[seat].route_length;
        let greatest = self.order.iter().map(|&seat| length(seat)).max().unwrap_or(0);
        let mut longest = self.order.iter().copied().filter(|&seat| length(seat) == greatest);
        let from = self.longest_road;
        let to = match (longest.next(), longest.next()) {
            _ if greatest < SHORTEST_LONGEST_ROAD => None,
            _ if from.is_some_and(|holder| length(holder) == greatest) => from,
            (alone, None) => alone,
            _ => None,
        };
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

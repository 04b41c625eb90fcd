//! The most that one seat can score, and targets beyond it.

use super::Rules;
use crate::board::Board;
use crate::cards::DevCard;
use crate::piece::Piece;

/// A target that is more than one seat could ever hold. It displays as a plain phrase.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("nobody can score more than {most} points in this game{}", if *.defender_aside { ", Defender points aside" } else { "" })]
#[non_exhaustive]
pub struct OutOfReach {
    /// The most points that one seat could hold.
    pub most: u8,
    /// Whether the game also has Defender points, which have no end and are left out.
    pub defender_aside: bool,
}

impl Rules {
    /// The score of a seat with every building, every award, every island's bonus and every victory point card.
    /// Defender points, which have no end, are left out.
    pub fn most_points(&self) -> u8 {
        self.most_points_with_room(u8::MAX)
    }

    /// Whether the target is beyond a seat that has all the land of `board` to itself.
    pub fn out_of_reach(&self, board: &Board) -> Option<OutOfReach> {
        // A hex has room for three buildings.
        let room = board.room_among(board.ground.land_corners) + 3 * usize::from(self.hidden_land);
        let most = self.most_points_with_room(room.try_into().unwrap_or(u8::MAX));
        (self.target > most).then_some(OutOfReach { most, defender_aside: self.has_knights() })
    }

    fn most_points_with_room(&self, buildings: u8) -> u8 {
        let cities = self.cities.min(buildings);
        let settlements = self.supply(Piece::Settlement).min(buildings - cities);
        let awards = 1 + u8::from(self.has_development_cards()) + u8::from(self.harbourmaster);
        // CK6: the metropolises, two cards and the merchant.
        let bonus = if self.has_knights() { 2 * cities.min(3) + 3 } else { 0 };
        // V8: one region is home, and the set-up's two buildings earn nothing.
        let landings = self.regions.saturating_sub(1).min((cities + settlements).saturating_sub(2));
        (settlements + 2 * (cities + awards) + self.full_deck()[DevCard::Point] + bonus)
            .saturating_add(landings.saturating_mul(self.island_bonus))
    }
}

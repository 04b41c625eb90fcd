//! Who has a share in a hex (B19). Every roll and robbery asks, so each hex keeps a list.

use super::State;
use crate::board::{Board, CornerId};
use crate::piece::Piece;
use crate::seat::{BySeat, Seat, Seats};

/// The buildings at one hex: three at most, by the distance rule. Each takes five bits, for its seat and its shares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) struct Sharers(u16);

/// For each five bits, that building's shares in the byte of its seat, and its seat as a set.
const BUILDINGS: ([u64; 32], [u8; 32]) = {
    let (mut shares, mut seats, mut code) = ([0; 32], [0; 32], 0);
    while code < 32 {
        shares[code] = (code as u64 & 3) << (8 * (code >> 2));
        seats[code] = ((code & 3 != 0) as u8) << (code >> 2);
        code += 1;
    }
    (shares, seats)
};

impl Sharers {
    fn code(self, place: u16) -> usize {
        usize::from(self.0 >> (5 * place) & 31)
    }

    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Each seat's shares: 1 for a settlement and 2 for a city.
    pub(super) fn shares(self) -> BySeat<u8> {
        let at = |place| BUILDINGS.0[self.code(place)];
        let [shares @ .., _, _] = (at(0) + at(1) + at(2)).to_le_bytes();
        BySeat::from_array(shares)
    }

    pub(super) fn seats(self) -> Seats {
        let at = |place| BUILDINGS.1[self.code(place)];
        Seats::from_u8_truncated(at(0) | at(1) | at(2))
    }
}

impl State {
    /// Enters a building at its hexes. Two corners of a hex that are side by side share a place, as only one of them
    /// can be built on.
    pub(super) fn note_building(&mut self, board: &Board, seat: Seat, piece: Piece, corner: CornerId) {
        let code = (seat as u16) << 2 | if piece == Piece::City { 2 } else { 1 };
        for &hex in &board[corner].hexes {
            let place = board[hex].ring.iter().position(|&other| other == corner).unwrap_or(0) / 2;
            let Sharers(bits) = &mut self.sharers[hex.index()];
            *bits = *bits & !(31 << (5 * place)) | code << (5 * place);
        }
    }
}

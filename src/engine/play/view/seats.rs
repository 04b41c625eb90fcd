//! What a viewer knows of each seat.

use super::View;
use crate::board::CornerId;
use crate::cards::{ByCard, DevCard, Hand, NumberCards, Resource};
use crate::piece::{Piece, Placed};
use crate::play::Phase;
use crate::play::knights::Step;
use crate::play::steady::Counters;
use crate::rules::Development;
use crate::seat::Seat;

/// A seat's points, by where they come from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// Settlements on the board.
    pub settlements: u8,
    /// Cities on the board.
    pub cities: u8,
    /// Whether it holds Longest Road.
    pub longest_road: bool,
    /// Whether it holds Largest Army.
    pub largest_army: bool,
    /// The victory point cards that the viewer knows of.
    pub cards: u8,
    /// What Cities & Knights adds: metropolises, Defender points, face-up cards and the merchant.
    pub bonus: u8,
    /// The sum of all that.
    pub total: u8,
    /// Whether it holds Harbourmaster, which is in the sum too.
    pub harbourmaster: bool,
    /// The bonuses for its first settlements in other regions, which are in the sum too.
    pub islands: u8,
}

/// The seats.
impl View<'_> {
    pub(in crate::play) fn knows(self, seat: Seat) -> bool {
        self.viewer == Some(seat) || matches!(self.state.phase, Phase::Over { .. })
    }

    /// A seat's hand, if the viewer knows it.
    pub fn hand(self, seat: Seat) -> Option<Hand> {
        (self.knows(seat) || self.is_shown(Step::Dues { victim: seat }))
            .then_some(self.state.players[seat].hand)
    }

    /// How many resource cards a seat holds.
    pub fn hand_size(self, seat: Seat) -> u32 {
        self.state.players[seat].hand.total()
    }

    /// A seat's unplayed development cards, if the viewer knows them.
    pub fn cards(self, seat: Seat) -> Option<ByCard<u8>> {
        (self.knows(seat) || self.rules().development == Development::OpenRow)
            .then_some(self.state.players[seat].cards)
    }

    /// How many unplayed development cards a seat holds.
    pub fn card_count(self, seat: Seat) -> u8 {
        self.state.players[seat].cards.values().sum()
    }

    /// How many knights a seat has played.
    pub fn knights_played(self, seat: Seat) -> u8 {
        self.state.players[seat].knights
    }

    /// A seat's longest walk along its roads and ships.
    pub fn route_length(self, seat: Seat) -> u8 {
        self.state.players[seat].route_length
    }

    /// How many more of a piece a seat can build. A ruin counts as a city in stock, since it needs no piece (CK34).
    pub fn in_stock(self, seat: Seat, piece: Piece) -> u8 {
        self.state.in_stock(self.sc, seat, piece)
    }

    /// A seat's pieces on the board.
    pub fn pieces(self, seat: Seat) -> impl Iterator<Item = Placed> + use<> {
        let (state, buildings) = (self.state, self.state.players[seat].buildings);
        (state.routes_of(seat, Piece::Road).iter().map(Placed::Road))
            .chain(state.routes_of(seat, Piece::Ship).iter().map(Placed::Ship))
            .chain((buildings - state.cities).iter().map(Placed::Settlement))
            .chain((buildings & state.cities).iter().map(Placed::City))
    }

    /// A seat's points, as far as the viewer knows them.
    pub fn score(self, seat: Seat) -> Score {
        let player = &self.state.players[seat];
        let cards = self.cards(seat).map_or(0, |cards| cards[DevCard::Point]);
        Score {
            settlements: player.on_board[Piece::Settlement],
            cities: player.on_board[Piece::City],
            longest_road: self.state.longest_road == Some(seat),
            largest_army: self.state.largest_army == Some(seat),
            cards,
            bonus: player.bonus,
            harbourmaster: self.state.harbourmaster == Some(seat),
            islands: player.island_points,
            total: self.state.points(seat) - player.cards[DevCard::Point] + cards,
        }
    }

    /// The fewest cards of a kind that buy a seat one card from the bank.
    pub fn best_rate(self, seat: Seat, give: Resource) -> u8 {
        (2..4).find(|&rate| self.state.has_rate(seat, rate, give)).unwrap_or(4)
    }

    /// Whether a seat would have to discard on a 7 (B29).
    pub fn is_over_limit(self, seat: Seat) -> bool {
        self.hand_size(seat) > self.hand_limit(seat)
    }

    /// How many cards gold fields owe a seat now, as far as the bank can pay (S24).
    pub fn gold_owed(self, seat: Seat) -> u8 {
        let Phase::Gold { owed, .. } = self.state.phase else { return 0 };
        owed[seat].min(self.bank().resources().total().try_into().unwrap_or(u8::MAX))
    }

    /// Whether a harbour, or anything else, gives a seat a better rate than everyone has.
    pub fn has_better_rate(self, seat: Seat, give: Resource) -> bool {
        self.best_rate(seat, give) < 4
    }

    /// How many cards a seat must discard now.
    pub fn discard_owed(self, seat: Seat) -> u8 {
        let owes = matches!(self.state.phase, Phase::Discard { owing } | Phase::Knights(Step::Sabotage { owing }) if owing.contains(seat));
        if owes { self.state.half_hand(seat) } else { 0 }
    }

    /// A seat's dots, by resource (N2).
    pub fn rates(self, seat: Seat) -> Counters {
        self.state.rates(self.board(), seat)
    }

    /// The dots of one settlement at a corner, by resource.
    pub fn rates_at(self, corner: CornerId) -> Counters {
        self.state.rates_at(self.board(), corner)
    }

    /// A seat's progress toward its next cards under steady production (N3).
    pub fn steady_progress(self, seat: Seat) -> Counters {
        self.state.players[seat].progress
    }

    /// The number cards that a seat still holds (CC3).
    pub fn number_cards(self, seat: Seat) -> NumberCards {
        !self.state.players[seat].number_cards_down
    }

    /// A seat's position in the auction, once it is picked and the viewer knows it.
    pub fn auction_position(self, seat: Seat) -> Option<u8> {
        let is_secret = matches!(self.state.phase, Phase::Picking { .. }) && !self.knows(seat);
        Some(self.state.players[seat].position).filter(|&position| position > 0 && !is_secret)
    }
}

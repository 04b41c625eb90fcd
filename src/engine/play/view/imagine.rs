//! What a player needs to think ahead: the board as sets, the odds, and a state to try moves on.

use super::View;
use crate::board::{CornerSet, SideSet};
use crate::cards::{ByCard, DevCard, Hand};
use crate::piece::Piece;
use crate::play::State;
use crate::play::chance::dice_card;
use crate::play::knights::ByProgress;
use crate::rules::Scenario;
use crate::seat::{BySeat, Seat};

/// Thinking ahead.
impl<'a> View<'a> {
    /// The board, rules and seats, to play moves on an imagined state.
    pub fn scenario(self) -> &'a Scenario {
        self.sc
    }

    /// The corners with a seat's settlements and cities.
    pub fn buildings(self, seat: Seat) -> CornerSet {
        self.state.players[seat].buildings
    }

    /// The corners with anyone's building.
    pub fn occupied(self) -> CornerSet {
        self.state.occupied
    }

    /// The corners with anyone's city.
    pub fn cities(self) -> CornerSet {
        self.state.cities
    }

    /// The corners that the distance rule leaves for a settlement, within reach or not.
    pub fn sites(self) -> CornerSet {
        self.state.ground.land_corners - self.state.crowded
    }

    /// The sides with a seat's roads, or with its ships.
    pub fn routes(self, seat: Seat, piece: Piece) -> SideSet {
        self.state.routes_of(seat, piece)
    }

    /// The empty sides that can take a road, or a ship, within reach or not.
    pub fn open_sides(self, piece: Piece) -> SideSet {
        self.state.open_sides(self.board(), piece)
    }

    /// The pairs of faces that the next roll can show, each as likely.
    pub fn dice_left(self) -> impl Iterator<Item = [u8; 2]> + use<> {
        let drawn = self.state.dice_drawn;
        (0..36).map(|card| [card / 6 + 1, card % 6 + 1]).filter(move |&dice| drawn & dice_card(dice) == 0)
    }

    /// The development cards that the viewer has not seen: those face down, and those in rivals' hands.
    pub fn unseen_cards(self) -> ByCard<u8> {
        let mut unseen = self.state.deck;
        for &seat in self.order().iter().filter(|&&seat| self.cards(seat).is_none()) {
            self.state.players[seat].cards.iter().for_each(|(card, count)| unseen[card] += count);
        }
        unseen
    }

    /// A state that holds no secret, to try moves on until the turn ends. It follows from this view and `guesses`.
    ///
    /// Each hidden hand is the one guessed. Hidden development cards stand as knights that cannot be played yet,
    /// and unless the deck is empty it holds every unseen card. A secret pick in the auction is position 1.
    pub fn imagine(self, guesses: &BySeat<Hand>) -> State {
        let mut state = *self.state;
        if state.deck != ByCard::default() {
            state.deck = self.unseen_cards();
        }
        // A hidden point restarts the deadlock count, and raises a best score.
        state.quiet_turns = 0;
        for &seat in self.order().iter() {
            let player = &mut state.players[seat];
            player.best_score = 0;
            player.hand = self.hand(seat).unwrap_or(guesses[seat]);
            player.position = self.auction_position(seat).unwrap_or(player.position.min(1));
            if self.cards(seat).is_none() {
                player.cards = ByCard::default();
                player.cards[DevCard::Knight] = self.card_count(seat);
                if seat == self.active() {
                    state.turn.new_cards = player.cards;
                }
            }
        }
        if self.rules().has_knights() {
            self.imagine_realm(&mut state);
        }
        state
    }

    /// As [`View::imagine`], with the hidden cards guessed too and ready to play. The decks hold the other unseen
    /// ones. Every hand is as given, the viewer's too.
    #[doc(hidden)]
    pub fn imagine_all(
        self,
        hands: &BySeat<Hand>,
        cards: &BySeat<ByCard<u8>>,
        progress: &BySeat<ByProgress<u8>>,
    ) -> State {
        let mut state = self.imagine(hands);
        self.order().iter().for_each(|&seat| state.players[seat].hand = hands[seat]);
        for &seat in self.order().iter().filter(|&&seat| self.cards(seat).is_none()) {
            state.players[seat].cards = cards[seat];
            state.deck.iter_mut().for_each(|(card, left)| *left = left.saturating_sub(cards[seat][card]));
            if seat == self.active() {
                state.turn.new_cards = ByCard::default();
            }
        }
        if self.rules().has_knights() {
            self.imagine_progress(&mut state, progress);
        }
        state
    }
}

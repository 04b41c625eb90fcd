//! What a move leaves to chance, and the dealer who decides it.

use super::State;
use super::knights::Lot;
use crate::cards::{ByCard, DevCard, Hand};
use crate::moves::{Action, Move, Outcome};
use crate::random::{Seed, Stream};
use crate::refusal::{Allowed, Refusal, require};
use crate::rules::{Bag, Scenario, Stacks, chits_of};
use crate::seat::Order;

/// What an outcome is drawn from.
#[derive(Clone, Copy)]
pub(super) enum Chance {
    /// Any pair of faces but those already drawn from the dice deck.
    Dice {
        drawn: u64,
    },
    Theft(Hand),
    Deck(ByCard<u8>),
    /// The front of the open row, which is no surprise but is written down like any card bought.
    Row(DevCard),
    Bag(Bag),
    Order(Order),
    Knights(Lot),
    Fog(Stacks),
}

/// The bit of one ordered pair of faces.
pub(super) fn dice_card([first, second]: [u8; 2]) -> u64 {
    1 << (6 * (first - 1) + (second - 1))
}

fn dice_of(card: u8) -> Outcome {
    Outcome::Dice([card / 6 + 1, card % 6 + 1])
}

impl State {
    #[inline(always)]
    pub(super) fn chance(&self, sc: &Scenario, mv: &Move) -> Option<Chance> {
        match (mv.action, self.row[0]) {
            (Action::Roll, _) => Some(Chance::Dice { drawn: self.dice_drawn }),
            (Action::Buy, Some(front)) => Some(Chance::Row(front)),
            (Action::Buy | Action::Reveal, _) => Some(Chance::Deck(self.deck)),
            (Action::Chit { from: None, .. }, _) => Some(Chance::Bag(self.bag)),
            (Action::Explore(hex), _) => Some(Chance::Fog(self.stacks_for(sc, hex))),
            (Action::Draw, _) => Some(Chance::Order(self.order)),
            (Action::Knights(deed), _) => self.lot(deed).map(Chance::Knights),
            (action, _) => action.victim().map(|victim| Chance::Theft(self.players[victim].hand)),
        }
    }

    /// What `dealer` makes of a legal move, which is not played.
    #[inline(always)]
    pub(crate) fn deal(&self, sc: &Scenario, mv: &Move, dealer: &mut Dealer) -> Option<Outcome> {
        match self.chance(sc, mv)? {
            Chance::Dice { drawn: 0 } => Some(dice_of(dealer.dice.below(36) as u8)),
            chance => dealer.deal(chance),
        }
    }
}

impl Chance {
    pub(super) fn admits(self, outcome: Outcome) -> Allowed {
        match (self, outcome) {
            (Self::Dice { drawn }, Outcome::Dice(dice)) => {
                require(dice.iter().all(|face| (1..=6).contains(face)), Refusal::ImpossibleDice)?;
                require(drawn & dice_card(dice) == 0, Refusal::DiceCardDrawn)
            }
            (Self::Theft(hand), Outcome::Stolen(card)) => {
                require(hand[card] > 0, Refusal::ImpossibleTheft(card))
            }
            (Self::Deck(deck), Outcome::Card(card)) => require(deck[card] > 0, Refusal::ImpossibleCard),
            (Self::Row(front), Outcome::Card(card)) => require(card == front, Refusal::ImpossibleCard),
            (Self::Bag(bag), Outcome::Chit(chit)) => {
                require(chits_of(bag).any(|left| left == chit), Refusal::ImpossibleChit)
            }
            (Self::Order(seats), Outcome::Order(order)) => {
                require(order.set() == seats.set(), Refusal::ImpossibleOrder)
            }
            (Self::Fog(stacks), Outcome::Found(terrain, number)) => stacks.admit(terrain, number),
            (Self::Knights(lot), Outcome::Knights(fate)) => lot.admits(fate),
            _ => Err(Refusal::OutcomeMissing),
        }
    }
}

/// Decides chance from a seed. Each kind has its own stream, so no choice of a player shifts the dice.
#[derive(Clone, Debug)]
pub struct Dealer {
    dice: Stream,
    deck: Stream,
    theft: Stream,
    chits: Stream,
    order: Stream,
    event: Stream,
    fog: Stream,
}

impl Dealer {
    /// A dealer that has dealt nothing yet.
    pub fn new(seed: Seed) -> Self {
        let [dice, deck, theft, chits, order, event, fog] =
            [0, 1, 2, 3, 4, 5, 6].map(|stream| seed.stream(stream));
        Self { dice, deck, theft, chits, order, event, fog }
    }

    fn deal(&mut self, chance: Chance) -> Option<Outcome> {
        match chance {
            Chance::Dice { drawn } => {
                let nth = self.dice.below(36 - drawn.count_ones() as usize);
                (0..36).filter(|card| drawn >> card & 1 == 0).nth(nth).map(dice_of)
            }
            Chance::Theft(hand) => {
                hand.cards().nth(self.theft.below(hand.total() as usize)).map(Outcome::Stolen)
            }
            Chance::Deck(deck) => {
                let mut cards =
                    deck.into_iter().flat_map(|(card, count)| std::iter::repeat_n(card, count.into()));
                cards.nth(self.deck.below(deck.values().sum::<u8>().into())).map(Outcome::Card)
            }
            Chance::Knights(lot) => lot.deal(&mut self.event, &mut self.deck).map(Outcome::Knights),
            Chance::Fog(stacks) => stacks.deal(&mut self.fog),
            Chance::Row(front) => Some(Outcome::Card(front)),
            Chance::Bag(bag) => chits_of(bag).nth(self.chits.below(chits_of(bag).count())).map(Outcome::Chit),
            Chance::Order(seats) => Some(Outcome::Order(seats.rearranged(|seats| self.order.shuffle(seats)))),
        }
    }
}

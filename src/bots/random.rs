//! The simplest player, for testing the rules and timing them.

use skerry_engine::{Action, Hand, Move, Seed, Stream, View};

/// Picks evenly among the legal moves, discards at random and never trades with players.
#[derive(Clone, Debug)]
pub struct RandomBot {
    stream: Stream,
    moves: Vec<Move>,
}

impl RandomBot {
    /// A bot whose choices follow from `seed`.
    pub fn new(seed: Seed) -> Self {
        Self { stream: seed.stream(0), moves: Vec::new() }
    }

    fn discard(&mut self, mut hand: Hand, count: u8) -> Hand {
        let draw = || {
            let card = hand.cards().nth(self.stream.below(hand.total() as usize))?;
            hand[card] -= 1;
            Some(card)
        };
        std::iter::from_fn(draw).take(count.into()).collect()
    }

    /// Its move for the seat whose view this is. `None` if that seat has nothing to do.
    pub fn choose(&mut self, view: View<'_>) -> Option<Move> {
        let seat = view.viewer()?;
        let owed = view.discard_owed(seat);
        if owed > 0 {
            return Some(seat.does(Action::Discard(self.discard(view.hand(seat)?, owed))));
        }
        view.legal(&mut self.moves);
        self.stream.pick(&self.moves)
    }
}

//! The simplest player, for testing the rules and timing them.

use skerry_engine::{Action, Move, Seed, Stream, View};

/// Picks evenly among the legal moves, discards at random and never trades with players.
#[derive(Clone, Debug)]
pub struct RandomBot {
    stream: Stream,
    moves: Vec<Move>,
}

impl RandomBot {
    /// A bot whose choices follow from `seed`.
    pub fn new(seed: Seed) -> Self {
        Self { stream: seed.stream(0), moves: Vec::with_capacity(64) }
    }

    #[inline(never)]
    fn discard(&mut self, view: View<'_>) -> Option<Move> {
        let seat = view.viewer().filter(|&seat| view.discard_owed(seat) > 0)?;
        let mut hand = view.hand(seat)?;
        let draw = || {
            let card = hand.cards().nth(self.stream.below(hand.total() as usize))?;
            hand[card] -= 1;
            Some(card)
        };
        Some(
            seat.does(Action::Discard(
                std::iter::from_fn(draw).take(view.discard_owed(seat).into()).collect(),
            )),
        )
    }

    /// Its move for the seat whose view this is. `None` if that seat has nothing to do.
    #[inline(always)]
    pub fn choose(&mut self, view: View<'_>) -> Option<Move> {
        view.legal(&mut self.moves);
        if self.moves.is_empty() { self.discard(view) } else { self.stream.pick(&self.moves) }
    }
}

//! Players for Skerry. A bot is given only its own seat's [`View`], so it cannot cheat.

mod random;

pub use random::RandomBot;
use skerry_engine::{Move, View};

/// Something that plays a seat.
pub trait Bot {
    /// Its move for the seat whose view this is. `None` if that seat has nothing to do.
    fn choose(&mut self, view: View<'_>) -> Option<Move>;
}

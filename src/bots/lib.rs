//! Players for Skerry. A bot is given only its own seat's [`View`] and a [`Memory`] of the events as that seat saw
//! them, so it cannot cheat. It reads no clock and keeps no state: the same question gets the same answer.
//!
//! ```
//! use skerry_bots::{Level, Memory, Player};
//! use skerry_engine::{Game, Layout, NewGame, Preset, Seed};
//!
//! let record = NewGame::new(Preset::Simple, Layout::Variable, 3).record("puffin")?;
//! let mut game = Game::new(record, Seed::from_text("a secret"))?;
//! let bot = Player::new(Level::Medium, Seed::from_text("a whim"));
//!
//! while let Some(seat) = game.view(None).waiting().iter().next() {
//!     let memory: Memory = game.events(Some(seat)).collect();
//!     let mv = bot.decide(game.view(Some(seat)), &memory).ok_or("no move")?;
//!     game.play(mv)?;
//! }
//! assert!(game.position().winner.is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod auction;
mod guess;
mod hint;
mod judge;
mod level;
mod memory;
mod mixer;
mod player;
mod purchase;
mod random;
mod review;
mod search;
mod trade;
pub mod training;

pub use hint::{Hint, Reason, hint};
pub use level::Level;
pub use memory::Memory;
pub use player::Player;
pub use purchase::Purchase;
pub use random::RandomBot;
pub use review::{chances, move_values};
use skerry_engine::{Move, View};
pub use trade::{Answer, Terms};

/// Something that plays a seat from its view alone.
pub trait Bot {
    /// Its move for the seat whose view this is. `None` if that seat has nothing to do.
    fn choose(&mut self, view: View<'_>) -> Option<Move>;
}

//! Players for Skerry. A bot is given only its own seat's [`View`](skerry_engine::View) and a [`Memory`] of the events
//! as that seat saw them, so it cannot cheat. A [`Player`] reads no clock and keeps no state: the same question gets
//! the same answer.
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
//!
//! Which move a [`Player`] picks may change in any release, as the bots get stronger.

#![warn(missing_docs, unreachable_pub)]

mod auction;
mod chances;
mod greatest;
mod guess;
mod hint;
mod holding;
mod judge;
mod leaning;
mod level;
mod memory;
mod merit;
mod mixer;
mod player;
mod purchase;
mod random;
mod search;
mod second_thoughts;
mod trade;
#[doc(hidden)]
pub mod training;
mod world;

pub use chances::{chances, move_values};
// The reasons follow what the app has words for, so they are no promise.
#[doc(hidden)]
pub use hint::{Hint, Reason, hint};
pub use leaning::Leaning;
pub use level::Level;
pub use memory::Memory;
#[doc(hidden)]
pub use merit::{Merit, merit};
pub use player::Player;
#[doc(hidden)]
pub use purchase::Purchase;
pub use random::RandomBot;
pub use trade::{Answer, MOST_OFFERS, Remark, Terms};
#[doc(hidden)]
pub use trade::{answer_values, as_words};

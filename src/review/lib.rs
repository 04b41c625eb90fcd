//! Looking back over a game: what was luck, what was skill, and whether the dice were the seed's. No web, no I/O
//! and no clock.
//!
//! ```
//! use skerry_bots::RandomBot;
//! use skerry_engine::{Game, Layout, NewGame, Preset, Seat, Seed};
//! use skerry_review::{Timeline, Verdict, ledger, link, luck, verify};
//!
//! let record = NewGame::new(Preset::Simple, Layout::Variable, 3).record("puffin")?;
//! let mut game = Game::new(record, Seed::from_text("a secret"))?;
//! let mut bot = RandomBot::new(Seed::from_text("a whim"));
//! while let Some(seat) = game.view(None).waiting().iter().next() {
//!     game.play(bot.choose(game.view(Some(seat))).ok_or("no move")?)?;
//! }
//!
//! let timeline = Timeline::new(&game);
//! assert_eq!(ledger(&timeline)[Seat::Red].balance(), game.view(None).hand_size(Seat::Red));
//! assert!(luck(&timeline).is_ok_and(|luck| luck.seats[Seat::Red].received > 0));
//! assert!(matches!(verify(game.record())?, Verdict::Matches { unchecked: 0, .. }));
//! assert_eq!(&link::decode(&link::encode(game.record())?)?, game.record());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A *position* is a count of moves made, so move `n`, counted from 0, leads from position `n` to `n + 1`. Of what is
//! promised, only [`assess`], [`chances`] and [`judge_retry`] call the bots, so a program that uses none of them carries no bot.

#![warn(missing_docs, unreachable_pub)]

#[doc(hidden)]
pub mod coach;
mod knights;
mod ledger;
pub mod link;
mod luck;
mod odds;
mod points;
mod redeal;
mod rolls;
mod skill;
mod timeline;
mod verify;

pub use ledger::{Account, Channel, ledger};
pub use luck::{Fortune, Luck, Running, luck};
pub use points::{Standing, points};
pub use rolls::{NoDice, RollCount, rolls};
pub use skill::{Assessment, CERTAIN, Decision, Mistake, assess, chances, judge_retry, mistakes};
pub use timeline::Timeline;
pub use verify::{Verdict, verify};

//! The one authority over a game: who sits where, offers, undo and clocks. Internal to Skerry, and promises nothing.
//!
//! A person at this device, a person at another and a bot all send the same [`Request`]s, and each viewer gets a
//! [`Sight`] that holds only what it may know. Every seat that is awaited may answer at any time.
//!
//! ```
//! use skerry_engine::{Game, Layout, NewGame, Preset, Seat, Seed};
//! use skerry_table::{Arrangements, Ask, Request, Table};
//!
//! let record = NewGame::new(Preset::Advanced, Layout::Variable, 3).record("puffin")?;
//! let mut table = Table::new(Game::new(record, Seed::from_text("a secret"))?, Arrangements::default());
//! let before = table.sight(Some(Seat::Blue), None);
//!
//! let ask = Ask::Play("red settle 0,0:N".into());
//! assert!(table.handle(Request { seat: Seat::Blue, seen: before.number, ask: ask.clone() }).is_err());
//! assert!(table.handle(Request { seat: Seat::Red, seen: before.number, ask }).is_ok());
//! assert_eq!(table.sight(Some(Seat::Blue), Some(before.number)).events.len(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod arrangements;
pub mod as_json;
mod bargaining;
mod bots;
mod clock;
mod conduct;
mod harmless;
mod history;
mod offer;
mod request;
mod resigning;
mod sight;
mod stand_in;
mod table;
mod text;
mod undo;

pub use arrangements::Arrangements;
pub use bots::{Matter, Question, Reply, leaning_of};
pub use clock::{Clock, TimeLeft, TimeLimit};
pub use conduct::Conduct;
pub use offer::Offer;
pub use request::{Ask, Denial, Request, Verdict};
pub use sight::{Common, Notice, OpenHand, Setting, Sight};
pub use skerry_bots::{Answer, Level, Remark, Terms, as_words};
pub use table::Table;
pub use text::one_line;
pub use undo::UndoPoll;

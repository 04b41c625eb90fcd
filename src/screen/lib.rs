//! What one device shows of a game, and what it has half chosen. Internal to Skerry, and promises nothing.
//!
//! A [`Device`] is given sights and commands, and gives requests. It never holds the game, so it cannot show a secret,
//! and it works the same when the table is elsewhere. [`show::Screen`] is all that is then drawn.
//!
//! ```
//! use skerry_engine::{Game, Layout, NewGame, Preset, Seat, Seed};
//! use skerry_screen::show::Screen;
//! use skerry_screen::{Command, Device, Kept};
//! use skerry_table::{Arrangements, Table};
//!
//! let record = NewGame::new(Preset::Advanced, Layout::Variable, 3).record("puffin")?;
//! let table = Table::new(Game::new(record, Seed::from_text("a secret"))?, Arrangements::default());
//! let sights = [None, Some(Seat::Red)].map(|viewer| table.sight(viewer, None));
//! let mut device = Device::new(sights.to_vec(), Kept::default()).ok_or("no game")?;
//!
//! let place = Screen::of(&device.moment()).board.guide.targets[0].spot;
//! assert_eq!(device.run(Command::Tap(place)), None);
//! assert_eq!(Screen::of(&device.moment()).dock.bar.main.label, "Settle here");
//! assert!(device.run(Command::Tap(place)).is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod board;
mod choices;
mod command;
mod custody;
mod device;
pub mod forecast;
mod guest;
mod host;
mod kept;
mod lessons;
mod moment;
mod notes;
pub mod pictures;
mod react;
pub mod show;
mod sights;
pub mod tracker;
mod vetting;
mod ways;
pub mod words;

pub use choices::{Errand, Intent};
pub use command::{Command, Outing, Sheet, Topic};
pub use device::Device;
pub use guest::Guest;
pub use host::Host;
pub use kept::Kept;
pub use moment::{Moment, Step};

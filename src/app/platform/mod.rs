//! What the browser provides. Any of it may be missing or refuse, and nothing here panics when it does.

pub mod back;
mod bindings;
pub mod browser;
pub mod chance;
mod clock;
pub mod crash;
mod events;
pub mod files;
pub mod language;
pub mod lasting;
pub mod lead;
pub mod offline;
mod page;
pub mod peer;
pub mod presses;
pub mod sharing;
pub mod site;
pub mod socket;
pub mod sound;
pub mod speech;
pub mod storage;
pub mod wake_lock;
pub mod worker;

pub use clock::{DayStyle, now, today, written_day, written_time};
pub use events::{after_frame, every, listen, pause};
pub use page::{find, focus, prefers_dark, prefers_reduced_motion, screen_is, vibrate};

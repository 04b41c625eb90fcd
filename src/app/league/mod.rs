//! The stored people and results, and how games get there. Each has a key of its own, so two tabs and a backup add to one
//! another, and what a newer version wrote is left alone.

mod news;
pub mod people;
mod regulars;
pub mod results;
mod sweep;

pub use news::rating_news;
pub use regulars::Regulars;
pub use results::{note_accuracy, note_walking_out};
pub use sweep::{enter_results, finished_saves};

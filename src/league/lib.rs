//! Who has played, how each game ended, and the ratings that follow. Internal to Skerry, but its stored forms are promised.
//!
//! Only [`GameResult`]s and [`Person`]s are stored. A [`League`] is worked out from them afresh, so the order in which
//! results arrive, and how often, changes nothing.

mod format;
mod history;
mod league;
mod people;
pub mod rating;
mod result;

pub use format::Format;
pub use history::{Meetings, Tally};
pub use league::{Appearance, League, Member, Player};
pub use people::{Person, Roster, key_of};
pub use result::{Finish, GameResult, game_id};

//! Every word that the app shows or says. The messages are Fluent's, in `languages/`, and this code only picks and fills them.

mod announcement;
mod bots;
mod catalogue;
mod conduct;
mod events;
mod faults;
mod grammar;
mod hints;
mod names;
mod places;
mod realm_events;
mod telling;
mod things;

pub use announcement::{announcement, income_words, spoken};
pub(crate) use bots::remark_words;
pub use bots::{character_name, leaning_words};
pub use catalogue::{Catalogue, Value, message, named};
pub use conduct::{clock_face, conduct_summary};
pub use events::{Teller, resigner, subject};
pub use faults::{
    board_fault_words, reach_words, record_error_words, refusal_among, refusal_words, rules_fault_words,
    sentence,
};
pub(crate) use hints::reason_words;
pub use names::{LONGEST_NAME, Names, game_title, name_or_colour, tidy_name};
pub use places::{place_name, printed_place_name};
pub use things::*;

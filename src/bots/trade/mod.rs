//! Bargaining with other players: a deal is good if the turn, played out after it, leaves the bot likelier to win.

mod answer;
#[doc(hidden)]
pub mod as_words;
mod closing;
mod demands;
mod hindsight;
mod market;
mod offer;
mod remark;
mod standing;
mod terms;

pub use hindsight::answer_values;
pub use offer::MOST_OFFERS;
pub use remark::Remark;
pub use terms::{Answer, Terms};

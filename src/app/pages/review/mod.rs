//! Looking back over a game: the page at `/review/`, and the part of it that can be opened in mid-game.

mod autoplay;
mod dice;
mod hands;
mod highlight;
mod ledger;
mod luck;
mod moves;
mod opening;
mod origin;
mod page;
mod past;
mod plot;
mod reasons;
mod replay;
mod retry;
mod second_try;
mod skill;
mod so_far;
mod state;
mod story;
mod study;
mod verdict;

pub use origin::Origin;
pub use page::{ReviewPage, of_save};
pub use so_far::so_far;

//! Looking back over a game: the page at `/review/`, and the part of it that can be opened in mid-game.

mod dice;
mod ledger;
mod luck;
mod page;
mod past;
mod plot;
mod replay;
mod retry;
mod skill;
mod so_far;
mod state;
mod study;
mod verdict;

pub use page::ReviewPage;
pub use so_far::so_far;

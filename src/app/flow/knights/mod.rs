//! The choices of Cities & Knights. A move that takes several taps is an [`Errand`], and each tap narrows the moves
//! that the engine has listed until one is left.

mod asks;
mod errand;
mod on_board;
mod previews;
mod shortcuts;
mod ways;

pub use errand::Errand;
pub use ways::Control;

#[cfg(test)]
pub(super) mod tests;

//! The cards: resources, development cards and Clay Crucible's numbers.

mod development;
mod hand;
mod lanes;
mod number;

pub use development::{ByCard, DevCard};
pub use hand::{Hand, Resource};
pub use number::{NumberCard, NumberCards};

//! What a board is told to draw. It is all that the board component knows.

mod chart;
mod figurines;
mod guide;
mod scene;
mod spot;

pub use chart::Charted;
pub use figurines::Figurine;
pub use guide::{Badge, Ghost, Guide, Spotlight, Target};
pub use scene::Scene;
pub use spot::Spot;
pub(crate) use spot::places_of;

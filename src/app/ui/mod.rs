//! Small parts that every page shares.

mod charts;
mod controls;
mod dialog;
mod fetched;
mod file_buttons;
mod fitted;
mod keyed;
mod lookup;
mod page;
mod pictures;
mod stamps;
mod update;
mod who_plays;

pub use charts::{Histogram, ticks};
pub use controls::{IconButton, Segments, Stepper, SureButton, Switch, TargetStepper, seat_counts};
pub use dialog::{Dialog, Interruption};
pub(crate) use fetched::{Fetch, NotFetched, fetched, not_fetched_note, on_arrival};
pub use file_buttons::FileButtons;
pub use fitted::fitted;
pub use keyed::{Afresh, Keyed};
pub use lookup::{Lookup, Topic, open_entry};
pub use page::{Coast, Notice, PageBar, arrive};
pub use pictures::{Cards, Face, Icon, Mark, Picture, PieceArt, PieceIcon, ResourceCard, SeatName};
pub use stamps::stamp;
pub use update::UpdateOffer;
pub use who_plays::WhoPlays;

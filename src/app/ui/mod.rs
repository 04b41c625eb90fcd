//! Small parts that every page shares.

mod controls;
mod dialog;
mod file_buttons;
mod pictures;
mod stamps;
mod update;
mod who_plays;

pub use controls::{IconButton, SEAT_COUNTS, Segments, Stepper, Switch, TargetStepper};
pub use dialog::Dialog;
pub use file_buttons::FileButtons;
pub use pictures::{Cards, Icon, Mark, Picture, PieceIcon, ResourceCard, SeatName};
pub use stamps::stamp;
pub use update::UpdateOffer;
pub use who_plays::WhoPlays;

//! Small parts that every page shares.

mod controls;
mod dialog;
mod pictures;
mod update;

pub use controls::{IconButton, Segments, Stepper, Switch, TargetStepper};
pub use dialog::Dialog;
pub use pictures::{Cards, Icon, Mark, Picture, PieceIcon, ResourceCard, SeatName};
pub use update::UpdateOffer;

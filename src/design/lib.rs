//! The board designer of Skerry, without its screen. No web, no I/O and no clock.
//!
//! A [`Design`] is plain data: keep copies of it for undo. It changes only through [`Design::apply`].
//!
//! ```
//! use skerry_design::{Design, Edit};
//! use skerry_engine::Preset;
//! use skerry_engine::board::{Hex, Terrain};
//!
//! let mut design = Design::from_link("#seed=puffin&layout=variable&seats=3&balanced=true")?;
//! assert!(design.balance().percentile > 90);
//!
//! design.apply(Edit::Terrain(Hex::new(3, 0), Terrain::Sea))?;
//! assert!(design.check().errors.is_empty());
//! assert_eq!(design.record(Preset::Advanced)?.rules.ships, Some(true));
//!
//! let link = design.link();
//! assert!(link.starts_with("board=") && link.len() < 120);
//! assert_eq!(Design::from_link(&link)?, design);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs, unreachable_pub)]

mod balance;
mod by_hand;
mod check;
mod design;
mod edit;
mod game;
mod grid;
mod link;
mod number_rules;
mod refused;
mod scenario;
mod seeds;
mod shuffle;

pub use balance::{Balance, CornerValue, Fairness, Measure, Part, SeatStart, Yield};
pub use check::{Cause, Check, Difference, Item, Place, Problem, Stock};
pub use design::{Design, Recipe};
pub use edit::Edit;
pub use link::{LinkError, MAX_LINK_BYTES};
pub use refused::Refused;
pub use scenario::ChartEdit;
pub use seeds::new_seed;
pub use shuffle::{Constraints, Parts, Unmet};

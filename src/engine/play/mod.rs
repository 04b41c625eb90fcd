//! The rules in motion. Each file checks, lists and applies the moves of one part of the game.
//!
//! `check_*` says whether one move is allowed and `list_*` gives all that are. They are written apart, for clear
//! refusals and for speed, and the property tests hold each against the other.

mod auction;
mod awards;
mod building;
mod chance;
mod chits;
mod development;
mod dispatch;
mod fog;
mod islands;
pub mod knights;
mod legal;
mod nibbles;
mod opening;
mod phase;
mod position;
mod production;
mod robber;
mod route_length;
mod seams;
mod shares;
mod ship_loops;
mod ships;
mod start;
mod start_chart;
mod start_fault;
mod state;
pub mod steady;
mod timing;
mod trade;
mod turn;
mod view;

pub use auction::Auction;
pub use chance::Dealer;
pub use phase::{Phase, Role, Then};
pub use position::{FogPosition, PlayerPosition, Position};
pub use start_fault::StartFault;
pub use state::State;
pub use trade::check_terms;
pub use view::{Knowledge, Score, View};

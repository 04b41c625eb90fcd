//! Coaching: how well each seat played, and why the game went as it did. It follows what the app has words for, so it
//! is no promise.

mod course;
mod edges;
mod judgement;
mod marks;
mod report;

pub use course::{Chances, TurningPoint, course, turning_points};
pub use edges::{Edge, edges};
pub use judgement::{Alternative, Judgement, judge};
pub use marks::Grade;
pub use report::{Highlight, Opening, Report, reports};
pub use skerry_bots::Merit;

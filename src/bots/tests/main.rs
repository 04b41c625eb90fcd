//! The bots' tests, as one binary so that they link once.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod fairness;
mod games;
mod hints;
mod knights;
mod leaders;
mod random;
mod remarks;
mod review;
mod table;
mod trades;

//! The engine's tests, as one binary so that they link once. Their data is in `tests/data` at the root.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod cases;
mod chance;
mod data;
mod extremes;
mod fog;
mod hands;
mod long_games;
mod maps;
mod moves;
mod playout;
mod properties;
mod records;
mod scenarios;
mod sea_games;
mod secrets;
mod seeds;
mod steady;
mod tables;
mod views;
mod wording;

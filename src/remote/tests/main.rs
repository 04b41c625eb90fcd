#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod mischief;
mod party;
mod protocol;
mod relays;
mod simulation;
mod trust;

#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod bargaining;
mod secrets;
mod serious;

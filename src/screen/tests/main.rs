#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod apart;
mod bots;
mod monkey;
mod shared;
mod words;

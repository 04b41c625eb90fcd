#![allow(clippy::unwrap_used, clippy::panic, reason = "a test fails by panicking")]

mod apart;
mod bots;
mod glance;
mod monkey;
mod positions;
mod shared;
mod tracker;
mod trading;
mod words;

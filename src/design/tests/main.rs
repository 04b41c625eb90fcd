//! The designer, as its page uses it.
#![allow(clippy::unwrap_used, clippy::panic)]

mod balance;
mod checks;
mod edits;
mod games;
mod generating;
mod golden;
mod knights;
mod links;
mod scenarios;
mod shuffling;
mod support;

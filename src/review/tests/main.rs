//! The review, on games that bots play and on positions set up by hand.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod coach;
mod games;
mod knights;
mod ledger;
mod links;
mod luck;
mod skill;
mod support;
mod timeline;
mod verify;

//! Nothing that a link, a relay, a guest or a host sends brings a device down.

#![no_main]
#![allow(dead_code, reason = "the tests use the rest of what is shared")]

#[path = "../../src/remote/tests/mischief.rs"]
mod mischief;
#[path = "../../src/remote/tests/party.rs"]
mod party;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| mischief::survive(bytes));

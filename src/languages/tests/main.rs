//! Each language against the original, and the reader of the almanac's sources.

#![cfg(test)]

mod messages;
mod sources;

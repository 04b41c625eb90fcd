//! The almanac against the rules and the engine.

#![cfg(test)]

mod coverage;
mod figures;
mod finding;
mod sources;

use skerry_almanac::{Block, Entry};

/// What an entry's source says that the library leaves out.
struct Claims {
    slug: &'static str,
    rules: &'static [&'static str],
    /// The claims of each figure, in order.
    figures: &'static [&'static [&'static str]],
}

static CLAIMS: &[Claims] = include!(concat!(env!("OUT_DIR"), "/claims.rs"));

fn html(entry: &Entry) -> String {
    entry
        .body
        .iter()
        .filter_map(|block| if let Block::Html(html) = block { Some(*html) } else { None })
        .collect()
}

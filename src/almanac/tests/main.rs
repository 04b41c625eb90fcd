//! The almanac against the rules and the engine.

#![cfg(test)]

mod coverage;
mod figures;
mod finding;

use std::sync::LazyLock;

use skerry_almanac::{Almanac, Block, Entry};
use skerry_languages::almanac::{Source, packed, sources};
use skerry_languages::{ORIGINAL, codes};

/// They say what the almanac leaves out: the claims of each figure.
static SOURCES: LazyLock<Vec<Source>> = LazyLock::new(|| sources(ORIGINAL).unwrap());
static ENGLISH: LazyLock<Almanac> = LazyLock::new(|| almanac(ORIGINAL));

fn almanac(code: &str) -> Almanac {
    Almanac::read(&packed(code).unwrap()).unwrap()
}

fn in_every_language() -> impl Iterator<Item = (String, Almanac)> {
    codes().unwrap().into_iter().map(|code| (code.clone(), almanac(&code)))
}

fn html(entry: &Entry) -> String {
    entry
        .body
        .iter()
        .filter_map(|block| if let Block::Html(html) = block { Some(&html[..]) } else { None })
        .collect()
}

//! Internal to Skerry, and promises nothing: the rules for players, compiled from the Markdown in `entries/`.
//!
//! ```
//! use skerry_almanac::{for_refusal, search};
//! use skerry_engine::Refusal;
//!
//! assert_eq!(search("offset rule")[0].title, "Distance Rule");
//! assert_eq!(for_refusal(Refusal::TooClose).slug, "distance-rule");
//! ```

mod figure;
mod lookup;
mod search;

pub use figure::{Figure, Mark};
pub use lookup::{entry, for_card, for_progress, for_refusal};
pub use search::search;

/// One keyword of the almanac, or one of its introductions.
#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    /// Its name in links: `#slug`.
    pub slug: &'static str,
    /// Its heading.
    pub title: &'static str,
    /// The gist, in one line of plain text.
    pub summary: &'static str,
    /// Other names that people know it by.
    pub also: &'static [&'static str],
    /// What players ask when they want it, with commas between. Only the search reads it.
    asked: &'static str,
    /// Its text, which goes on from the summary.
    pub body: &'static [Block],
}

/// A part of an entry's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    /// Whole elements. Headings start at `h3`, links are `#slug`, and rulings are `blockquote.ruling`.
    Html(&'static str),
    /// An example for the board component to draw.
    Figure(&'static Figure),
}

include!(concat!(env!("OUT_DIR"), "/entries.rs"));

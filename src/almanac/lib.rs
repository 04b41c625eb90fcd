//! Internal to Skerry, and promises nothing: the rules for players, in one language.
//!
//! ```
//! use skerry_almanac::Almanac;
//! use skerry_engine::Refusal;
//!
//! let almanac = Almanac::read(&skerry_languages::almanac::packed("en")?).ok_or("damaged")?;
//! assert_eq!(almanac.search("offset rule")[0].title, "Distance Rule");
//! assert_eq!(almanac.for_refusal(Refusal::TooClose).slug, "distance-rule");
//! # Ok::<(), String>(())
//! ```

mod figure;
mod lookup;
mod search;

use std::sync::OnceLock;

use serde::Deserialize;

pub use figure::{Figure, Mark};
use search::{Index, Spelling};

pub struct Almanac {
    pub overview: Entry,
    pub short_rules: Entry,
    /// Every entry but the two introductions, alphabetical by title.
    pub entries: Vec<Entry>,
    spelling: Spelling,
    /// It is worked out at the first search.
    index: OnceLock<Index>,
}

/// One keyword of the almanac, or one of its introductions.
#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Entry {
    /// Its name in links: `#slug`.
    pub slug: String,
    pub title: String,
    /// The gist, in one line of plain text.
    pub summary: String,
    /// Other names that people know it by.
    pub also: Vec<String>,
    /// What players ask when they want it, with commas between. Only the search reads it.
    asked: String,
    /// The ids of the rules that it covers, parted by spaces.
    rules: String,
    /// Its text, which goes on from the summary.
    pub body: Vec<Block>,
}

/// A part of an entry's text.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Block {
    /// Whole elements. Headings start at `h3`, links are `#slug`, and rulings are `blockquote.ruling`.
    Html(String),
    /// An example for the board component to draw.
    Figure(Figure),
}

impl Almanac {
    /// `json` is what `skerry-languages` has packed.
    pub fn read(json: &str) -> Option<Self> {
        let (spelling, packed): (String, Vec<Entry>) = serde_json::from_str(json).ok()?;
        let (spelling, mut keys, mut entries) = (Spelling::read(&spelling), Vec::new(), Vec::new());
        // Inserting takes less code than sorting.
        for entry in packed {
            let key = spelling.plain(&entry.title);
            let place = keys.partition_point(|other| *other < key);
            keys.insert(place, key);
            entries.insert(place, entry);
        }
        let mut take =
            |slug: &str| Some(entries.remove(entries.iter().position(|entry| entry.slug == slug)?));
        let (overview, short_rules) = (take("overview")?, take("short-rules")?);
        Some(Self { overview, short_rules, entries, spelling, index: OnceLock::new() })
    }

    /// The entries, and then the introductions.
    pub fn all(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter().chain([&self.overview, &self.short_rules])
    }
}

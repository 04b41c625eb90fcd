//! Regions, known by letter.

use std::fmt;
use std::str::FromStr;

use crate::message::excerpt;
use crate::words::serde_as_text;

/// A region of one chart, written as a letter: the first is `A`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Region(u8);

impl Region {
    /// The most that a chart may have.
    pub const LIMIT: usize = 26;

    /// Every letter, from A.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::LIMIT as u8).map(Self)
    }

    /// Its place among the regions of its chart, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// Text that is not a region's letter.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{0}\" is not a region's letter, such as A")]
pub struct BadRegion(String);

impl FromStr for Region {
    type Err = BadRegion;

    fn from_str(text: &str) -> Result<Self, BadRegion> {
        match text.trim().as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Ok(Self(letter.to_ascii_uppercase() - b'A')),
            _ => Err(BadRegion(excerpt(text))),
        }
    }
}

impl fmt::Display for Region {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(b'A' + self.0).fmt(f)
    }
}

serde_as_text!(Region, Region(0));

/// A set of regions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Regions(u32);

impl Regions {
    pub(crate) fn contains(self, region: Region) -> bool {
        self.0 >> region.0 & 1 == 1
    }

    pub(crate) fn insert(&mut self, region: Region) {
        self.0 |= 1 << region.0;
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Region> {
        Region::all().filter(move |&region| self.contains(region))
    }
}

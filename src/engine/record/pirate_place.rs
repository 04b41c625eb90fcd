//! Where the pirate is, as text.

use std::fmt;
use std::str::FromStr;

use crate::board::{BadPlace, Hex};
use crate::words::serde_as_text;

/// A sea hex, or `frame`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PiratePlace(pub Option<Hex>);

impl FromStr for PiratePlace {
    type Err = BadPlace;

    fn from_str(text: &str) -> Result<Self, BadPlace> {
        Ok(Self(if text.trim().eq_ignore_ascii_case("frame") { None } else { Some(text.parse()?) }))
    }
}

impl fmt::Display for PiratePlace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(hex) => hex.fmt(f),
            None => f.write_str("frame"),
        }
    }
}

serde_as_text!(PiratePlace, PiratePlace(None));

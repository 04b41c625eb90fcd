//! Places by name. Hexes are pointy-top; `q` grows to the east and `r` to the south-east.
//!
//! ```text
//!        N
//!   NW /   \ NE        A corner has three names and a side two. Each is
//!     |     |          stored under one: corners as some hex's N or S,
//!   SW \   / SE        sides as some hex's NE, E or SE.
//!        S
//! ```

use std::fmt;
use std::str::FromStr;

use crate::message::excerpt;
use crate::words::serde_as_text;

/// How far a hex may lie from `0,0` along either axis.
pub(super) const MAX_COORDINATE: i16 = 60;

const CORNER_NAMES: [&str; 6] = ["N", "NE", "SE", "S", "SW", "NW"];
const SIDE_NAMES: [&str; 6] = ["NE", "E", "SE", "SW", "W", "NW"];

/// A hex, written `q,r`. Hexes sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Hex {
    /// The row, growing to the south-east.
    pub r: i16,
    /// The place in the row, growing to the east.
    pub q: i16,
}

/// A point where hexes meet, written `q,r:N` or `q,r:S`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Corner {
    pub(super) hex: Hex,
    pub(super) south: bool,
}

/// The border between two hexes, written `q,r:NE`, `q,r:E` or `q,r:SE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Side {
    pub(super) hex: Hex,
    pub(super) direction: u8,
}

impl Hex {
    /// The hex at `q,r`.
    pub const fn new(q: i16, r: i16) -> Self {
        Self { r, q }
    }

    /// The six neighbours, clockwise from the north-east.
    pub fn neighbours(self) -> [Self; 6] {
        let (Self { q, r }, at) = (self, Self::new);
        [at(q + 1, r - 1), at(q + 1, r), at(q, r + 1), at(q - 1, r + 1), at(q - 1, r), at(q, r - 1)]
    }

    /// Sorts hexes into connected groups (V7). The groups and their hexes keep the order of `hexes`.
    pub fn groups(hexes: &[Self]) -> Vec<Vec<Self>> {
        let (mut groups, mut left) = (Vec::new(), hexes.to_vec());
        while let Some(&first) = left.first() {
            let mut frontier = vec![first];
            let before = left.clone();
            while let Some(here) = frontier.pop() {
                if let Some(place) = left.iter().position(|&hex| hex == here) {
                    left.remove(place);
                    frontier.extend(here.neighbours());
                }
            }
            groups.push(before.into_iter().filter(|hex| !left.contains(hex)).collect());
        }
        groups
    }

    /// The six corners, clockwise from the north.
    pub fn corners(self) -> [Corner; 6] {
        let [ne, _, se, sw, _, nw] = self.neighbours();
        let (north, south) = (|hex| Corner { hex, south: false }, |hex| Corner { hex, south: true });
        [north(self), south(ne), north(se), south(self), north(sw), south(nw)]
    }

    /// The six sides, clockwise from the north-east.
    pub fn sides(self) -> [Side; 6] {
        let [_, _, _, sw, w, nw] = self.neighbours();
        let side = |hex, direction| Side { hex, direction };
        [side(self, 0), side(self, 1), side(self, 2), side(sw, 0), side(w, 1), side(nw, 2)]
    }
}

impl Corner {
    /// The three hexes that meet here, on the board or not.
    pub fn hexes(self) -> [Hex; 3] {
        let [ne, _, se, sw, _, nw] = self.hex.neighbours();
        if self.south { [self.hex, sw, se] } else { [nw, ne, self.hex] }
    }
}

impl Side {
    /// The two hexes that it parts, on the board or not.
    pub fn hexes(self) -> [Hex; 2] {
        [self.hex, self.hex.neighbours()[usize::from(self.direction)]]
    }

    /// Its two ends.
    pub fn corners(self) -> [Corner; 2] {
        let (corners, first) = (self.hex.corners(), usize::from(self.direction));
        [corners[first], corners[first + 1]]
    }
}

/// Text that does not name a place.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("\"{text}\" is not {expected}")]
pub struct BadPlace {
    text: String,
    expected: &'static str,
}

fn bad(text: &str, expected: &'static str) -> BadPlace {
    BadPlace { text: excerpt(text), expected }
}

fn hex_and_direction(text: &str, names: [&str; 6]) -> Option<(Hex, usize)> {
    let (hex, name) = text.split_once(':')?;
    Some((hex.parse().ok()?, names.iter().position(|known| known.eq_ignore_ascii_case(name.trim()))?))
}

impl FromStr for Hex {
    type Err = BadPlace;

    fn from_str(text: &str) -> Result<Self, BadPlace> {
        let axis = |part: &str| match part.trim().strip_prefix('−') {
            Some(digits) => format!("-{digits}").parse::<i16>().ok(),
            None => part.trim().parse().ok(),
        };
        let (q, r) = text
            .split_once(',')
            .and_then(|(q, r)| axis(q).zip(axis(r)))
            .ok_or_else(|| bad(text, "a hex, such as 1,-2"))?;
        // One more than a board may use, since a place can be named from the hex beside it.
        let near = -MAX_COORDINATE - 1..=MAX_COORDINATE + 1;
        let within = near.contains(&q) && near.contains(&r);
        within.then_some(Self::new(q, r)).ok_or_else(|| bad(text, "within 60 hexes of 0,0"))
    }
}

impl FromStr for Corner {
    type Err = BadPlace;

    fn from_str(text: &str) -> Result<Self, BadPlace> {
        hex_and_direction(text, CORNER_NAMES)
            .map(|(hex, direction)| hex.corners()[direction])
            .ok_or_else(|| bad(text, "a corner, such as 0,0:N"))
    }
}

impl FromStr for Side {
    type Err = BadPlace;

    fn from_str(text: &str) -> Result<Self, BadPlace> {
        hex_and_direction(text, SIDE_NAMES)
            .map(|(hex, direction)| hex.sides()[direction])
            .ok_or_else(|| bad(text, "a side, such as 0,0:E"))
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.q, self.r)
    }
}

impl fmt::Display for Corner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.hex, if self.south { "S" } else { "N" })
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.hex, SIDE_NAMES[usize::from(self.direction)])
    }
}

serde_as_text!(Hex, Hex::new(0, 0));
serde_as_text!(Corner, Corner { hex: Hex::new(0, 0), south: false });
serde_as_text!(Side, Side { hex: Hex::new(0, 0), direction: 0 });

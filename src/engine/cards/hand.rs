//! Resources, and any heap of them.

use std::fmt;
use std::ops::{AddAssign, Index, IndexMut, SubAssign};

use crate::words::words;

words! {
    /// A kind of resource card.
    Resource, "a resource" {
        Wood = "wood" | "lumber",
        Brick = "brick" | "clay",
        Wool = "wool" | "sheep",
        Wheat = "wheat" | "grain",
        Ore = "ore",
    }
}

/// One value for each resource.
pub type ByResource<T> = enum_map::EnumMap<Resource, T>;

/// A heap of resource cards: a hand, the bank, a cost or one half of a trade.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hand([u8; 5]);

impl Hand {
    /// Counts in the order wood, brick, wool, wheat, ore.
    pub const fn new(counts: [u8; 5]) -> Self {
        Self(counts)
    }

    /// `count` cards of one kind.
    pub fn of(count: u8, resource: Resource) -> Self {
        let mut hand = Self::default();
        hand[resource] = count;
        hand
    }

    /// How many cards there are.
    pub fn total(self) -> u32 {
        self.0.iter().map(|&count| u32::from(count)).sum()
    }

    /// Whether there is no card.
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Whether every card of `other` is here.
    pub fn covers(self, other: Self) -> bool {
        other.without(self).is_empty()
    }

    /// What is left when `other` is taken away as far as it goes.
    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|kind| self.0[kind].saturating_sub(other.0[kind])))
    }

    /// Each kind that is present, with its count.
    pub fn kinds(self) -> impl Iterator<Item = (Resource, u8)> {
        Resource::ALL.into_iter().zip(self.0).filter(|&(_, count)| count > 0)
    }

    /// The cards one by one, in resource order.
    pub fn cards(self) -> impl Iterator<Item = Resource> {
        self.kinds().flat_map(|(resource, count)| std::iter::repeat_n(resource, count.into()))
    }
}

impl Index<Resource> for Hand {
    type Output = u8;

    fn index(&self, resource: Resource) -> &u8 {
        &self.0[resource as usize]
    }
}

impl IndexMut<Resource> for Hand {
    fn index_mut(&mut self, resource: Resource) -> &mut u8 {
        &mut self.0[resource as usize]
    }
}

impl AddAssign for Hand {
    fn add_assign(&mut self, other: Self) {
        self.0 = std::array::from_fn(|kind| self.0[kind].saturating_add(other.0[kind]));
    }
}

impl SubAssign for Hand {
    fn sub_assign(&mut self, other: Self) {
        debug_assert!(self.covers(other), "cards are checked before they move");
        *self = self.without(other);
    }
}

impl FromIterator<Resource> for Hand {
    fn from_iter<I: IntoIterator<Item = Resource>>(cards: I) -> Self {
        let mut hand = Self::default();
        cards.into_iter().for_each(|card| hand += Self::of(1, card));
        hand
    }
}

/// In prose: "2 wood, 1 wool and 1 ore", or "nothing". With `{:#}`: "2 more wood and 1 more ore".
impl fmt::Display for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(last) = self.kinds().count().checked_sub(1) else {
            return f.write_str("nothing");
        };
        self.kinds().enumerate().try_for_each(|(index, (resource, count))| {
            let joint = match index {
                0 => "",
                _ if index == last => " and ",
                _ => ", ",
            };
            write!(f, "{joint}{count} {}{resource}", if f.alternate() { "more " } else { "" })
        })
    }
}

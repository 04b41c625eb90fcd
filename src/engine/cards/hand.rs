//! Resources, and any heap of them.

use std::fmt;
use std::ops::{AddAssign, Index, IndexMut, SubAssign};

use enumset::EnumSet;

use super::lanes;
use crate::refusal::{Allowed, Refusal, require};
use crate::words::words;

words! {
    /// A kind of card in a hand: the five resources, and the three commodities of Cities & Knights.
    Resource, "a resource" {
        Wood = "wood" | "lumber",
        Brick = "brick" | "clay",
        Wool = "wool" | "sheep",
        Wheat = "wheat" | "grain",
        Ore = "ore",
        Paper = "paper",
        Cloth = "cloth",
        Coin = "coin" | "coins",
    }
}

impl Resource {
    /// The five resources, which every game has.
    pub const BASIC: [Self; 5] = [Self::Wood, Self::Brick, Self::Wool, Self::Wheat, Self::Ore];
    /// The three commodities (CK2).
    pub const COMMODITIES: [Self; 3] = [Self::Paper, Self::Cloth, Self::Coin];

    /// Whether it is paper, cloth or coin.
    pub const fn is_commodity(self) -> bool {
        self as usize >= Self::BASIC.len()
    }

    /// What a city makes of this resource in Cities & Knights (CK9).
    pub const fn commodity(self) -> Option<Self> {
        match self {
            Self::Wood => Some(Self::Paper),
            Self::Wool => Some(Self::Cloth),
            Self::Ore => Some(Self::Coin),
            _ => None,
        }
    }

    /// Where a rule says "resource", it never means a commodity (CK2).
    pub(crate) fn check_basic(self) -> Allowed {
        require(!self.is_commodity(), Refusal::NotAResource)
    }
}

/// A heap of resource cards: a hand, the bank, a cost or one half of a trade.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Hand(
    /// The eight counts fill one machine word, so all are worked on at once.
    [u8; 8],
);

impl Hand {
    /// Counts in the order wood, brick, wool, wheat, ore.
    pub const fn new([wood, brick, wool, wheat, ore]: [u8; 5]) -> Self {
        Self([wood, brick, wool, wheat, ore, 0, 0, 0])
    }

    /// `count` cards of every kind, commodities too.
    pub(crate) const fn each(count: u8) -> Self {
        Self([count; 8])
    }

    pub(crate) const fn of_all(counts: [u8; 8]) -> Self {
        Self(counts)
    }

    /// The cards that are not commodities.
    pub const fn resources(self) -> Self {
        Self::from_word(self.word() & Self::new([u8::MAX; 5]).word())
    }

    /// Each different way to pick two cards, or the only card.
    pub(crate) fn each_pair(self, offer: &mut dyn FnMut(Self)) {
        if self.total() == 1 {
            return offer(self);
        }
        for (first, _) in self.kinds() {
            let rest = self.without(Self::of(1, first));
            for (second, _) in rest.kinds().filter(|&(second, _)| second >= first) {
                offer(Self::of(1, first).plus(Self::of(1, second)));
            }
        }
    }

    /// `count` cards of one kind.
    pub fn of(count: u8, resource: Resource) -> Self {
        Self::from_word(u64::from(count) << (8 * resource as u32))
    }

    const fn word(self) -> u64 {
        u64::from_le_bytes(self.0)
    }

    const fn from_word(word: u64) -> Self {
        Self(word.to_le_bytes())
    }

    /// How many cards there are.
    pub fn total(self) -> u32 {
        lanes::sum(self.word())
    }

    /// Whether there is no card.
    pub fn is_empty(self) -> bool {
        self.word() == 0
    }

    /// Whether every card of `other` is here.
    pub fn covers(self, other: Self) -> bool {
        lanes::less(self.word(), other.word()) == 0
    }

    /// What is left when `other` is taken away as far as it goes.
    pub fn without(self, other: Self) -> Self {
        Self::from_word(lanes::saturating_sub(self.word(), other.word()))
    }

    /// The sum, where no count can pass 255.
    pub(crate) fn plus(self, other: Self) -> Self {
        Self::from_word(self.word().wrapping_add(other.word()))
    }

    /// The difference, where `other` is covered.
    pub(crate) fn minus(self, other: Self) -> Self {
        debug_assert!(self.covers(other), "cards are checked before they move");
        Self::from_word(self.word().wrapping_sub(other.word()))
    }

    /// As [`Hand::covers`], for counts below 128. A game has no more than 24 of a kind.
    pub(crate) fn pays(self, cost: Self) -> bool {
        lanes::small_at_least(self.word(), cost.word()) == lanes::HIGH
    }

    /// The kinds of which there are at least as many as in `counts`, for counts below 128.
    pub(crate) fn reaching(self, counts: Self) -> EnumSet<Resource> {
        EnumSet::from_u8_truncated(lanes::bits(lanes::small_at_least(self.word(), counts.word())))
    }

    /// Whether this covers six heaps together, where its own counts are below 32.
    pub(crate) fn meets(self, heaps: &[Self; 6]) -> bool {
        let (any, sum) =
            heaps.iter().fold((0, Self::default()), |(any, sum), &heap| (any | heap.word(), sum.plus(heap)));
        // A sum that has overflowed has a large part.
        (any & !Self::each(31).word() == 0) & self.covers(sum)
    }

    /// Each kind that is present, with its count.
    pub fn kinds(self) -> impl Iterator<Item = (Resource, u8)> {
        let present = EnumSet::<Resource>::from_u8_truncated(lanes::bits(lanes::less(0, self.word())));
        present.iter().map(move |resource| (resource, self[resource]))
    }

    /// The cards one by one, in resource order.
    pub fn cards(self) -> impl Iterator<Item = Resource> {
        Cards(self)
    }
}

/// The cards that are still to come.
struct Cards(Hand);

impl Iterator for Cards {
    type Item = Resource;

    fn next(&mut self) -> Option<Resource> {
        let card = *Resource::ALL.get(self.0.word().trailing_zeros() as usize / 8)?;
        self.0 = self.0.minus(Hand::of(1, card));
        Some(card)
    }

    /// Thefts and discards draw by this, so it counts where it could branch.
    fn nth(&mut self, skipped: usize) -> Option<Resource> {
        let (mut left, mut passed) = (skipped, Hand::default());
        for resource in Resource::ALL {
            let count = left.min(self.0[resource].into());
            left -= count;
            passed = passed.plus(Hand::of(count as u8, resource));
        }
        self.0 = self.0.minus(passed);
        self.next()
    }
}

impl fmt::Debug for Hand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Hand").field(&self.0).finish()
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

/// Each count stops at 255.
impl AddAssign for Hand {
    fn add_assign(&mut self, other: Self) {
        *self = Self::from_word(!lanes::saturating_sub(!self.word(), other.word()));
    }
}

/// For cards that are there, as a debug build asserts. [`Hand::without`] takes any.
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

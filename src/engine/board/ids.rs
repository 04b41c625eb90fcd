//! Dense ids for one board's places, and bitsets of them.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

macro_rules! ids {
    ($(#[$meta:meta])* $id:ident($int:ty), $set:ident, $words:literal) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, serde::Serialize)]
        pub struct $id($int);

        impl<'de> serde::Deserialize<'de> for $id {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let id = Self(<$int>::deserialize(deserializer)?);
                if id.index() < Self::LIMIT { Ok(id) } else { Err(serde::de::Error::custom("no board has such a place")) }
            }
        }

        impl $id {
            /// The most that a board may have.
            pub const LIMIT: usize = 64 * $words;

            pub(crate) const fn new(index: usize) -> Self {
                Self(index as $int)
            }

            /// Its number on its board, from 0.
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }

        #[doc = concat!("A set of [`", stringify!($id), "`].")]
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        pub struct $set([u64; $words]);

        impl $set {
            /// The set of one id.
            pub(crate) fn only(id: $id) -> Self {
                Self(std::array::from_fn(|word| u64::from(word == id.index() / 64) << (id.index() % 64)))
            }

            /// Whether `id` is in the set.
            pub fn contains(&self, id: $id) -> bool {
                self.0[id.index() / 64] >> (id.index() % 64) & 1 == 1
            }

            /// Adds `id`.
            pub fn insert(&mut self, id: $id) {
                self.0[id.index() / 64] |= 1 << (id.index() % 64);
            }

            /// Takes `id` out.
            pub fn remove(&mut self, id: $id) {
                self.0[id.index() / 64] &= !(1 << (id.index() % 64));
            }

            /// Whether the set is empty.
            pub fn is_empty(&self) -> bool {
                self.0.iter().fold(0, |any, word| any | word) == 0
            }

            /// How many ids it holds.
            pub fn len(&self) -> usize {
                self.0.iter().map(|word| word.count_ones() as usize).sum()
            }

            /// The ids in rising order.
            pub fn iter(self) -> impl Iterator<Item = $id> {
                let (mut word, mut bits) = (0, self.0[0]);
                std::iter::from_fn(move || {
                    while bits == 0 {
                        word += 1;
                        bits = *self.0.get(word)?;
                    }
                    let lowest = bits.trailing_zeros() as usize;
                    bits &= bits - 1;
                    Some($id::new(word * 64 + lowest))
                })
            }
        }

        impl FromIterator<$id> for $set {
            fn from_iter<I: IntoIterator<Item = $id>>(ids: I) -> Self {
                let mut set = Self::default();
                ids.into_iter().for_each(|id| set.insert(id));
                set
            }
        }

        impl BitAnd for $set {
            type Output = Self;

            fn bitand(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
            }
        }

        impl BitOr for $set {
            type Output = Self;

            fn bitor(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| self.0[word] | other.0[word]))
            }
        }

        impl BitOrAssign for $set {
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }

        impl Sub for $set {
            type Output = Self;

            fn sub(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| self.0[word] & !other.0[word]))
            }
        }
    };
}

ids!(
    /// A hex of one board. Ids follow reading order.
    HexId(u8), HexSet, 2
);
ids!(
    /// A corner of one board.
    CornerId(u8), CornerSet, 4
);
ids!(
    /// A side of one board.
    SideId(u16), SideSet, 5
);

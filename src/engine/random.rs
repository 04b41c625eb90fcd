//! Random numbers that a seed fixes for ever, on every machine.

use std::fmt;
use std::str::FromStr;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sha2::{Digest, Sha256};

use crate::words::serde_as_text;

/// 32 bytes from which streams of random numbers follow. It is written as 64 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub [u8; 32]);

impl Seed {
    /// The SHA-256 of `text`.
    pub fn from_text(text: &str) -> Self {
        Self(Sha256::digest(text).into())
    }

    /// A commitment to the seed that gives nothing of it away: the first 32 digits of the SHA-256 of its written
    /// form, in groups of four. Two seeds that share one would take about 2⁶⁴ tries to find.
    pub fn fingerprint(self) -> String {
        let mut digits = Self::from_text(&self.to_string()).to_string();
        digits.truncate(32);
        (1..8).rev().for_each(|group| digits.insert(4 * group, ' '));
        digits
    }

    /// One of the seed's independent streams.
    pub fn stream(self, number: u64) -> Stream {
        let mut generator = ChaCha8Rng::from_seed(self.0);
        generator.set_stream(number);
        Stream(generator)
    }
}

/// A stream of ChaCha8. It draws and shuffles by its own code, since `rand` may change how it does either.
#[derive(Clone, Debug)]
pub struct Stream(ChaCha8Rng);

impl Stream {
    /// A number below `bound`. It always takes one 64-bit word, so a draw's place in the stream is its count.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// One of `items`, each as likely.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        let nth = self.below(items.len());
        // A lone item need not wait for the draw.
        if let [only] = items { Some(*only) } else { items.get(nth).copied() }
    }

    /// A Fisher-Yates shuffle.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Text that is not a seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seed of chance is 64 hexadecimal digits")]
pub struct BadSeed;

impl FromStr for Seed {
    type Err = BadSeed;

    fn from_str(text: &str) -> Result<Self, BadSeed> {
        let digits: Vec<u32> =
            text.chars().take(65).map(|digit| digit.to_digit(16)).collect::<Option<_>>().ok_or(BadSeed)?;
        let bytes = || std::array::from_fn(|index| (digits[2 * index] * 16 + digits[2 * index + 1]) as u8);
        (digits.len() == 64).then(|| Self(bytes())).ok_or(BadSeed)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

serde_as_text!(Seed, Seed([0; 32]));

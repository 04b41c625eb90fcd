//! One small hash, for cache keys and for a bot's whims. It is the same on 32 and 64 bits.

use std::hash::{Hash, Hasher};

use skerry_engine::{Action, Seed};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mixer(pub u64);

impl Mixer {
    pub(crate) fn of(seed: Seed) -> Self {
        seed.0.iter().fold(Self(0), |mixer, &byte| mixer.with(byte.into()))
    }

    pub(crate) fn with(self, word: u64) -> Self {
        let mixed = (self.0 ^ word).wrapping_add(0x9e37_79b9_7f4a_7c15).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 29)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Self(mixed ^ (mixed >> 32))
    }

    pub(crate) fn with_action(mut self, action: Action) -> Self {
        action.hash(&mut self);
        self
    }

    pub(crate) fn below(self, bound: usize) -> usize {
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }

    /// A number from -1 to 1, most often near 0.
    pub(crate) fn jitter(self) -> f32 {
        (f32::from(self.0 as u16) - f32::from((self.0 >> 16) as u16)) / f32::from(u16::MAX)
    }
}

impl Hasher for Mixer {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        *self = self.with(bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)));
    }
}

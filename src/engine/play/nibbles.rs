//! Small numbers, packed sixteen to a word to keep the state small.

/// `16 * WORDS` numbers below 16.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(super) struct Nibbles<const WORDS: usize>(#[serde(with = "serde_big_array::BigArray")] [u64; WORDS]);

const LOW: u64 = 0x1111_1111_1111_1111;

impl<const WORDS: usize> Nibbles<WORDS> {
    pub(super) const ZEROS: Self = Self([0; WORDS]);

    pub(super) fn get(&self, index: usize) -> u8 {
        (self.0[index / 16] >> (index % 16 * 4)) as u8 & 15
    }

    pub(super) fn set(&mut self, index: usize, value: u8) {
        self.0[index / 16] ^= u64::from(self.get(index) ^ (value & 15)) << (index % 16 * 4);
    }

    /// Visits each place that holds `value`, from 1 to 15, in rising order. Places from `len` on must hold 0.
    #[inline(always)]
    pub(super) fn each_with(&self, value: u8, len: usize, mut visit: impl FnMut(usize)) {
        let matches = |word: u64| {
            let differs = word ^ (LOW * u64::from(value));
            !(differs | differs >> 1 | differs >> 2 | differs >> 3) & LOW
        };
        // Two words at a time, so that the standard island takes one loop.
        for (pair, &[first, second]) in self.0.as_chunks().0.iter().take(len.div_ceil(32)).enumerate() {
            let mut found = u128::from(matches(first)) | u128::from(matches(second)) << 64;
            while found != 0 {
                visit(32 * pair + found.trailing_zeros() as usize / 4);
                found &= found - 1;
            }
        }
    }
}

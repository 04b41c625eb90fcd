//! Bits, six to a character.

/// The URL-safe alphabet of Base64.
const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/// The bits needed to tell `count` things apart.
pub(super) fn width_of(count: usize) -> u32 {
    usize::BITS - count.saturating_sub(1).leading_zeros()
}

#[derive(Default)]
pub(super) struct Writer(Vec<bool>);

impl Writer {
    /// The highest bit first.
    pub(super) fn bits(&mut self, value: usize, width: u32) {
        self.0.extend((0..width).rev().map(|bit| value >> bit & 1 == 1));
    }

    pub(super) fn flag(&mut self, flag: bool) {
        self.0.push(flag);
    }

    /// Exponential Golomb: small numbers are short.
    pub(super) fn number(&mut self, value: usize) {
        self.bits(0, (value + 1).ilog2());
        self.bits(value + 1, (value + 1).ilog2() + 1);
    }

    /// As the numbers 0, 1, 2, 3 … for 0, -1, 1, -2 …
    pub(super) fn signed(&mut self, value: i16) {
        self.number(2 * usize::from(value.unsigned_abs()) - usize::from(value < 0));
    }

    pub(super) fn text(&self) -> String {
        let digit =
            |six: &[bool]| (0..6).fold(0, |all, bit| 2 * all + usize::from(six.get(bit) == Some(&true)));
        self.0.chunks(6).map(|six| char::from(DIGITS[digit(six)])).collect()
    }
}

/// Reads what a [`Writer`] wrote. Each method gives `None` at the end of the text or at a foreign character.
pub(super) struct Reader<'a> {
    text: &'a [u8],
    place: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text: text.as_bytes(), place: 0 }
    }

    pub(super) fn flag(&mut self) -> Option<bool> {
        let letter = self.text.get(self.place / 6)?;
        let bit = DIGITS.iter().position(|digit| digit == letter)? >> (5 - self.place % 6) & 1;
        self.place += 1;
        Some(bit == 1)
    }

    pub(super) fn bits(&mut self, width: u32) -> Option<usize> {
        (0..width).try_fold(0, |all, _| Some(2 * all + usize::from(self.flag()?)))
    }

    /// Below 511, which bounds every count and coordinate that a code can claim.
    pub(super) fn number(&mut self) -> Option<usize> {
        for zeros in 0..9 {
            if self.flag()? {
                return Some((1 << zeros) + self.bits(zeros)? - 1);
            }
        }
        None
    }

    pub(super) fn signed(&mut self) -> Option<i16> {
        let number = self.number()? as i16;
        Some(if number % 2 == 0 { number / 2 } else { -(number + 1) / 2 })
    }

    pub(super) fn one_of<T: Copy>(&mut self, all: &[T]) -> Option<T> {
        all.get(self.bits(width_of(all.len()))?).copied()
    }

    pub(super) fn is_spent(&self) -> bool {
        self.place.div_ceil(6) == self.text.len()
    }
}

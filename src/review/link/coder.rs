//! A binary arithmetic coder that writes six bits to a character.

use super::model::{CHANCE_BITS, Model};

/// The URL-safe alphabet of Base64.
pub(super) const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// The digits of the interval that are in view.
const WINDOW: usize = 10;
const MASK: u64 = (1 << (6 * WINDOW)) - 1;
const TOP: usize = 6 * (WINDOW - 1);
/// It ends the text, which never holds one.
const END: u8 = 0;

pub(super) fn digit(letter: u8) -> Option<usize> {
    DIGITS.iter().position(|&digit| digit == letter)
}

/// The numbers that the code can still be, both ends included.
struct Interval {
    low: u64,
    high: u64,
}

impl Interval {
    const WHOLE: Self = Self { low: 0, high: MASK };

    /// The last number that stands for a set bit.
    fn split(&self, chance: u32) -> u64 {
        self.low + ((self.high - self.low) >> CHANCE_BITS) * u64::from(chance)
    }

    fn narrow(&mut self, split: u64, bit: bool) {
        if bit { self.high = split } else { self.low = split + 1 }
    }

    /// Takes off a leading digit on which both ends agree.
    fn settled(&mut self) -> Option<usize> {
        let digit = self.low >> TOP;
        (digit == self.high >> TOP).then(|| {
            (self.low, self.high) = (self.low << 6 & MASK, (self.high << 6 | 63) & MASK);
            digit as usize
        })
    }
}

pub(super) fn compress(text: &[u8]) -> String {
    let (mut model, mut interval, mut code) = (Model::primed(), Interval::WHOLE, String::new());
    for &byte in text.iter().chain(&[END]) {
        model.pass_byte(&mut |place, chance| {
            let bit = byte >> place & 1 == 1;
            interval.narrow(interval.split(chance), bit);
            while let Some(digit) = interval.settled() {
                code.push(DIGITS[digit].into());
            }
            bit
        });
    }
    // Followed by zeros, this digit lies inside the interval.
    code.push(DIGITS[(interval.high >> TOP) as usize].into());
    code
}

/// `None` if the text would be longer than `limit`, or runs on past the code.
pub(super) fn expand(code: &[u8], limit: usize) -> Option<Vec<u8>> {
    let digit_at = |place: usize| code.get(place).and_then(|&letter| digit(letter)).unwrap_or(0) as u64;
    let (mut model, mut interval, mut text) = (Model::primed(), Interval::WHOLE, Vec::new());
    let (mut window, mut settled) = ((0..WINDOW).fold(0, |window, place| window << 6 | digit_at(place)), 0);
    while text.len() <= limit && settled < code.len() {
        let byte = model.pass_byte(&mut |_, chance| {
            let split = interval.split(chance);
            let bit = window <= split;
            interval.narrow(split, bit);
            while interval.settled().is_some() {
                window = window << 6 & MASK | digit_at(settled + WINDOW);
                settled += 1;
            }
            bit
        });
        if byte == END {
            return Some(text);
        }
        text.push(byte);
    }
    None
}

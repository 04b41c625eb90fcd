//! Arithmetic on the eight bytes of a word at once, with no branch.

pub(super) const HIGH: u64 = 0x8080_8080_8080_8080;

/// The high bit of each byte in which `one` is less than `other`.
pub(super) const fn less(one: u64, other: u64) -> u64 {
    // Each byte is lent its high bit, so that no borrow crosses into the next.
    let low_bits_less = !((one | HIGH) - (other & !HIGH));
    ((!one & other) | (!(one ^ other) & low_bits_less)) & HIGH
}

/// The high bit of each byte in which `one` is at least `other`, where all bytes are below 128.
pub(super) const fn small_at_least(one: u64, other: u64) -> u64 {
    (one | HIGH).wrapping_sub(other) & HIGH
}

pub(super) const fn saturating_sub(one: u64, other: u64) -> u64 {
    let kept = !((less(one, other) >> 7) * 0xFF);
    (one & kept) - (other & kept)
}

/// The high bits of the bytes, side by side.
pub(super) const fn bits(high_bits: u64) -> u8 {
    (high_bits.wrapping_mul(0x0002_0408_1020_4081) >> 56) as u8
}

pub(super) const fn sum(word: u64) -> u32 {
    const EVEN: u64 = 0x00FF_00FF_00FF_00FF;
    (((word & EVEN) + (word >> 8 & EVEN)).wrapping_mul(0x0001_0001_0001_0001) >> 48) as u32
}

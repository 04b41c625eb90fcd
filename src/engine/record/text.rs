//! Files as people's editors save them.

use super::RecordError;

/// The text of a file in UTF-8 or UTF-16, with or without a byte-order mark. It must begin with an ASCII character.
pub fn decode_text(bytes: &[u8]) -> Result<String, RecordError> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, odd_byte) = bytes.as_chunks::<2>();
        let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<String, _>>();
        text.ok().filter(|_| odd_byte.is_empty())
    };
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(u16::from_be_bytes),
        _ => str::from_utf8(bytes).ok().map(str::to_owned),
    };
    let text = text.ok_or(RecordError::NotText)?;
    // Only the end is trimmed of space, so that errors give true line numbers.
    let text = text.trim_start_matches('\u{feff}').trim_end();
    if text.is_empty() { Err(RecordError::Empty) } else { Ok(text.to_owned()) }
}

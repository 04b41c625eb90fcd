//! A whole game as a code for a link.
//!
//! The code is the record's own text, less the outcomes that its seed deals, compressed. So it depends on nothing
//! but the notation, and new keys and verbs need no new version.

mod coder;
mod model;

use skerry_engine::{Played, Record, RecordError, Seed};

use crate::redeal::{check, redeal};
use coder::{DIGITS, compress, digit, expand};

/// The longest code, in characters.
const MAX_CODE_CHARS: usize = 16_000;
/// The most text that a code may stand for, in bytes.
const MAX_TEXT_BYTES: usize = 250_000;

const VERSION: char = '1';
/// The characters before the body, and after it. Later versions keep both ends as they are.
const HEAD: usize = 4;
const TAIL: usize = 8;

/// Why there is no code for a game, or no game in a code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message explains its variant")]
pub enum LinkError {
    #[error("The link is cut off. Ask for the whole of it.")]
    CutOff,
    #[error("The link was changed on its way here. Ask for it again.")]
    Altered,
    #[error("The link is from a newer version of Skerry.")]
    Newer,
    #[error("The game is too long for a link. Share it as a file.")]
    TooLong,
    #[error("The link holds no game that can be played: {0}.")]
    NotAGame(RecordError),
}

/// The code of a record, in at most 16,000 letters, digits, `-` and `_`. It holds the seed, so share only finished games.
pub fn encode(record: &Record) -> Result<String, LinkError> {
    let mut opening = record.clone();
    opening.moves.clear();
    seal(&with_moves(opening.to_json(), record)?)
}

/// The checked record in a code. Whatever follows the code, such as a full stop, is ignored.
pub fn decode(code: &str) -> Result<Record, LinkError> {
    let text = unseal(code)?;
    let (opening, moves) = text.split_once('\n').unwrap_or((&text, ""));
    with_outcomes(Record::read(opening.as_bytes()).map_err(LinkError::NotAGame)?, moves)
}

fn with_moves(mut text: String, record: &Record) -> Result<String, LinkError> {
    check(record.clone()).map_err(LinkError::NotAGame)?;
    redeal(record, &mut |board, written, dealt| {
        text.push('\n');
        text += &Played { outcome: written.outcome.filter(|&it| Some(it) != dealt), ..written }.write(board);
    });
    Ok(text)
}

fn with_outcomes(mut record: Record, lines: &str) -> Result<Record, LinkError> {
    record.moves = lines.split_terminator('\n').map(String::from).collect();
    let (mut whole, mut index) = (record.clone(), 0);
    redeal(&record, &mut |board, written, dealt| {
        whole.moves[index] = Played { outcome: written.outcome.or(dealt), ..written }.write(board);
        index += 1;
    });
    check(whole.clone()).map_err(LinkError::NotAGame)?;
    Ok(whole)
}

fn seal(text: &str) -> Result<String, LinkError> {
    let body = (text.len() <= MAX_TEXT_BYTES).then(|| compress(text.as_bytes()));
    let body = body.filter(|body| HEAD + body.len() + TAIL <= MAX_CODE_CHARS).ok_or(LinkError::TooLong)?;
    let mut code = String::from(VERSION);
    for shift in [12, 6, 0] {
        code.push(DIGITS[body.len() >> shift & 63].into());
    }
    code += &body;
    let sum = checksum(&code);
    Ok(code + &sum)
}

fn unseal(code: &str) -> Result<String, LinkError> {
    let mut length = 0;
    for &letter in code.as_bytes().get(1..HEAD).ok_or(LinkError::CutOff)? {
        length = 64 * length + digit(letter).ok_or(LinkError::Altered)?;
    }
    let end = HEAD + length;
    if end + TAIL > MAX_CODE_CHARS {
        return Err(LinkError::Altered);
    }
    if code.len() < end + TAIL {
        return Err(LinkError::CutOff);
    }
    let summed = code.get(..end).filter(|summed| code.get(end..end + TAIL) == Some(&checksum(summed)));
    let summed = summed.ok_or(LinkError::Altered)?;
    if !summed.starts_with(VERSION) {
        return Err(LinkError::Newer);
    }
    let text = expand(&summed.as_bytes()[HEAD..], MAX_TEXT_BYTES).ok_or(LinkError::Altered)?;
    String::from_utf8(text).map_err(|_| LinkError::Altered)
}

/// Hexadecimal, so that a link never ends in a character that a chat app would leave out of it.
fn checksum(text: &str) -> String {
    let mut digits = Seed::from_text(text).to_string();
    digits.truncate(TAIL);
    digits
}

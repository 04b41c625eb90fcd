//! What the JSON reader finds wrong, in a player's words.
//!
//! The reader's errors are only text, so they are taken apart here. A sweep over every key holds this to their forms.

use serde_json::Error;
use serde_json::error::Category;

use super::path::{Path, bytes_read, path_to};
use super::{FORMAT, MAX_MOVES_READ};
use crate::message::excerpt;
use crate::play::knights::{ATTACK_AT, MOST_DEFENDER_POINTS, TOP_LEVEL};
use crate::play::steady::DOTS_PER_CARD;
use crate::rules::{LATEST_RULINGS, MOST_BONUS, MOST_CITIES};

const OBJECT: &str = "an object in { }";

/// Why `text` could not be read, naming the key and what it should be. It suits any JSON that holds a record or part of one.
#[doc(hidden)]
pub fn json_fault(text: &str, error: &Error) -> String {
    let Path { name, is_list_for_object } = path_to(text, error);
    let (whole, path) = (error.to_string(), excerpt(&name));
    let message = whole.rsplit_once(" at line ").map_or(&*whole, |(message, _)| message);
    let (fault, wanted) = message.rsplit_once(", expected ").unwrap_or((message, ""));
    let subject = if path.is_empty() { "it".to_owned() } else { format!("`{path}`") };
    let found = fault.strip_prefix("invalid type: ").or(fault.strip_prefix("invalid value: "));

    let words = if error.classify() == Category::Eof {
        return "it is cut off before its end".to_owned();
    } else if is_list_for_object {
        format!("{subject} should be {OBJECT}, not a list")
    } else if let Some(found) = found {
        format!("{subject} should be {}, not {}", wanted_words(wanted, &name), found_words(found))
    } else if fault.starts_with("invalid length ") {
        format!("{subject} should be {}", wanted_words(wanted, &name))
    } else if let Some(key) = fault.strip_prefix("missing field `") {
        format!("`{path}{}{key} is missing", if path.is_empty() { "" } else { "." })
    } else if fault.starts_with("unknown field ") {
        format!("{subject} is not a known key: it should be {wanted}")
    } else if fault.starts_with("duplicate field ") {
        format!("{subject} is given twice")
    } else if error.classify() == Category::Data {
        format!("{subject}: {message}")
    } else if path.is_empty() {
        return syntax_fault(text, error);
    } else {
        return format!("{subject} cannot be read: {}", syntax_fault(text, error));
    };
    if text.contains('\n') { format!("{words} (line {})", error.line()) } else { words }
}

/// Where and how `text` stops being JSON.
pub(super) fn syntax_fault(text: &str, error: &Error) -> String {
    const CAUSES: [(&str, &str); 8] = [
        ("trailing characters", "something follows what should be the end"),
        ("expected `,`", "a comma or a closing bracket is missing"),
        ("expected `:`", "a colon is missing"),
        ("key must be", "a key needs straight double quotation marks"),
        ("expected ", "a value is missing, or lacks straight double quotation marks"),
        ("control character", "a quotation mark is not closed"),
        ("number out of", "a number is too large"),
        ("invalid number", "a number is badly written"),
    ];
    if !text.trim_start().starts_with('{') {
        return "it should begin with {".to_owned();
    }
    let message = error.to_string();
    let cause = CAUSES.iter().find(|(start, _)| message.starts_with(start));
    let cause = match &text.as_bytes()[..bytes_read(text, error)] {
        [before @ .., b'}' | b']' | b','] if before.trim_ascii_end().ends_with(b",") => {
            "there is a comma too many"
        }
        _ => cause.map_or("something cannot be made out", |(_, cause)| cause),
    };
    format!("{cause} at line {}, column {}", error.line(), error.column())
}

/// What the number at a path such as `rules.target` should be, if it is a count that fits a byte or has a range of its own.
#[doc(hidden)]
pub fn wanted_number(path: &str) -> String {
    let range = |key: &str| {
        Some(match key {
            "format" => (1, FORMAT),
            "rulings" => (1, LATEST_RULINGS.into()),
            "target" => (1, u8::MAX.into()),
            "cities" => (1, MOST_CITIES.into()),
            "seats" => (2, 6),
            "bonus" => (0, MOST_BONUS.into()),
            "number" | "numbers" | "bag" => (2, 12),
            "ship" => (0, u32::from(ATTACK_AT) - 1),
            "levels" => (0, TOP_LEVEL.into()),
            "defender" => (0, MOST_DEFENDER_POINTS.into()),
            "progress" => (0, u32::from(DOTS_PER_CARD) - 1),
            "seed_from" => (0, MAX_MOVES_READ as u32),
            _ => return None,
        })
    };
    match path.rsplit(['.', '[']).find_map(range).unwrap_or((0, u8::MAX.into())) {
        (least, most) if least == most => format!("the number {least}"),
        (least, most) => format!("a whole number from {least} to {most}"),
    }
}

fn wanted_words(wanted: &str, path: &str) -> String {
    match wanted {
        "u8" | "u16" | "u32" | "u64" | "usize" => wanted_number(path),
        "a boolean" => "true or false".to_owned(),
        "a string" => "text in quotation marks".to_owned(),
        "a sequence" => "a list in [ ]".to_owned(),
        _ if wanted == "an object" || wanted.starts_with("struct ") => OBJECT.to_owned(),
        _ => wanted.replace("an array of length", "a list of"),
    }
}

fn found_words(found: &str) -> String {
    match (found, found.strip_prefix("string ")) {
        ("sequence", _) => "a list".to_owned(),
        ("map", _) => "an object".to_owned(),
        (_, Some(text)) => format!("the text {}", excerpt(text)),
        // Numbers, true and false come between backticks.
        _ => excerpt(found.split('`').nth(1).unwrap_or(found)),
    }
}

//! Where in a JSON text an error lies, as a path such as `board.hexes[3].at`.
//!
//! It is worked out afterwards from the error's line and column. Tracking it while reading would need a second
//! copy of every reader in the download.

use std::fmt::Write;

/// No field of a saved record lies deeper.
const DEEPEST: usize = 9;

/// The keys that hold an object. No list holds lists, and each member of `players` is an object too.
const OBJECTS: [&str; 8] = ["record", "rules", "board", "start", "realm", "house", "chart", "fog"];

pub(super) struct Path {
    /// It is empty at the top level.
    pub name: String,
    /// The reader takes a list for an object's values in order, so a fault within it says nothing of use.
    pub is_list_for_object: bool,
}

#[derive(Clone, Copy)]
enum Step<'a> {
    /// In an object, after this key or before the next.
    Key(Option<&'a str>),
    Index(usize),
}

/// How far reading had got, with the byte that stopped it.
pub(super) fn bytes_read(text: &str, error: &serde_json::Error) -> usize {
    let lines_before =
        text.as_bytes().split_inclusive(|&byte| byte == b'\n').take(error.line().saturating_sub(1));
    (lines_before.map(<[u8]>::len).sum::<usize>() + error.column()).min(text.len())
}

/// The path to the value or key that reading had reached.
pub(super) fn path_to(text: &str, error: &serde_json::Error) -> Path {
    let end = bytes_read(text, error);
    let (mut steps, mut depth) = ([Step::Key(None); DEEPEST], 0_usize);
    let (mut open_string, mut is_escaped) = (None, false);
    for (at, &byte) in text.as_bytes()[..end].iter().enumerate() {
        let step = steps.get_mut(depth.wrapping_sub(1));
        match (open_string, byte, step) {
            (Some(_), ..) if is_escaped => is_escaped = false,
            (Some(_), b'\\', _) => is_escaped = true,
            (Some(start), b'"', step) => {
                open_string = None;
                if let Some(Step::Key(key @ None)) = step {
                    *key = text.get(start..at);
                }
            }
            (None, b'"', _) => open_string = Some(at + 1),
            (None, b',', Some(Step::Key(key))) => *key = None,
            (None, b',', Some(Step::Index(index))) => *index += 1,
            (None, b'{' | b'[', _) => {
                if let Some(inner) = steps.get_mut(depth) {
                    *inner = if byte == b'[' { Step::Index(0) } else { Step::Key(None) };
                }
                depth += 1;
            }
            (None, b'}' | b']', _) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    let mut path = String::new();
    for (nth, step) in steps.iter().enumerate().take(depth) {
        let wants_object = match steps[..nth] {
            [] | [.., Step::Index(_)] | [.., Step::Key(Some("players")), _] => true,
            [.., Step::Key(key)] => key.is_some_and(|key| OBJECTS.contains(&key)),
        };
        if wants_object && matches!(step, Step::Index(_)) {
            return Path { name: path, is_list_for_object: true };
        }
        // Writing to a string cannot fail.
        let _ = match step {
            Step::Key(Some(key)) => write!(path, "{}{key}", if path.is_empty() { "" } else { "." }),
            Step::Key(None) => Ok(()),
            Step::Index(index) => write!(path, "[{index}]"),
        };
    }
    Path { name: path, is_list_for_object: false }
}

//! Where in a JSON text an error lies, as a path such as `board.hexes[3].at`.
//!
//! It is worked out afterwards from the error's line and column. Tracking it while reading would need a second
//! copy of every reader in the download.

use std::fmt::Write;

/// No field of a record lies deeper.
const DEEPEST: usize = 8;

#[derive(Clone, Copy)]
enum Step<'a> {
    /// In an object, after this key or before the next.
    Key(Option<&'a str>),
    Index(usize),
}

/// The path to the value or key that reading had reached. It is empty at the top level.
pub(super) fn path_to(text: &str, error: &serde_json::Error) -> String {
    let lines_before =
        text.as_bytes().split_inclusive(|&byte| byte == b'\n').take(error.line().saturating_sub(1));
    let end = (lines_before.map(<[u8]>::len).sum::<usize>() + error.column()).min(text.len());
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
    for step in steps.iter().take(depth) {
        // Writing to a string cannot fail.
        let _ = match step {
            Step::Key(Some(key)) => write!(path, "{}{key}", if path.is_empty() { "" } else { "." }),
            Step::Key(None) => Ok(()),
            Step::Index(index) => write!(path, "[{index}]"),
        };
    }
    path
}

//! From a link, as a chat app may have left it, to keys and values.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::LinkError;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');
/// What a sentence may put after a link.
const PUNCTUATION: &str = ".,;:!?)]}>\"'*…”’»。";
/// How many layers of percent-encoding are undone.
const LAYERS: usize = 4;

/// `seed=…`, and what must follow somewhere after it.
///
/// `%2520` could be a space encoded twice or `%20` encoded once. So a seed with escapes brings a lone percent sign
/// along, which shows how often the link has been encoded.
pub(super) fn seed_keys(seed: &str) -> (String, &'static str) {
    let escaped = utf8_percent_encode(seed, ESCAPED).to_string();
    (format!("seed={escaped}"), if escaped == seed { "" } else { "&esc=%25" })
}

fn decode(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

fn fragment(text: &str) -> &str {
    let text = text.trim();
    if text.starts_with("seed=") { text } else { text.split_once('#').map_or(text, |(_, rest)| rest) }
}

/// The keys in lower case, each with its value decoded.
pub(super) fn pairs(link: &str) -> Result<Vec<(String, String)>, LinkError> {
    let mut text = fragment(link).to_owned();
    for _ in 0..LAYERS {
        if !text.contains('=') {
            text = fragment(&decode(&text)).to_owned();
        }
    }
    let text = text.trim_end_matches(|last: char| last.is_whitespace() || PUNCTUATION.contains(last));
    let raw: Vec<&str> = text.split('&').filter(|pair| !pair.is_empty()).collect();
    let marker = raw.iter().find_map(|pair| pair.strip_prefix("esc=%"));
    let layers =
        marker.map_or(1, |rest| (0..LAYERS).take_while(|n| rest.get(2 * n..2 * n + 2) == Some("25")).count());

    let mut pairs: Vec<(String, String)> = Vec::new();
    for pair in raw {
        let (key, value) = pair.split_once('=').ok_or(LinkError::CutOff)?;
        let key = key.strip_prefix("amp;").unwrap_or(key).to_ascii_lowercase();
        let value = if key == "seed" {
            (0..layers).fold(value.to_owned(), |text, _| decode(&text))
        } else {
            let value = (0..LAYERS).fold(value.to_owned(), |text, _| decode(&text));
            value.trim_end_matches(|last: char| !last.is_ascii_alphanumeric()).to_owned()
        };
        if pairs.iter().any(|(earlier, _)| *earlier == key) {
            return Err(LinkError::bad_key(&key));
        }
        pairs.push((key, value));
    }
    Ok(pairs)
}

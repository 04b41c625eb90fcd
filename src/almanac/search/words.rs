//! From text to the words that are compared.

use std::sync::LazyLock;

/// Words that say nothing of what is sought.
const SMALL_WORDS: &str = include_str!("small-words.txt");
/// A line for each thing: our word for it, then those that players use.
const SYNONYMS: &str = include_str!("synonyms.txt");

/// The stem of each synonym, with that of our word.
static SENSES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let lines = SYNONYMS.lines().filter_map(|line| line.split_once(' '));
    lines.flat_map(|(ours, theirs)| theirs.split(' ').map(move |word| (stem(word), stem(ours)))).collect()
});

pub(super) fn synonyms() -> impl Iterator<Item = &'static str> {
    SYNONYMS.split_whitespace()
}

/// Lower-case words, without punctuation. A rate such as 3:1 is one word.
pub(super) fn words(text: &str) -> Vec<String> {
    let text = text.replace(['\'', '’'], "").to_ascii_lowercase();
    let parts = text.split(|letter: char| !letter.is_alphanumeric() && letter != ':');
    parts.map(|word| word.trim_matches(':')).filter(|word| !word.is_empty()).map(String::from).collect()
}

pub(super) fn is_small(word: &str) -> bool {
    SMALL_WORDS.split_ascii_whitespace().any(|small| small == word)
}

/// What a word shares with its other forms: "trade", "trades", "traded" and "trading" all give "trad".
pub(super) fn stem(word: &str) -> String {
    const SHORTEST: usize = 3;
    let mut stem = word;
    for endings in [&["s"][..], &["ing", "ed", "e"]] {
        let rest = endings.iter().find_map(|ending| stem.strip_suffix(ending));
        stem = rest.filter(|rest| rest.len() >= SHORTEST).unwrap_or(stem);
    }
    let mut stem = stem.to_owned();
    match stem.as_bytes() {
        [_, _, .., one, other] if one == other && other.is_ascii_alphabetic() => _ = stem.pop(),
        [_, _, .., b'y'] => stem.replace_range(stem.len() - 1.., "i"),
        _ => {}
    }
    stem
}

/// What a word shares with its synonyms too.
pub(super) fn sense(word: &str) -> String {
    let stem = stem(word);
    SENSES.iter().find(|(theirs, _)| *theirs == stem).map_or(stem, |(_, ours)| ours.clone())
}

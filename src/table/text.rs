//! Text that a person has typed.

/// On one line and cut to length.
pub fn one_line(text: &str, most_letters: usize) -> String {
    // Direction overrides would turn the sentence round it backwards.
    let is_shown = |letter: &char| {
        !letter.is_control() && !matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .chars()
        .filter(is_shown)
        .take(most_letters)
        .collect()
}

//! Search as you type, by name or by question.

mod index;
mod score;
mod words;

use crate::{ENTRIES, Entry};
use index::INDEX;
use score::{Term, score};
use words::{is_small, stem, words};

/// Words past this many are passed over, so that a pasted page costs no more than a question.
const MOST_WORDS: usize = 24;
/// An entry that lacks a word of the query is listed only with this share of the best score.
const LEAST_SHARE: f32 = 0.4;

/// How the query as a whole fits an entry's names, worst first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Naming {
    None,
    StartOfTitle,
    OtherName,
    Title,
    /// With the same endings too, so that "rate" is not taken for "rating".
    AsWritten,
}

/// The entries that fit `query`, best first, whatever its case, punctuation, small words and word endings. Words may be
/// unfinished, misspelt by a letter, or those that players use in place of ours. A query without words gives every entry.
pub fn search(query: &str) -> Vec<&'static Entry> {
    let mut typed = words(query);
    typed.truncate(MOST_WORDS);
    if typed.is_empty() {
        return ENTRIES.iter().collect();
    }
    let terms = terms(&typed);
    let scores: Vec<f32> = INDEX.pages.iter().map(|page| score(page, &terms)).collect();
    let least = LEAST_SHARE * scores.iter().copied().fold(0.0, f32::max);

    let mut found: Vec<((Naming, f32), &Entry)> = Vec::new();
    for (page, score) in INDEX.pages.iter().zip(scores) {
        let rank = (naming(page.entry, &typed), score);
        let has_every_word = terms.iter().all(|term| term.prominence(page) > 0.0);
        if rank.0 != Naming::None || (score > 0.0 && (has_every_word || score >= least)) {
            // Inserting keeps equals alphabetical.
            found.insert(found.partition_point(|(other, _)| *other >= rank), (rank, page.entry));
        }
    }
    found.into_iter().map(|(_, entry)| entry).collect()
}

/// The words that count. There are none if half of those typed are unknown: that asks about something else.
fn terms(typed: &[String]) -> Vec<Term> {
    // Small words alone may be the start of something.
    let are_all_small = typed.iter().all(|word| is_small(word));
    let telling: Vec<_> = typed.iter().filter(|word| are_all_small || !is_small(word)).collect();
    let terms: Vec<Term> = telling.iter().filter_map(|word| Term::new(word)).collect();
    if 2 * (telling.len() - terms.len()) < typed.len() { terms } else { Vec::new() }
}

fn naming(entry: &Entry, typed: &[String]) -> Naming {
    // Names are compared without their spaces, so that "set up", "set-up" and "setup" agree.
    let stems = |words: &[String]| words.iter().map(|word| stem(word)).collect::<String>();
    let (joined, typed_stems, title) = (typed.concat(), stems(typed), words(entry.title));
    let is_whole = |name: &[String]| stems(name) == typed_stems;
    match () {
        _ if entry.also.iter().chain([&entry.title]).any(|name| words(name).concat() == joined) => {
            Naming::AsWritten
        }
        _ if is_whole(&title) => Naming::Title,
        _ if entry.also.iter().any(|name| is_whole(&words(name))) => Naming::OtherName,
        _ if title.concat().starts_with(&joined) => Naming::StartOfTitle,
        _ => Naming::None,
    }
}

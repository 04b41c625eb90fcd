//! Search as you type, by name or by question.

mod index;
mod score;
mod spelling;

use crate::{Almanac, Entry};
pub(crate) use index::Index;
use score::{Term, score};
pub(crate) use spelling::Spelling;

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

impl Almanac {
    /// The entries that fit `query`, best first, whatever its case, punctuation, small words and word endings. Words may be
    /// unfinished, misspelt by a letter, or those that players use in place of ours. A query without words gives every entry.
    pub fn search(&self, query: &str) -> Vec<&Entry> {
        let mut typed = self.spelling.words(query);
        typed.truncate(MOST_WORDS);
        if typed.is_empty() {
            return self.entries.iter().collect();
        }
        let index = self.index.get_or_init(|| Index::new(self));
        let terms = terms(&typed, index, &self.spelling);
        let scores: Vec<f32> = index.pages.iter().map(|page| score(page, &terms)).collect();
        let least = LEAST_SHARE * scores.iter().copied().fold(0.0, f32::max);

        let mut found: Vec<((Naming, f32), &Entry)> = Vec::new();
        for ((entry, page), score) in self.all().zip(&index.pages).zip(scores) {
            let rank = (naming(entry, &typed, &self.spelling), score);
            let has_every_word = terms.iter().all(|term| term.prominence(page) > 0.0);
            if rank.0 != Naming::None || (score > 0.0 && (has_every_word || score >= least)) {
                // Inserting keeps equals alphabetical.
                found.insert(found.partition_point(|(other, _)| *other >= rank), (rank, entry));
            }
        }
        found.into_iter().map(|(_, entry)| entry).collect()
    }
}

/// The words that count. There are none if half of those typed are unknown: that asks about something else.
fn terms(typed: &[String], index: &Index, spelling: &Spelling) -> Vec<Term> {
    // Small words alone may be the start of something.
    let are_all_small = typed.iter().all(|word| spelling.is_small(word));
    let telling: Vec<_> = typed.iter().filter(|word| are_all_small || !spelling.is_small(word)).collect();
    let terms: Vec<Term> =
        telling.iter().filter_map(|word| Term::new(index.meanings(spelling, word), index)).collect();
    if 2 * (telling.len() - terms.len()) < typed.len() { terms } else { Vec::new() }
}

fn naming(entry: &Entry, typed: &[String], spelling: &Spelling) -> Naming {
    let words = |text: &str| spelling.words(text);
    // Names are compared without their spaces, so that "set up", "set-up" and "setup" agree.
    let stems = |words: &[String]| words.iter().map(|word| spelling.stem(word)).collect::<String>();
    let (joined, typed_stems, title) = (typed.concat(), stems(typed), words(&entry.title));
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

//! Every entry as the senses of its words.

use super::Spelling;
use crate::{Almanac, Block, Entry};

/// A word with its forms and synonyms, by its number in the index.
pub(super) type Sense = usize;

#[derive(Default)]
pub(crate) struct Index {
    /// In the order of [`Almanac::all`].
    pub(super) pages: Vec<Page>,
    /// Every word that is known, in alphabetical order. Small ones have no sense.
    spellings: Vec<(String, Option<Sense>)>,
    senses: Vec<String>,
}

pub(super) struct Page {
    pub is_of_base_game: bool,
    pub title: Vec<Sense>,
    pub also: Vec<Vec<Sense>>,
    pub asked: Vec<Vec<Sense>>,
    pub summary: Vec<Sense>,
    pub body: Vec<Sense>,
}

impl Index {
    pub(super) fn new(almanac: &Almanac) -> Self {
        let (mut index, spelling) = (Self::default(), &almanac.spelling);
        for entry in almanac.all() {
            let mut learn = |text: &str| index.learn(spelling, text);
            let page = Page {
                is_of_base_game: entry.rules.starts_with('B'),
                title: learn(&entry.title),
                also: entry.also.iter().map(|name| learn(name)).collect(),
                asked: entry.asked.split(',').map(&mut learn).collect(),
                summary: learn(&entry.summary),
                body: learn(&body_text(entry)),
            };
            index.pages.push(page);
        }
        spelling.synonyms.iter().for_each(|word| _ = index.learn(spelling, word));
        index
    }

    fn learn(&mut self, spelling: &Spelling, text: &str) -> Vec<Sense> {
        spelling.words(text).into_iter().filter_map(|word| self.learn_word(spelling, word)).collect()
    }

    fn learn_word(&mut self, spelling: &Spelling, word: String) -> Option<Sense> {
        let place = match self.spellings.binary_search_by(|(known, _)| known.cmp(&word)) {
            Ok(place) => return self.spellings[place].1,
            Err(place) => place,
        };
        let number = (!spelling.is_small(&word)).then(|| {
            self.known(spelling, &word).unwrap_or_else(|| {
                self.senses.push(spelling.sense(&word));
                self.senses.len() - 1
            })
        });
        self.spellings.insert(place, (word, number));
        number
    }

    fn known(&self, spelling: &Spelling, word: &str) -> Option<Sense> {
        let sense = spelling.sense(word);
        self.senses.iter().position(|known| *known == sense)
    }

    /// What a typed word may mean: itself, those that it begins if it is unfinished, or else those one slip from it.
    pub(super) fn meanings(&self, spelling: &Spelling, typed: &str) -> Vec<Sense> {
        /// Shorter words are one slip from too many others.
        const SHORTEST_MISSPELT: usize = 4;
        let those = |fits: &dyn Fn(&str) -> bool| -> Vec<Sense> {
            self.spellings.iter().filter(|(word, _)| fits(word)).filter_map(|&(_, sense)| sense).collect()
        };
        let is_whole = self.spellings.iter().any(|(word, sense)| word == typed && sense.is_some());
        let mut meanings = those(&|word| !is_whole && word.starts_with(typed));
        meanings.extend(self.known(spelling, typed));
        if meanings.is_empty() && typed.len() >= SHORTEST_MISSPELT {
            those(&|word| word.len().abs_diff(typed.len()) <= 1 && strsim::osa_distance(word, typed) <= 1)
        } else {
            meanings
        }
    }
}

/// The words that a reader sees, without the tags.
fn body_text(entry: &Entry) -> String {
    let mut text = String::new();
    for block in &entry.body {
        match block {
            Block::Html(html) => {
                text.extend(
                    html.split('<')
                        .filter_map(|part| part.split_once('>'))
                        .flat_map(|(_, words)| [" ", words]),
                );
            }
            Block::Figure(figure) => text.extend([" ", &figure.caption]),
        }
    }
    text
}

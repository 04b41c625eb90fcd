//! How well an entry answers the words of a query.

use super::index::{Index, Page, Sense};

/// Most questions are about the base game, where an expansion has an entry with the same words.
const BASE_GAME_FAVOUR: f32 = 1.15;

/// A word of a query.
pub(super) struct Term {
    meanings: Vec<Sense>,
    /// The fewer entries have it, the more it tells.
    weight: f32,
}

impl Term {
    /// `None` if no entry has such a word.
    pub(super) fn new(meanings: Vec<Sense>, index: &Index) -> Option<Self> {
        let mut term = Self { meanings, weight: 0.0 };
        let holders = index.pages.iter().filter(|page| term.prominence(page) > 0.0).count();
        term.weight = (1.0 + index.pages.len() as f32 / holders as f32).ln();
        (holders > 0).then_some(term)
    }

    fn means(&self, sense: &Sense) -> bool {
        self.meanings.contains(sense)
    }

    /// How much a page makes of this word, or 0 if it lacks it.
    pub(super) fn prominence(&self, page: &Page) -> f32 {
        let count = |senses: &[Sense]| senses.iter().filter(|sense| self.means(sense)).count() as f32;
        let is_in = |names: &[Vec<Sense>]| names.iter().any(|name| count(name) > 0.0);
        let named = match () {
            _ if count(&page.title) > 0.0 => 2.5,
            _ if is_in(&page.also) || is_in(&page.asked) => 1.5,
            _ => 0.0,
        };
        let mentions = 2.0 * count(&page.summary) + count(&page.body);
        if named + mentions > 0.0 { 1.0 + named + 1.5 * mentions / (mentions + 2.0) } else { 0.0 }
    }
}

/// The worth of a phrase whose every word is in the query: more as one run of words, and more again as the whole query.
fn phrase_worth(phrase: &[Sense], terms: &[Term], is_name: bool) -> f32 {
    let places = phrase.iter().map(|sense| terms.iter().position(|term| term.means(sense)));
    let Some(places) = places.collect::<Option<Vec<usize>>>() else { return 0.0 };
    let said = || terms.iter().enumerate().filter(|(place, _)| places.contains(place));
    let (count, weight) = (said().count(), said().map(|(_, term)| term.weight).sum::<f32>());
    // "How to play" is one word without its small ones, and not every question with "play" in it asks that.
    if count < phrase.len() || (count == 1 && terms.len() > 1 && !is_name) {
        return 0.0;
    }
    let is_unbroken = count > 1 && places.windows(2).all(|pair| pair[0] + 1 == pair[1]);
    weight * (1.0 + 1.5 * f32::from(is_unbroken) + 2.0 * f32::from(count == terms.len()))
}

pub(super) fn score(page: &Page, terms: &[Term]) -> f32 {
    let words: f32 = terms.iter().map(|term| term.weight * term.prominence(page)).sum();
    let names = page.also.iter().chain([&page.title]).map(|name| phrase_worth(name, terms, true));
    let asked = page.asked.iter().map(|phrase| phrase_worth(phrase, terms, false));
    (words + names.chain(asked).fold(0.0, f32::max))
        * if page.is_of_base_game { BASE_GAME_FAVOUR } else { 1.0 }
}

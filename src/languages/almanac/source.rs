//! One entry's file: its header lines, a blank line, and Markdown.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::body::{self, Block};
use super::figure::Figure;

pub struct Source {
    pub slug: String,
    pub title: String,
    pub also: Vec<String>,
    pub rules: Vec<String>,
    pub summary: String,
    pub asked: String,
    pub body: Vec<Block>,
}

impl Source {
    pub fn read(slug: &str, text: &str) -> Result<Self, String> {
        if !slug.chars().all(|letter| letter.is_ascii_lowercase() || letter == '-') {
            return Err("a file's name is lower-case letters and hyphens".into());
        }
        let source = Self::with_figures(slug, text, &mut Figure::read)?;
        Ok(Self { rules: rule_ids(header(text, "rules:")?)?, ..source })
    }

    /// The same entry in the words of `text`, whose figures are only captions.
    pub fn translated(self, text: &str) -> Result<Self, String> {
        let mut figures = self.body.into_iter().filter_map(|block| match block {
            Block::Figure(figure) => Some(*figure),
            Block::Html(_) => None,
        });
        let mut recaption =
            |text: &str| figures.next().ok_or("it has more figures than the original")?.captioned(text);
        let source = Self::with_figures(&self.slug, text, &mut recaption)?;
        match figures.next() {
            Some(_) => Err("it has fewer figures than the original".into()),
            None => Ok(Self { rules: self.rules, ..source }),
        }
    }

    fn with_figures(slug: &str, text: &str, figure: &mut body::FigureReader<'_>) -> Result<Self, String> {
        let (title, also, summary) = (header(text, "# ")?, header(text, "also:")?, header(text, "summary:")?);
        if title.is_empty() || summary.is_empty() {
            return Err("the title and the summary cannot be empty".into());
        }
        Ok(Self {
            slug: slug.into(),
            title: title.into(),
            also: also.split(',').map(str::trim).filter(|name| !name.is_empty()).map(Into::into).collect(),
            rules: Vec::new(),
            summary: summary.into(),
            asked: header(text, "asked:").unwrap_or_default().into(),
            body: body::blocks(text.split_once("\n\n").unwrap_or_default().1, figure)?,
        })
    }
}

fn header<'a>(text: &'a str, key: &str) -> Result<&'a str, String> {
    let value = text.lines().take_while(|line| !line.is_empty()).find_map(|line| line.strip_prefix(key));
    value.map(str::trim).ok_or(format!("the header needs a line that begins `{key}`"))
}

/// Spells out a list such as `B5 B27-28 CK44a CK45a-f`.
pub fn rule_ids(list: &str) -> Result<Vec<String>, String> {
    let mut ids = Vec::new();
    for word in list.split_whitespace() {
        let range = spell_out(word).filter(|range| !range.is_empty());
        ids.extend(range.ok_or(format!("`{word}` is not a rule id or a range of them"))?);
    }
    Ok(ids)
}

fn spell_out(word: &str) -> Option<Vec<String>> {
    let (book, rest) =
        word.split_at(word.find(|letter: char| !letter.is_ascii_uppercase()).filter(|&at| at > 0)?);
    let Some(at) = rest.find(|letter: char| letter.is_ascii_lowercase()) else {
        return Some(range::<u8>(rest)?.map(|number| format!("{book}{number}")).collect());
    };
    let number: u8 = rest[..at].parse().ok()?;
    Some(range::<char>(&rest[at..])?.map(|letter| format!("{book}{number}{letter}")).collect())
}

fn range<T: FromStr>(text: &str) -> Option<RangeInclusive<T>> {
    let (first, last) = text.split_once('-').unwrap_or((text, text));
    Some(first.parse().ok()?..=last.parse().ok()?)
}

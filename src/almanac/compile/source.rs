//! One entry's file: four or five header lines, a blank line, and Markdown.

use std::ops::RangeInclusive;
use std::str::FromStr;

use super::body::{self, Block};

const ASKED: &str = "asked:";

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
        let mut lines = text.lines().peekable();
        let mut header = |key: &str| {
            let value = lines.next().and_then(|line| line.strip_prefix(key));
            value.map(str::trim).ok_or(format!("the header needs a line that begins `{key}`"))
        };
        let (title, also, rules, summary) =
            (header("# ")?, header("also:")?, header("rules:")?, header("summary:")?);
        let asked =
            lines.next_if(|line| line.starts_with(ASKED)).map_or("", |line| line[ASKED.len()..].trim());
        if title.is_empty() || summary.is_empty() {
            return Err("the title and the summary cannot be empty".into());
        }
        Ok(Self {
            slug: slug.into(),
            title: title.into(),
            also: also.split(',').map(str::trim).filter(|name| !name.is_empty()).map(Into::into).collect(),
            rules: rule_ids(rules)?,
            summary: summary.into(),
            asked: asked.into(),
            body: body::blocks(&lines.collect::<Vec<_>>().join("\n"))?,
        })
    }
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

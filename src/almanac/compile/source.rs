//! One entry's file: four header lines, a blank line, and Markdown.

use super::body::{self, Block};

pub struct Source {
    pub slug: String,
    pub title: String,
    pub also: Vec<String>,
    pub rules: Vec<String>,
    pub summary: String,
    pub body: Vec<Block>,
}

impl Source {
    pub fn read(slug: &str, text: &str) -> Result<Self, String> {
        if !slug.chars().all(|letter| letter.is_ascii_lowercase() || letter == '-') {
            return Err("a file's name is lower-case letters and hyphens".into());
        }
        let mut lines = text.lines();
        let mut header = |key: &str| {
            let value = lines.next().and_then(|line| line.strip_prefix(key));
            value.map(str::trim).ok_or(format!("the header needs a line that begins `{key}`"))
        };
        let (title, also, rules, summary) =
            (header("# ")?, header("also:")?, header("rules:")?, header("summary:")?);
        if title.is_empty() || summary.is_empty() {
            return Err("the title and the summary cannot be empty".into());
        }
        Ok(Self {
            slug: slug.into(),
            title: title.into(),
            also: also.split(',').map(str::trim).filter(|name| !name.is_empty()).map(Into::into).collect(),
            rules: rule_ids(rules)?,
            summary: summary.into(),
            body: body::blocks(&lines.collect::<Vec<_>>().join("\n"))?,
        })
    }
}

/// Spells out a list such as `B5 B27-28`.
pub fn rule_ids(list: &str) -> Result<Vec<String>, String> {
    let mut ids = Vec::new();
    for word in list.split_whitespace() {
        let numbers = word.trim_start_matches(|letter: char| letter.is_ascii_uppercase());
        let book = &word[..word.len() - numbers.len()];
        let (first, last) = numbers.split_once('-').unwrap_or((numbers, numbers));
        match (first.parse::<u8>(), last.parse::<u8>()) {
            (Ok(first), Ok(last)) if !book.is_empty() && first <= last => {
                ids.extend((first..=last).map(|number| format!("{book}{number}")));
            }
            _ => return Err(format!("`{word}` is not a rule id or a range of them")),
        }
    }
    Ok(ids)
}

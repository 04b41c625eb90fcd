//! Search as you type.

use crate::{Block, ENTRIES, Entry};

/// How well an entry fits a query, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Title,
    OtherName,
    StartOfTitle,
    PartOfTitle,
    PartOfOtherName,
    Summary,
    Body,
}

/// The entries that fit `query`, best first, whatever its case, punctuation and plurals. Words may be
/// unfinished. A query without words gives every entry.
pub fn search(query: &str) -> Vec<&'static Entry> {
    let query = plain(query);
    if query.trim().is_empty() {
        return ENTRIES.iter().collect();
    }
    let mut found: Vec<(Fit, &Entry)> = Vec::new();
    for entry in ENTRIES {
        // Inserting keeps equals alphabetical, and a sort out of the download.
        if let Some(fit) = fit(entry, &query) {
            found.insert(found.partition_point(|&(other, _)| other <= fit), (fit, entry));
        }
    }
    found.into_iter().map(|(_, entry)| entry).collect()
}

fn fit(entry: &Entry, query: &str) -> Option<Fit> {
    // Names are also compared without their spaces, so that "set up", "set-up" and "setup" agree.
    let joined = |text: &str| text.split_whitespace().collect::<String>();
    let stems = |text: &str| text.split_whitespace().map(stem).collect::<String>();
    let (joined_query, query_stems) = (joined(query), stems(query));
    let is_whole = |name: &String| stems(name) == query_stems || joined(name) == joined_query;
    let is_start = |name: &String| joined(name).starts_with(&joined_query);
    let is_part = |name: &String| has_all(name, query) || is_start(name);

    let title = plain(entry.title);
    let also: Vec<String> = entry.also.iter().map(|name| plain(name)).collect();
    let head = || format!("{title} {} {}", also.join(" "), plain(entry.summary));
    Some(match () {
        _ if is_whole(&title) => Fit::Title,
        _ if also.iter().any(is_whole) => Fit::OtherName,
        _ if is_start(&title) => Fit::StartOfTitle,
        _ if is_part(&title) => Fit::PartOfTitle,
        _ if also.iter().any(is_part) => Fit::PartOfOtherName,
        _ if has_all(&head(), query) => Fit::Summary,
        _ if has_all(&(head() + &plain(&body_text(entry))), query) => Fit::Body,
        _ => return None,
    })
}

/// Lower-case words and spaces.
fn plain(text: &str) -> String {
    let kept = text.chars().filter(|letter| !matches!(letter, '\'' | '’'));
    kept.map(|letter| if letter.is_alphanumeric() { letter.to_ascii_lowercase() } else { ' ' }).collect()
}

/// What a word shares with its plural, finished or not: "city", "citi" and "cities" all give "cit".
fn stem(word: &str) -> &str {
    let endings: [&[&str]; 3] = [&["s"], &["ie", "xe"], &["y", "i"]];
    endings.into_iter().fold(word, |word, endings| {
        let sheds_a_letter = word.len() > 3 && endings.iter().any(|ending| word.ends_with(ending));
        &word[..word.len() - usize::from(sheds_a_letter)]
    })
}

fn has_all(text: &str, query: &str) -> bool {
    let has = |typed: &str| {
        text.split_whitespace().any(|word| word.starts_with(typed) || stem(word) == stem(typed))
    };
    query.split_whitespace().all(has)
}

/// The words that a reader sees, without the tags.
fn body_text(entry: &Entry) -> String {
    let mut text = String::new();
    for block in entry.body {
        match block {
            Block::Html(html) => {
                text.extend(
                    html.split('<')
                        .filter_map(|part| part.split_once('>'))
                        .flat_map(|(_, words)| [" ", words]),
                );
            }
            Block::Figure(figure) => text.extend([" ", figure.caption]),
        }
    }
    text
}

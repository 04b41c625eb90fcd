//! From the almanac's Markdown to the JSON that `skerry-almanac` reads.

mod body;
mod figure;
mod source;

use serde_json::{Value, json};

use crate::{ORIGINAL, at, files_in, folder_of, name_of, read, without_comments};
pub use body::Block;
pub use source::{Source, rule_ids};

/// A language's entries. A translation has the original's rules and figures, under captions of its own.
pub fn sources(code: &str) -> Result<Vec<Source>, String> {
    let translate = |original: Source| {
        let path = folder_of(code).join("almanac").join(&original.slug).with_extension("md");
        original.translated(&read(&path)?).map_err(|fault| at(&path, fault))
    };
    let paths = files_in(&folder_of(ORIGINAL).join("almanac"), "md")?;
    let originals =
        paths.iter().map(|path| Source::read(&name_of(path), &read(path)?).map_err(|fault| at(path, fault)));
    originals.map(|original| if code == ORIGINAL { original } else { translate(original?) }).collect()
}

fn entry(Source { slug, title, summary, also, asked, rules, body }: &Source) -> Value {
    let block = |block: &Block| match block {
        Block::Html(html) => json!({ "html": html }),
        Block::Figure(figure) => json!({ "figure": figure.packed() }),
    };
    let body: Vec<Value> = body.iter().map(block).collect();
    json!([slug, title, summary, also, asked, rules.join(" "), body])
}

/// A language's whole almanac, with what its search needs. Each struct is a list of its fields, to save their names.
pub fn packed(code: &str) -> Result<String, String> {
    let entries: Vec<Value> = sources(code)?.iter().map(entry).collect();
    Ok(json!([without_comments(&read(&folder_of(code).join("search.txt"))?), entries]).to_string())
}

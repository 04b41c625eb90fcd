//! Turns `entries/*.md` into static data: `entries.rs` for the library and `claims.rs` for its tests.

mod compile {
    pub mod body;
    pub mod figure;
    pub mod source;
}

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use compile::body::Block;
use compile::source::Source;

const INTRODUCTIONS: [(&str, &str); 2] = [("OVERVIEW", "overview"), ("SHORT_RULES", "short-rules")];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=entries");
    let mut sources = Vec::new();
    for file in fs::read_dir("entries")? {
        let path = file?.path();
        if path.extension().is_some_and(|extension| extension == "md") {
            sources.push(read(&path).map_err(|error| format!("{}: {error}", path.display()))?);
        }
    }
    sources.sort_by_key(|source| source.title.to_lowercase());
    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("entries.rs"), entries(&sources)?)?;
    fs::write(out.join("claims.rs"), claims(&sources)?)?;
    Ok(())
}

fn read(path: &Path) -> Result<Source, Box<dyn Error>> {
    let slug = path.file_stem().and_then(|stem| stem.to_str()).ok_or("the name is not UTF-8")?;
    Ok(Source::read(slug, &fs::read_to_string(path)?)?)
}

fn entries(sources: &[Source]) -> Result<String, Box<dyn Error>> {
    let mut code = String::new();
    for (name, slug) in INTRODUCTIONS {
        let source =
            sources.iter().find(|source| source.slug == slug).ok_or(format!("{slug}.md is missing"))?;
        writeln!(code, "#[doc = {:?}]\npub static {name}: Entry = {};", source.summary, entry(source))?;
    }
    let keyed = sources.iter().filter(|source| INTRODUCTIONS.iter().all(|&(_, slug)| source.slug != slug));
    let (entries, rules): (Vec<_>, Vec<_>) =
        keyed.map(|source| (entry(source), source.rules.join(" "))).unzip();
    writeln!(code, "/// Every entry but the two introductions, alphabetical by title.")?;
    writeln!(code, "pub static ENTRIES: &[Entry] = &[{}];", entries.join(",\n"))?;
    writeln!(code, "/// The ids of the rules that each of [`ENTRIES`] covers, parted by spaces.")?;
    writeln!(code, "static RULES: &[&str] = &{rules:?};")?;
    Ok(code)
}

fn entry(Source { slug, title, summary, also, asked, body, .. }: &Source) -> String {
    let block = |block: &Block| match block {
        Block::Html(html) => format!("Block::Html({html:?})"),
        Block::Figure(figure) => format!("Block::Figure(&{})", figure.code()),
    };
    let body = body.iter().map(block).collect::<Vec<_>>().join(", ");
    format!(
        "Entry {{ slug: {slug:?}, title: {title:?}, summary: {summary:?}, also: &{also:?}, asked: {asked:?}, body: &[{body}] }}"
    )
}

/// What only the tests need, kept out of the download.
fn claims(sources: &[Source]) -> Result<String, Box<dyn Error>> {
    let mut code = String::from("&[");
    for Source { slug, rules, body, .. } in sources {
        write!(code, "Claims {{ slug: {slug:?}, rules: &{rules:?}, figures: &[")?;
        for block in body {
            if let Block::Figure(figure) = block {
                write!(code, "&{:?},", figure.claims)?;
            }
        }
        writeln!(code, "] }},")?;
    }
    Ok(code + "]")
}

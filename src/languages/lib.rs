//! Reads the folders of `languages/`, for the build and for tests. Internal to Skerry, and promises nothing.

pub mod almanac;

use std::fs;
use std::path::{Path, PathBuf};

/// The language that the others are translated from.
pub const ORIGINAL: &str = "en";

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../languages");

fn at(path: &Path, fault: impl std::fmt::Display) -> String {
    format!("{}: {fault}", path.display())
}

/// A file's text, as any editor saves it.
fn read(path: &Path) -> Result<String, String> {
    let text = fs::read_to_string(path).map_err(|error| at(path, error))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

fn paths_in(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let listed = fs::read_dir(folder).and_then(|files| files.map(|file| Ok(file?.path())).collect());
    let mut paths: Vec<PathBuf> = listed.map_err(|error| at(folder, error))?;
    paths.sort();
    Ok(paths)
}

fn files_in(folder: &Path, extension: &str) -> Result<Vec<PathBuf>, String> {
    Ok(paths_in(folder)?
        .into_iter()
        .filter(|path| path.extension().is_some_and(|it| it == extension))
        .collect())
}

fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn folder_of(code: &str) -> PathBuf {
    Path::new(FOLDER).join(code)
}

/// The code of each language, which is its folder's name.
pub fn codes() -> Result<Vec<String>, String> {
    Ok(paths_in(Path::new(FOLDER))?.iter().filter(|path| path.is_dir()).map(|path| name_of(path)).collect())
}

/// The files of messages that a first game does not need.
const LATER: [&str; 7] = ["companion", "design-faults", "designer", "league", "puzzle", "review", "room"];

/// Those of a language's messages that a first game needs, or else the rest, as they are written.
pub fn part_of_messages(code: &str, is_later: bool) -> Result<String, String> {
    let files = files_in(&folder_of(code), "ftl")?;
    let wanted = files.iter().filter(|path| LATER.contains(&name_of(path).as_str()) == is_later);
    wanted.map(|path| Ok(read(path)? + "\n")).collect()
}

pub fn messages(code: &str) -> Result<String, String> {
    Ok(part_of_messages(code, false)? + &part_of_messages(code, true)?)
}

/// The lines that a program reads.
pub fn without_comments(text: &str) -> String {
    text.lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .flat_map(|line| [line, "\n"])
        .collect()
}

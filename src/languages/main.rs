//! `pack-languages FOLDER` writes each language's files there, and prints the languages' codes and names as JSON.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use skerry_languages::{almanac, codes, part_of_messages, without_comments};

fn main() -> Result<(), Box<dyn Error>> {
    let site = PathBuf::from(env::args_os().nth(1).ok_or("name the folder to write to")?);
    let mut names = serde_json::Map::new();
    for code in codes()? {
        let (folder, words) = (site.join(&code), without_comments(&part_of_messages(&code, false)?));
        fs::create_dir_all(&folder)?;
        fs::write(folder.join("words.ftl"), &words)?;
        fs::write(folder.join("more-words.ftl"), without_comments(&part_of_messages(&code, true)?))?;
        fs::write(folder.join("almanac.json"), almanac::packed(&code)?)?;
        let name = words.lines().find_map(|line| line.strip_prefix("language-name = "));
        names.insert(code.clone(), name.ok_or(format!("{code} has no language-name"))?.into());
    }
    println!("{}", serde_json::Value::from(names));
    Ok(())
}

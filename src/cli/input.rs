//! Reading a record from a file, or for `-` from standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::Context;
use skerry_engine::Record;
use skerry_engine::record::MAX_FILE_BYTES;

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    // One byte past the limit is enough for the engine to refuse the file.
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_record(path: &Path) -> anyhow::Result<Record> {
    Ok(Record::read(&read(path).with_context(|| format!("cannot read {}", path.display()))?)?)
}

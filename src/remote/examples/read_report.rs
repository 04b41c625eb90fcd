//! Prints the report on standard input, once it has been opened and inflated, as JSON.

use std::io::{Read, stdin};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut bytes = Vec::new();
    stdin().read_to_end(&mut bytes)?;
    println!("{}", skerry_remote::report_as_json(&bytes).ok_or("that is no report of this version")?);
    Ok(())
}

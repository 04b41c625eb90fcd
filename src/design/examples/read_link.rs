//! Reads a link from standard input, and says what it holds or why it is refused.

use std::io::{self, Read};

use skerry_design::{Design, MAX_LINK_BYTES};

fn main() -> io::Result<()> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough for the link to be refused.
    io::stdin().take(MAX_LINK_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    match Design::from_link(&String::from_utf8_lossy(&bytes)) {
        Ok(design) => {
            println!("{} hexes, {} errors", design.board().hexes.len(), design.check().errors.len())
        }
        Err(error) => println!("{error}"),
    }
    Ok(())
}

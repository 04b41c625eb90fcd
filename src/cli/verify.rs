//! `skerry verify`

use std::io::Write;
use std::path::PathBuf;

use anyhow::bail;
use serde_json::json;
use skerry_review::{Verdict, verify};

use crate::input::read_record;

#[derive(clap::Args)]
pub struct Args {
    /// The record; - is standard input
    file: PathBuf,
}

pub fn run(args: &Args, out: &mut impl Write) -> anyhow::Result<()> {
    let record = read_record(&args.file)?;
    let verdict = verify(&record)?;
    let mut report = match &verdict {
        Verdict::NoSeed => json!({ "result": "no-seed" }),
        Verdict::Matches { outcomes, unchecked } => {
            let result = if *unchecked == 0 { "matches" } else { "matches-in-part" };
            json!({ "result": result, "outcomes": outcomes, "unchecked": unchecked })
        }
        Verdict::Differs { number, written, dealt } => {
            json!({ "result": "differs", "move": number, "written": written, "dealt": dealt })
        }
    };
    report["fingerprint"] = record.seed.map(|seed| seed.fingerprint()).into();
    writeln!(out, "{report}")?;
    if let Verdict::Differs { number, written, dealt } = verdict {
        bail!("move {number} ({written}) is not what the seed deals ({dealt})");
    }
    Ok(())
}

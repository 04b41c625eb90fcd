//! The bot of another build of the command, such as an earlier release.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::Context;
use skerry_engine::board::Board;
use skerry_engine::{Move, Played, Preset, Record, Seed};

pub struct OtherBuild {
    bot: Child,
    replies: BufReader<ChildStdout>,
    /// The game so far. That build wrote it, so it can read it.
    record: Record,
}

impl OtherBuild {
    /// Starts the bot, and gives the game with its dice, which the bot is not shown.
    pub fn start(
        program: &Path,
        level: &str,
        preset: Preset,
        seats: usize,
        name: &str,
    ) -> anyhow::Result<(Self, Record)> {
        let failure = || format!("cannot run {}", program.display());
        let flags = ["new", "--preset", preset.word(), "--seats", &seats.to_string(), "--seed", name];
        let mut record =
            Record::read(&Command::new(program).args(flags).output().with_context(failure)?.stdout)?;
        record.seed = None;
        let mut command = Command::new(program);
        command.args(["bot", level, "--seed", name]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut bot = command.spawn().with_context(failure)?;
        let replies = BufReader::new(bot.stdout.take().with_context(failure)?);
        let mut dealt = record.clone();
        dealt.seed = Some(Seed::from_text(&format!("{name} chance")));
        Ok((Self { bot, replies, record }, dealt))
    }

    pub fn note(&mut self, played: Played, board: &Board) {
        self.record.moves.push(played.write(board));
    }

    /// Its move for the first seat that is awaited.
    pub fn ask(&mut self, board: &Board) -> anyhow::Result<Move> {
        let question = serde_json::to_string(&self.record)? + "\n";
        self.bot.stdin.as_mut().context("the bot has no input")?.write_all(question.as_bytes())?;
        let mut reply = String::new();
        self.replies.read_line(&mut reply)?;
        Ok(Played::read(reply.trim(), board).with_context(|| format!("the other build said {reply:?}"))?.mv)
    }
}

impl Drop for OtherBuild {
    fn drop(&mut self) {
        // This closes its input first, at which it ends.
        self.bot.wait().ok();
    }
}

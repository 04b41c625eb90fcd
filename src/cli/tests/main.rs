//! The `skerry` command, run as its users run it.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod bot;
mod new;
mod play;
mod replay;
mod verify;

use assert_cmd::Command;
use serde_json::Value;

fn skerry(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_skerry"));
    command.args(args.split_whitespace());
    command
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8(bytes.to_vec()).unwrap()
}

/// What a run prints. It must succeed, and say nothing on standard error.
fn printed(command: &mut Command) -> String {
    text(&command.assert().success().stderr("").get_output().stdout)
}

/// The one line of JSON that a run prints.
fn json(command: &mut Command) -> Value {
    let line = printed(command);
    assert_eq!(line.split_inclusive('\n').collect::<Vec<_>>(), [&line]);
    serde_json::from_str(line.strip_suffix('\n').unwrap()).unwrap()
}

/// A run must exit 1, print no result and name its cause.
fn assert_refused(command: &mut Command, cause: &str) {
    let message = text(&command.assert().code(1).stdout("").get_output().stderr);
    assert!(message.contains(cause), "{message}");
}

#[test]
fn help_names_every_command_and_flag() {
    let pages = [
        ("", "new replay verify play bot"),
        ("new", "--preset --layout --seats --seed --numbers --rule --map"),
        ("replay", "--each FILE"),
        ("play", "--preset --layout --bots --games --seed --records --threads random"),
    ];
    for (command, words) in pages {
        let help = printed(skerry(command).arg("--help"));
        words.split(' ').for_each(|word| assert!(help.contains(word), "{command}: {word}"));
    }
    assert_eq!(printed(&mut skerry("--version")), concat!("skerry ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn bad_arguments_exit_1() {
    let runs = [
        ("", "Usage"),
        ("frobnicate", "frobnicate"),
        ("new --colour red", "--colour"),
        ("new --preset expert", "is not a preset"),
        ("new --layout round", "is not a layout"),
        ("new --map atlantis", "is not a map"),
        ("new --map desert --preset simple", "scenario"),
        ("new --map desert --rule target=60", "60"),
        ("new --seats 7", "2 to 6 seats"),
        ("new --seats many", "--seats"),
        ("new --preset greater --layout variable", "its own maps"),
        ("new --preset greater --seats 3", "rule G1"),
        ("new --preset simple --layout greater", "rule B70"),
        ("new --preset crucible --layout beginner", "rule B70"),
        ("new --preset knights --rule production=steady", "rule B70"),
        ("new --rule rulings=3", "editions 1 to 2"),
        ("new --rule target", "KEY=VALUE"),
        ("new --rule targett=9", "`targett` is not a known key"),
        ("new --rule target=lots", "--rule target=lots: `target` should be a whole number from 1 to 255"),
        ("new --preset greater --rule bag=[7]", "the bag"),
        ("replay", "FILE"),
        ("play --bots random", "2 to 6 seats"),
        ("play --bots random,genius", "genius"),
        ("play --games many", "--games"),
        ("play --threads 0", "--threads"),
    ];
    for (args, cause) in runs {
        assert_refused(&mut skerry(args), cause);
    }
}

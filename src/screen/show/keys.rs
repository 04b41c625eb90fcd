//! The game's keyboard shortcuts.

use skerry_engine::Action;

use super::dock::{Body, Dock, Tray};
use crate::choices::Intent;
use crate::command::{Command, Sheet};
use crate::moment::{Moment, Step};
use crate::t;

const LISTED: [(&str, &str); 12] = [
    ("R", "key-roll"),
    ("E", "key-end"),
    ("T", "key-trade"),
    ("1–8", "key-tool"),
    ("C", "key-cards"),
    ("S", "sheet-scores"),
    ("D", "sheet-counts"),
    ("L", "sheet-log"),
    ("key-name-escape", "cancel"),
    ("key-name-undo", "undo"),
    ("+ − 0", "key-zoom"),
    ("?", "sheet-keys"),
];

/// Each key, and what it does.
pub fn listed() -> [(String, String); 12] {
    LISTED.map(|(key, id)| (if key.starts_with("key-") { t!(key) } else { key.to_owned() }, t!(id)))
}

/// A key does only what a control on the screen would.
pub fn command(now: &Moment<'_>, key: char) -> Option<Command> {
    let Dock { body, bar, .. } = Dock::of(now);
    let main = bar.main.command;
    match key.to_ascii_lowercase() {
        'r' => matches!(main, Command::Play(Action::Roll) | Command::RevealAndRoll).then_some(main),
        'e' => (main == Command::Play(Action::End)).then_some(main),
        't' => (now.step == Step::Act)
            .then(|| Command::Intend(Intent::Trade).when(now.own.can_trade_with_bank())),
        'c' => match body {
            Body::Hand(hand, _) => Some(hand.stacks.into_iter().next()?.button.command),
            _ => None,
        },
        's' => Some(Command::open(Sheet::Scores)),
        'd' => Some(Command::open(Sheet::Counts)),
        'l' => Some(Command::open(Sheet::Log)),
        digit => match body {
            Body::Hand(_, Tray::Tools(tools) | Tray::Orders(tools)) => {
                Some(tools.into_iter().nth(digit.to_digit(10)?.checked_sub(1)? as usize)?.button.command)
            }
            _ => None,
        },
    }
}

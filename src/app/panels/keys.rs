//! The keyboard's shortcuts.

use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use skerry_screen::show::keys;
use skerry_screen::{Command, Sheet};

use crate::handle::GameHandle;
use crate::platform::{find, listen};
use crate::settings::use_settings;

pub fn listen_for_keys(game: GameHandle) {
    let settings = use_settings();
    listen(ev::keydown, move |event: KeyboardEvent| {
        let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key() || event.repeat());
        let command = match event.key().as_str() {
            _ if find("dialog[open], :is(input, textarea, select):focus").is_some() => None,
            "Escape" => Some(Command::Cancel),
            "z" if event.ctrl_key() || event.meta_key() => Some(Command::Undo),
            "?" => Some(Command::open(Sheet::Keys)),
            key if is_plain && !settings.read_untracked().mutes_keys => {
                key.parse().ok().and_then(|key| game.glance(|now| keys::command(now, key)))
            }
            _ => None,
        };
        command.into_iter().for_each(|command| game.run(command));
    });
}

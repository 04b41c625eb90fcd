//! The companion's game as components hold it.

use leptos::prelude::*;

use super::game::{Companion, Screen};
use crate::bin;
use crate::platform::{speech, storage};
use crate::settings::Settings;

pub const KEY: &str = "companion";
/// Where a stored game that cannot be read is put, so that a new one does not overwrite it.
const UNREAD_KEY: &str = "companion-unread";

pub fn load() -> Companion {
    let Some(text) = storage::read_text(KEY) else { return Companion::default() };
    Companion::parse(&text).unwrap_or_else(|| {
        let mut key = UNREAD_KEY.to_owned();
        while storage::read_text(&key).is_some_and(|other| other != text) {
            key.push('+');
        }
        storage::write_text(&key, &text).ok();
        Companion::default()
    })
}

/// The companion's game, saved after every change.
#[derive(Clone, Copy)]
pub struct TableHandle {
    pub game: RwSignal<Companion>,
    pub settings: RwSignal<Settings>,
}

impl TableHandle {
    pub fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Companion) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.game.with(&read))
    }

    pub fn change(self, change: impl FnOnce(&mut Companion)) {
        self.game.update(|game| {
            change(game);
            storage::write_work(KEY, game);
        });
    }

    /// The old game goes to the bin, if there is anything to it.
    pub fn replace(self, new: Companion) {
        if self.game.with_untracked(|game| game.is_under_way() || !game.starts.is_empty()) {
            bin::delete(KEY);
        }
        self.change(|game| *game = new);
    }

    pub fn show(self, screen: Screen) {
        self.change(|game| game.screen = screen);
    }

    /// Changes the turn, cuts off any speech, and announces the turn that is now shown (A15).
    pub fn turn(self, change: impl FnOnce(&mut Companion)) {
        self.change(change);
        let game = self.game.read_untracked();
        if game.screen == Screen::Chart {
            self.settings.read_untracked().voice.say(&game.speech())
        } else {
            speech::stop()
        }
    }
}

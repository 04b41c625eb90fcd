//! The game as components hold it. It is saved after every change, and so is its result.

use leptos::prelude::*;
use skerry_screen::t;
use skerry_screen::words::spoken;

use super::books::Books;
use super::game::{Entry, MOST_ENTRIES, Night};
use crate::bin;
use crate::league::results;
use crate::platform::{chance, now, speech, storage};
use crate::settings::{Settings, use_settings};

pub const KEY: &str = "night";

#[derive(Clone, Copy)]
pub struct NightHandle {
    pub game: RwSignal<Night>,
    pub books: Memo<Option<Books>>,
    pub is_unreadable: Memo<bool>,
    /// Why the last change was refused.
    pub refusal: RwSignal<Option<String>>,
    pub settings: RwSignal<Settings>,
}

/// `Some(None)` if what is stored cannot be read.
fn stored() -> Option<Option<Night>> {
    storage::read_text(KEY).map(|text| Night::parse(&text))
}

impl NightHandle {
    pub fn load() -> Self {
        let game = RwSignal::new(stored().flatten().unwrap_or_else(|| Night::new(chance::seed())));
        let take_up = move || {
            stored()
                .flatten()
                .filter(|stored| *stored != *game.read_untracked())
                .map(|stored| game.set(stored))
        };
        Effect::watch(storage::track, move |_, _, _| _ = take_up(), false);
        let is_unreadable = Memo::new(|_| {
            storage::track();
            stored() == Some(None)
        });
        let books = Memo::new(move |_| game.with(|game| Books::of(game, &game.entries)?.ok()));
        Self { game, books, is_unreadable, refusal: RwSignal::new(None), settings: use_settings() }
    }

    pub fn memo<T: PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Night) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.game.with(&read))
    }

    /// Says whether it was made. A game under way takes none that the rules do not allow.
    pub fn change(self, change: impl FnOnce(&mut Night)) -> bool {
        let before = stored().flatten().unwrap_or_else(|| self.game.get_untracked());
        let mut game = before.clone();
        change(&mut game);
        self.keep(&before, game)
    }

    fn keep(self, before: &Night, game: Night) -> bool {
        let books = Books::of(&game, &game.entries).filter(|_| !game.is_seating).transpose();
        let books =
            books.and_then(
                |books| if game.entries.len() > MOST_ENTRIES { Err(t!("night-full")) } else { Ok(books) },
            );
        self.refusal.set(books.as_ref().err().cloned());
        let Ok(books) = books else { return false };
        storage::write_work(KEY, &game);
        if game.seed == before.seed && (game.winner.is_some() || before.winner.is_some()) {
            let ended = results::read(&game.id()).map_or(now() as u64, |result| result.ended);
            results::withdraw(&game.id());
            game.result(books.as_ref(), ended).into_iter().for_each(results::enter);
        }
        self.game.set(game);
        true
    }

    pub fn enter(self, entry: Entry) -> bool {
        self.change(|game| game.entries.push(entry))
    }

    fn say(self, words: &str) {
        if words.is_empty() { speech::stop() } else { self.settings.read_untracked().voice.say(words) }
    }

    pub fn roll(self, total: u8) {
        if self.change(|game| game.roll(total, now() as u64)) {
            self.say(&spoken(&self.game.read_untracked().call(self.books.read_untracked().as_ref())));
        }
    }

    pub fn mend(self, index: usize, new: Option<(Entry, usize)>) -> bool {
        let is_made = self.change(|game| game.mend(index, new));
        self.say(
            &self
                .game
                .read_untracked()
                .amends(self.books.read_untracked().as_ref())
                .filter(|_| is_made)
                .unwrap_or_default(),
        );
        is_made
    }

    /// The old game goes to the bin. One that cannot be read is kept for good, for a version that can.
    pub fn start_over(self) {
        if self.is_unreadable.get_untracked() {
            storage::rename(KEY, &storage::place_for::<()>(format!("{KEY}-unread")));
        }
        bin::delete(KEY);
        self.change(|game| *game = game.next(chance::seed()));
    }
}

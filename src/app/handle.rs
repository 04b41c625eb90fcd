//! The open game as components hold it: a host in a signal, saved after every change.

use leptos::prelude::*;
use skerry_engine::Game;
use skerry_screen::show::Screen;
use skerry_screen::{Command, Host, Moment, Outing, t};
use skerry_table::Table;

use crate::platform::crash;
use crate::platform::storage::StorageFault;
use crate::saves::{Save, Sitting, Slot};

#[derive(Clone, Copy)]
pub struct GameHandle {
    host: RwSignal<Host>,
    screen: Memo<Screen>,
    /// `None` for a position that is only being tried.
    saved: StoredValue<Option<Saved>>,
    on_outing: StoredValue<Option<Callback<Outing>>>,
}

/// The save as this tab last saw it. If storage holds anything else, another tab has played on.
struct Saved {
    slot: Slot,
    text: String,
    moves: usize,
    sitting: Sitting,
}

pub fn host(game: Game, Sitting { arrangements, kept }: Sitting) -> Result<Host, String> {
    Host::new(Table::new(game, arrangements), kept).ok_or_else(|| t!("save-damaged"))
}

impl GameHandle {
    /// The error says why the game cannot be opened.
    pub fn open(slot: Slot, text: String) -> Result<Self, String> {
        let save = Save::open(&text)?;
        crash::note_save(&text);
        let (moves, host) = (save.game.record().moves.len(), host(save.game, save.sitting)?);
        let saved = Saved { slot, text, moves, sitting: Sitting::of(&host) };
        let handle = Self::unsaved(host);
        handle.saved.set_value(Some(saved));
        // Opening can play moves that need no decision.
        handle.save();
        Ok(handle)
    }

    pub fn unsaved(host: Host) -> Self {
        let host = RwSignal::new(host);
        let screen = Memo::new(move |_| Screen::of(&host.read().device.moment()));
        Self { host, screen, saved: StoredValue::new(None), on_outing: StoredValue::new(None) }
    }

    pub fn slot(self) -> Option<Slot> {
        self.saved.read_value().as_ref().map(|saved| saved.slot.clone())
    }

    pub fn fault(self) -> Option<StorageFault> {
        self.slot()?.fault()
    }

    /// False once the page has gone, which timers and late events must ask.
    pub fn is_open(self) -> bool {
        !self.host.is_disposed()
    }

    /// A part of the screen, which wakes its readers only when it changes.
    pub fn part<T: Clone + PartialEq + Send + Sync + 'static>(
        self,
        of: impl Fn(&Screen) -> &T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| of(&self.screen.read()).clone())
    }

    /// The same for what is not always shown, such as a sheet.
    pub fn shown<T: PartialEq + Send + Sync + 'static>(
        self,
        of: impl Fn(&Moment<'_>) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| of(&self.host.read().device.moment()))
    }

    pub fn glance<T>(self, read: impl FnOnce(&Moment<'_>) -> T) -> T {
        read(&self.host.read_untracked().device.moment())
    }

    /// Reads the host, and in an effect subscribes to it. It holds every secret, so nothing is drawn from it.
    pub fn with_host<T>(self, read: impl FnOnce(&Host) -> T) -> T {
        self.host.with(read)
    }

    /// Says who carries out the commands that lead away from the game.
    pub fn on_outing(self, go: impl Fn(Outing) + Send + Sync + 'static) {
        self.on_outing.set_value(Some(Callback::new(go)));
    }

    pub fn run(self, command: Command) {
        match command {
            Command::Go(outing) => {
                self.on_outing.try_get_value().flatten().into_iter().for_each(|go| go.run(outing))
            }
            _ => self.change(|host| host.run(command)),
        }
    }

    pub fn change(self, change: impl FnOnce(&mut Host)) {
        if self.is_open() && !self.catch_up() {
            self.host.update(change);
            self.save();
        }
    }

    fn save(self) {
        let (host, mut saved) = (self.host.read_untracked(), self.saved.write_value());
        let (table, sitting) = (host.table(), Sitting::of(&host));
        let moves = table.record().moves.len();
        if let Some(saved) = saved.as_mut().filter(|saved| saved.moves != moves || saved.sitting != sitting) {
            let text = saved.slot.write(table.record(), table.is_over(), sitting.clone());
            crash::note_save(&text);
            (saved.text, saved.moves, saved.sitting) = (text, moves, sitting);
        }
    }

    /// Takes up what another tab has saved, and says whether there was anything.
    pub fn catch_up(self) -> bool {
        let Some(slot) = self.slot().filter(|slot| !slot.is_as_written()) else { return false };
        let is_news =
            |text: &String| self.saved.read_value().as_ref().is_some_and(|saved| saved.text != *text);
        let Some(text) = slot.text().filter(is_news) else { return false };
        match Save::parse(&text).and_then(|save| host(save.game, save.sitting)) {
            Ok(mut later) => {
                later.device.succeed(&self.host.read_untracked().device);
                self.saved.set_value(Some(Saved {
                    slot,
                    text,
                    moves: later.table().record().moves.len(),
                    sitting: Sitting::of(&later),
                }));
                self.host.set(later);
            }
            Err(why) => self.host.write().run(Command::Warn(t!("changed-elsewhere", why))),
        }
        true
    }
}

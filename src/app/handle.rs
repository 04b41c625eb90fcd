//! The open game as components hold it: a host or a guest in a signal. A host is saved after every change.

use leptos::prelude::*;
use skerry_engine::{Game, Seats};
use skerry_screen::board::Spot;
use skerry_screen::show::{Hover, Screen};
use skerry_screen::{Command, Guest, Host, Moment, Outing, t};
use skerry_table::{Request, Table};

use crate::platform::storage::StorageFault;
use crate::platform::{crash, now};
use crate::saves::{Save, Sitting, Slot};

/// A longer gap between two counts of the clocks, in milliseconds, means that the page was frozen.
const LONGEST_STEP: f64 = 3_000.0;

#[derive(Clone, Copy)]
pub struct GameHandle {
    side: RwSignal<Side>,
    screen: Memo<Screen>,
    /// `None` for a guest, and for a position that is only being tried.
    saved: StoredValue<Option<Saved>>,
    /// A guest's own copy of the game, once that is over.
    pub copy: RwSignal<Option<Slot>>,
    on_outing: StoredValue<Option<Callback<Outing>>>,
    /// While this window runs the clocks, when their time was last counted.
    pub counted_at: StoredValue<Option<f64>>,
    /// The place under the mouse, and its preview.
    pub hovered: RwSignal<Option<Spot>>,
    pub hover: Memo<Option<Hover>>,
    /// The place that a line of the log points at.
    pub pointed: RwSignal<Option<Spot>>,
}

enum Side {
    Host(Box<Host>),
    Guest(Box<Guest>),
}

impl Side {
    fn moment(&self) -> Moment<'_> {
        match self {
            Self::Host(host) => host.device.moment(),
            Self::Guest(guest) => guest.device.moment(),
        }
    }

    fn host(&self) -> Option<&Host> {
        if let Self::Host(host) = self { Some(host) } else { None }
    }
}

/// The save as this tab last saw it. If storage holds anything else, another tab has played on.
struct Saved {
    slot: Slot,
    text: String,
    moves: usize,
    sitting: Sitting,
    /// A room is open in one window only, and its sights' numbers must go on.
    is_in_a_room: bool,
}

pub fn host(game: Game, Sitting { arrangements, kept }: Sitting) -> Result<Host, String> {
    Host::new(Table::new(game, arrangements), kept).ok_or_else(|| t!("save-damaged"))
}

impl GameHandle {
    /// `here` are the seats of a room's host. The error says why the game cannot be opened.
    pub fn open(slot: Slot, text: String, here: Option<Seats>) -> Result<Self, String> {
        let save = Save::open(&text)?;
        crash::note_save(&text);
        let (moves, table) =
            (save.game.record().moves.len(), Table::new(save.game, save.sitting.arrangements));
        let host = Host::seating(table, here, save.sitting.kept).ok_or_else(|| t!("save-damaged"))?;
        let saved = Saved { slot, text, moves, sitting: Sitting::of(&host), is_in_a_room: here.is_some() };
        let handle = Self::unsaved(host);
        handle.saved.set_value(Some(saved));
        // Opening can play moves that need no decision.
        handle.save();
        Ok(handle)
    }

    pub fn unsaved(host: Host) -> Self {
        Self::of(Side::Host(host.into()))
    }

    pub fn visiting(guest: Guest) -> Self {
        Self::of(Side::Guest(guest.into()))
    }

    fn of(side: Side) -> Self {
        let side = RwSignal::new(side);
        let screen = Memo::new(move |_| Screen::of(&side.read().moment()));
        let hovered = RwSignal::new(None);
        let hover = Memo::new(move |_| hovered.get().and_then(|spot| Hover::of(&side.read().moment(), spot)));
        Self {
            side,
            screen,
            hovered,
            hover,
            pointed: RwSignal::new(None),
            saved: StoredValue::new(None),
            copy: RwSignal::new(None),
            on_outing: StoredValue::new(None),
            counted_at: StoredValue::new(None),
        }
    }

    pub fn slot(self) -> Option<Slot> {
        self.saved.read_value().as_ref().map(|saved| saved.slot.clone()).or_else(|| self.copy.get())
    }

    pub fn fault(self) -> Option<StorageFault> {
        self.saved.read_value().as_ref()?.slot.fault()
    }

    /// False once the page has gone, which timers and late events must ask.
    pub fn is_open(self) -> bool {
        !self.side.is_disposed()
    }

    /// A part of the screen, which wakes its readers only when it changes.
    pub fn part<T: Clone + PartialEq + Send + Sync + 'static>(
        self,
        of: impl Fn(&Screen) -> &T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| of(&self.screen.read()).clone())
    }

    /// Has an effect run again after every change.
    pub fn track(self) {
        self.screen.track();
    }

    /// The same for what is not always shown, such as a sheet.
    pub fn shown<T: PartialEq + Send + Sync + 'static>(
        self,
        of: impl Fn(&Moment<'_>) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| of(&self.side.read().moment()))
    }

    pub fn glance<T>(self, read: impl FnOnce(&Moment<'_>) -> T) -> T {
        read(&self.side.read_untracked().moment())
    }

    /// Reads the host, if this is one, and in an effect subscribes to it. It holds every secret, so nothing is drawn from it.
    pub fn with_host<T>(self, read: impl FnOnce(&Host) -> T) -> Option<T> {
        self.side.read().host().map(read)
    }

    /// Says who carries out the commands that lead away from the game.
    pub fn on_outing(self, go: impl Fn(Outing) + Send + Sync + 'static) {
        self.on_outing.set_value(Some(Callback::new(go)));
    }

    pub fn run(self, command: Command) {
        if self.pointed.try_get_untracked().flatten().is_some() {
            self.pointed.set(None);
        }
        match command {
            Command::Go(outing) => {
                self.on_outing.try_get_value().flatten().into_iter().for_each(|go| go.run(outing))
            }
            _ if self.is_hosted() => self.change(|host| host.run(command)),
            _ => self.change_guest(|guest| guest.run(command)),
        }
    }

    pub fn change(self, change: impl FnOnce(&mut Host)) {
        if self.is_open() && !self.catch_up() {
            if let Side::Host(host) = &mut *self.side.write() {
                if let Some(then) = &mut *self.counted_at.write_value() {
                    let before = std::mem::replace(then, now());
                    host.count_time((*then - before).clamp(0.0, LONGEST_STEP) as u32);
                }
                change(host);
            }
            self.save();
        }
    }

    /// Works the screen out again, in the language that is now in use.
    pub fn reword(self) {
        match &mut *self.side.write() {
            Side::Host(host) => host.device.reword(),
            Side::Guest(guest) => guest.device.reword(),
        }
    }

    pub fn is_hosted(self) -> bool {
        self.side.try_read_untracked().is_some_and(|side| side.host().is_some())
    }

    pub fn change_guest(self, change: impl FnOnce(&mut Guest)) {
        if let Some(Side::Guest(guest)) = self.side.try_write().as_deref_mut() {
            change(guest);
        }
    }

    /// Whether this is a guest whose host has yet to answer it.
    pub fn is_sending(self) -> bool {
        matches!(&*self.side.read(), Side::Guest(guest) if guest.is_sending())
    }

    /// What a guest has to send. An effect that calls it runs again after each change.
    pub fn take_request(self) -> Option<Request> {
        self.side.track();
        if let Side::Guest(guest) = &mut *self.side.write_untracked() { guest.take_request() } else { None }
    }

    fn save(self) {
        let (side, mut saved) = (self.side.read_untracked(), self.saved.write_value());
        let Some(host) = side.host() else { return };
        let (table, sitting) = (host.table(), Sitting::of(host));
        let moves = table.record().moves.len();
        if let Some(saved) = saved.as_mut().filter(|saved| saved.moves != moves || saved.sitting != sitting) {
            let text = saved.slot.write(table.record(), table.is_over(), sitting.clone());
            crash::note_save(&text);
            (saved.text, saved.moves, saved.sitting) = (text, moves, sitting);
        }
    }

    /// Takes up what another tab has saved, and says whether there was anything.
    pub fn catch_up(self) -> bool {
        let slot = self
            .saved
            .read_value()
            .as_ref()
            .filter(|saved| !saved.is_in_a_room)
            .map(|saved| saved.slot.clone());
        let Some(slot) = slot.filter(|slot| !slot.is_as_written()) else { return false };
        let is_news =
            |text: &String| self.saved.read_value().as_ref().is_some_and(|saved| saved.text != *text);
        let Some(text) = slot.text().filter(is_news) else { return false };
        match Save::parse(&text).and_then(|save| host(save.game, save.sitting)) {
            Ok(mut later) => {
                self.side.read_untracked().host().inspect(|earlier| later.device.succeed(&earlier.device));
                self.saved.set_value(Some(Saved {
                    slot,
                    text,
                    moves: later.table().record().moves.len(),
                    sitting: Sitting::of(&later),
                    is_in_a_room: false,
                }));
                self.side.set(Side::Host(later.into()));
            }
            Err(why) => {
                if let Side::Host(host) = &mut *self.side.write() {
                    host.run(Command::Warn(t!("changed-elsewhere", why)));
                }
            }
        }
        true
    }
}

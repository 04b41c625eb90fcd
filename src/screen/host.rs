//! A table, and the device that it stands on.

use skerry_engine::{Seat, Seats};
use skerry_table::{Level, Question, Reply, Request, Sight, Table, Verdict};

use crate::{Command, Device, Kept};

/// The two meet only through requests and sights.
pub struct Host {
    table: Table,
    /// The seats that play here, unless every person does.
    here: Option<Seats>,
    pub device: Device,
}

fn sights(table: &Table, here: Option<Seats>, since: impl Fn(Option<Seat>) -> Option<u32>) -> Vec<Sight> {
    let viewers = [None].into_iter().chain(here.unwrap_or(table.people()).iter().map(Some));
    viewers.map(|viewer| table.sight(viewer, since(viewer))).collect()
}

impl Host {
    pub fn new(table: Table, kept: Kept) -> Option<Self> {
        Self::seating(table, None, kept)
    }

    pub fn seating(table: Table, here: Option<Seats>, kept: Kept) -> Option<Self> {
        Some(Self { device: Device::new(sights(&table, here, |_| None), kept)?, table, here })
    }

    /// Lets another device's doing reach the table, after which `here` play at this one.
    pub fn share<T>(&mut self, here: Seats, change: impl FnOnce(&mut Table) -> T) -> T {
        let outcome = change(&mut self.table);
        self.here = Some(here);
        self.tell(None);
        outcome
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn run(&mut self, command: Command) {
        let mut next = self.device.run(command);
        while let Some(request) = next {
            let verdict = self.table.handle(request);
            next = self.tell(Some(verdict));
        }
    }

    pub fn take_reply(&mut self, question: &Question, reply: Option<Reply>) {
        self.table.take_reply(question, reply);
        self.tell(None);
    }

    /// Gives a seat to a bot, or with `None` to a person.
    pub fn seat_bot(&mut self, seat: Seat, level: Option<Level>) {
        self.table.seat_bot(seat, level);
        self.tell(None);
    }

    pub fn open_hands(&mut self, are_open: bool) {
        self.table.open_hands(are_open);
        self.tell(None);
    }

    /// Counts milliseconds that have passed.
    pub fn count_time(&mut self, elapsed: u32) {
        self.table.count_time(elapsed);
        self.tell(None);
    }

    /// Stops the clocks while the host is away, and otherwise moves for whoever is out of time.
    pub fn watch_clocks(&mut self, is_away: bool) {
        self.table.pause_clocks(is_away);
        self.table.enforce_clocks();
        self.tell(None);
    }

    fn tell(&mut self, verdict: Option<Verdict>) -> Option<Request> {
        let sights = sights(&self.table, self.here, |viewer| self.device.last_sight(viewer));
        self.device.receive(sights, verdict)
    }
}

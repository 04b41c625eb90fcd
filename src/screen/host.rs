//! A table, and the device that it stands on.

use skerry_engine::Seat;
use skerry_table::{Level, Question, Reply, Request, Sight, Table, Verdict};

use crate::{Command, Device, Kept};

/// Every person at the table plays at this device. The two still meet only through requests and sights.
pub struct Host {
    table: Table,
    pub device: Device,
}

fn sights(table: &Table, since: impl Fn(Option<Seat>) -> Option<u32>) -> Vec<Sight> {
    let viewers = [None].into_iter().chain(table.people().iter().map(Some));
    viewers.map(|viewer| table.sight(viewer, since(viewer))).collect()
}

impl Host {
    pub fn new(table: Table, kept: Kept) -> Option<Self> {
        Some(Self { device: Device::new(sights(&table, |_| None), kept)?, table })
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

    fn tell(&mut self, verdict: Option<Verdict>) -> Option<Request> {
        let sights = sights(&self.table, |viewer| self.device.last_sight(viewer));
        self.device.receive(sights, verdict)
    }
}

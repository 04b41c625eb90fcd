//! The sockets to a room's relays.

use std::time::Duration;

use leptos::ev;
use leptos::prelude::*;
use skerry_remote::{Chance, End, Invitation, Order, Packet, RelayTrouble, Relays, Time, limits};
use skerry_screen::t;

use crate::platform::socket::{Socket, SocketEvent};
use crate::platform::{chance, every, listen};

const TICK: Duration = Duration::from_millis(50);
/// A page that has been hidden or frozen for this long may have lost its sockets.
const SLEEP: Time = 3_000;

pub fn now() -> Time {
    crate::platform::now() as Time
}

pub fn fresh_chance() -> Chance {
    Chance::new(chance::seed())
}

/// What the post tells its end of the room.
pub enum Delivery {
    Packets(Vec<Packet>),
    /// Something may have become due.
    Tick,
    /// The page has slept, or the network has changed.
    Woke,
}

#[derive(Clone, Copy)]
pub struct Post {
    relays: StoredValue<Relays>,
    /// Each relay's address, with its socket.
    sockets: StoredValue<Vec<(String, Option<Socket>)>, LocalStorage>,
    deliver: StoredValue<Option<Callback<Delivery>>>,
}

impl Post {
    pub fn new(end: End, invitation: &Invitation) -> Self {
        Self {
            relays: StoredValue::new(Relays::new(end, invitation, fresh_chance(), now())),
            sockets: StoredValue::new_local(
                invitation.relays.iter().map(|address| (address.clone(), None)).collect(),
            ),
            deliver: StoredValue::new(None),
        }
    }

    pub fn start(self, deliver: impl Fn(Delivery) + Send + Sync + 'static) {
        self.deliver.set_value(Some(Callback::new(deliver)));
        let ticked_at = StoredValue::new(now());
        let wake = move || {
            self.relays.write_value().wake(now());
            self.tell(Delivery::Woke);
        };
        every(TICK, move || {
            // The gap is left to stand until the page is in view.
            let gap = (!document().hidden())
                .then(|| now().abs_diff(std::mem::replace(&mut *ticked_at.write_value(), now())));
            if gap.is_some_and(|gap| gap > SLEEP) { wake() } else { self.tell(Delivery::Tick) }
        });
        listen(ev::online, move |_| wake());
    }

    fn tell(self, delivery: Delivery) {
        self.deliver.try_get_value().flatten().map(|deliver| deliver.try_run(delivery));
    }

    pub fn is_slow(self) -> bool {
        self.relays.read_value().is_slow()
    }

    pub fn is_only_slow(self) -> bool {
        self.relays.read_value().trouble(now()) == Some(RelayTrouble::Slow)
    }

    pub fn is_ready(self) -> bool {
        self.relays.read_value().is_ready(now())
    }

    /// Sends these, and does whatever else is due.
    pub fn send(self, packets: Vec<Packet>) {
        self.relays.write_value().post(packets);
        let orders = self.relays.write_value().orders(now());
        let mut sockets = self.sockets.write_value();
        for order in orders {
            match order {
                Order::Open(index) => {
                    let (address, socket) = &mut sockets[index];
                    *socket =
                        Socket::open(address, limits::RELAY_TEXT_BYTES, move |event| self.hear(index, event));
                }
                Order::Send(index, text) => sockets[index].1.iter().for_each(|socket| socket.send(&text)),
                Order::Close(index) => sockets[index].1 = None,
            }
        }
    }

    fn hear(self, index: usize, event: SocketEvent) {
        let packets = match event {
            SocketEvent::Opened => {
                let subscription = self.relays.write_value().opened(index);
                self.sockets.read_value()[index].1.iter().for_each(|socket| socket.send(&subscription));
                None
            }
            SocketEvent::Text(text) => self.relays.write_value().hear(index, &text, now()),
            SocketEvent::Closed => return self.relays.write_value().closed(index, now()),
        };
        self.tell(packets.map_or(Delivery::Tick, Delivery::Packets));
    }

    pub fn trouble(self) -> Option<String> {
        Some(t!(match self.relays.read_value().trouble(now())? {
            RelayTrouble::NoneAnswers => "room-no-relay",
            RelayTrouble::Clock => "room-clock",
            RelayTrouble::Refused => "room-refused",
            RelayTrouble::Slow => "room-slow",
        }))
    }
}

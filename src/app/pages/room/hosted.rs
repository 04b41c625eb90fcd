//! The host's end at work: packets from the post and the direct channels go to the table, and reports go back.

use leptos::prelude::*;
use leptos::task::spawn_local;
use skerry_engine::{Record, Seat};
use skerry_remote::{End, Heard, Hosting, PublicKey, Room, Route};
use skerry_screen::Host;
use skerry_screen::words::record_error_words;
use skerry_table::Arrangements;

use super::post::{Delivery, Post, fresh_chance, now};
use super::presence::{Presence, keep};
use super::stored::{Plan, Role};
use crate::handle::GameHandle;
use crate::platform::peer::{Peer, PeerEvent};
use crate::saves::rooms::{RoomSlot, StoredRoom};
use crate::saves::{Sitting, Slot, rematch};

#[derive(Clone, Copy)]
pub struct Hosted {
    hosting: StoredValue<Hosting>,
    post: Post,
    peers: StoredValue<Vec<(PublicKey, Peer)>, LocalStorage>,
    ice: StoredValue<String>,
    /// Where the room is stored, and this window's name.
    keeping: StoredValue<(RoomSlot, String)>,
    changes: Trigger,
    pub plan: StoredValue<Plan>,
    pub slot: RwSignal<Option<Slot>>,
    /// The game of `slot`, once its screen has opened it.
    pub game: StoredValue<Option<GameHandle>>,
    pub presence: Presence,
}

impl Hosted {
    pub fn start(
        place: RoomSlot,
        window: String,
        room: Room,
        plan: Plan,
        slot: Option<Slot>,
        ice: String,
    ) -> Self {
        let hosted = Self {
            post: Post::new(End::Host, &room.invitation),
            hosting: StoredValue::new(Hosting::new(room, fresh_chance(), now())),
            peers: StoredValue::new_local(Vec::new()),
            ice: StoredValue::new(ice),
            keeping: StoredValue::new((place, window)),
            changes: Trigger::new(),
            plan: StoredValue::new(plan),
            slot: RwSignal::new(slot),
            game: StoredValue::new(None),
            presence: Presence::default(),
        };
        hosted.change(|_| ());
        hosted.post.start(move |delivery| {
            if let Delivery::Packets(packets) = delivery {
                packets.iter().for_each(|packet| hosted.receive(packet, Route::Relayed));
            }
            if hosted.hosting.write_value().forget_stale_knocks(now()) {
                hosted.change(|_| ())
            } else {
                hosted.report()
            }
        });
        hosted
    }

    /// Reads the room, and in an effect subscribes to it.
    pub fn with_room<T>(self, read: impl FnOnce(&Room) -> T) -> T {
        self.changes.track();
        read(&self.hosting.read_value().room)
    }

    fn open_game(self) -> Option<GameHandle> {
        self.game.get_value().filter(|game| game.is_open())
    }

    pub fn change(self, change: impl FnOnce(&mut Room)) {
        change(&mut self.hosting.write_value().room);
        untrack(|| self.open_game()?.with_host(|host| self.hosting.write_value().room.follow(host.table())));
        let room = self.hosting.read_value().room.clone();
        if let Some(game) = self.open_game() {
            game.change(|host| host.share(room.seats_at(None), |table| room.seat(table)));
        }
        self.peers.write_value().retain(|&(guest, _)| room.is_admitted(guest));
        let players = room.places.iter().map(|place| (place.seat, place.name.clone())).collect();
        let ((place, window), role) =
            (self.keeping.get_value(), Role::Host { room: room.into(), plan: self.plan.get_value().into() });
        place.write(&StoredRoom::new(window, players, self.slot.get_untracked(), role));
        self.changes.notify();
        self.report();
    }

    pub fn begin(self, record: Record, sitting: Sitting) -> Result<(), String> {
        let slot = Slot::create(record, sitting).map_err(record_error_words)?;
        let earlier = self.open_game().and_then(|game| {
            untrack(|| {
                game.with_host(|host| (host.table().record().clone(), host.table().arrangements().lasting()))
            })
        });
        self.game.set_value(None);
        self.slot.set(Some(slot));
        self.change(|room| room.begin_game(earlier));
        Ok(())
    }

    /// Whether a rated game is under way.
    pub fn is_at_stake(self) -> bool {
        self.open_game().is_some_and(|game| game.glance(|now| now.is_at_stake()))
    }

    /// Whether a seat is a bot's for good.
    pub fn is_kept_by_bot(self, seat: Seat) -> bool {
        self.open_game().and_then(|game| game.with_host(|host| host.table().is_kept_by_bot(seat)))
            == Some(true)
    }

    /// Begins the game that follows this one, in which those who resigned play again.
    pub fn rematch(self) -> Result<(), String> {
        let table = |host: &Host| (rematch(host.table().record()), host.table().arrangements().clone());
        let Some((record, table)) = untrack(|| self.open_game()?.with_host(table)) else { return Ok(()) };
        self.hosting.write_value().room.reseat(&table.resigned);
        let bots = self.hosting.read_value().room.bots();
        self.begin(record, Arrangements { bots, ..table.habits() }.into())
    }

    pub fn place(self) -> RoomSlot {
        self.keeping.get_value().0
    }

    fn receive(self, packet: &[u8], route: Route) {
        let heard = self.hosting.write_value().receive(packet, route, now());
        match heard {
            Some(Heard::Request(guest, request)) => {
                let here = self.hosting.read_value().room.seats_at(None);
                self.open_game().into_iter().zip([request]).for_each(|(game, request)| {
                    game.change(|host| {
                        self.hosting
                            .write_value()
                            .settle(guest, host.share(here, |table| table.handle(request)))
                    })
                });
            }
            Some(Heard::Call(guest, offer)) => self.answer(guest, offer),
            Some(Heard::RoomChanged) => self.change(|_| ()),
            None => {}
        }
    }

    fn answer(self, guest: PublicKey, offer: String) {
        self.hang_up(guest);
        let Some(peer) = Peer::new(&self.ice.read_value(), move |event| {
            match event {
                PeerEvent::Bytes(packet) => self.receive(&packet, Route::Direct),
                PeerEvent::Closed => self.hang_up(guest),
                PeerEvent::Opened => {}
            }
            self.report();
        }) else {
            return;
        };
        let answering = peer.describe(Some(offer));
        self.peers.write_value().push((guest, peer));
        spawn_local(async move {
            if let Some(answer) = answering.await {
                self.hosting.try_update_value(|hosting| hosting.answer_call(guest, answer));
            }
        });
    }

    fn hang_up(self, guest: PublicKey) {
        self.peers.write_value().retain(|&(other, _)| other != guest);
        self.hosting.write_value().lose_channel(guest);
    }

    /// Sends whatever has changed.
    pub fn report(self) {
        self.hosting.write_value().is_slow = self.post.is_slow();
        self.hosting.write_value().conduct = self.plan.read_value().choice.conduct;
        let reports = |route: Route| {
            let of =
                |table: Option<&skerry_table::Table>| self.hosting.write_value().reports(route, table, now());
            untrack(|| self.open_game()?.with_host(|host| of(Some(host.table())))).unwrap_or_else(|| of(None))
        };
        for (guest, packet) in reports(Route::Direct) {
            let is_sent =
                self.peers.read_value().iter().any(|(other, peer)| *other == guest && peer.send(&packet));
            if !is_sent {
                self.hang_up(guest);
            }
        }
        let relayed = if self.post.is_ready() { reports(Route::Relayed) } else { Vec::new() };
        self.post.send(relayed.into_iter().map(|(_, packet)| packet).collect());

        let hosting = self.hosting.read_value();
        let is_direct = hosting.is_all_direct(now());
        keep(self.presence.roster, &Some(hosting.roster(None, now())));
        keep(self.presence.said, &hosting.room.said);
        keep(self.presence.is_direct, &is_direct);
        keep(self.presence.trouble, &self.post.trouble().filter(|_| !is_direct));
    }
}

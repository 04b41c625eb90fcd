//! A host and its guests, for the tests to put a network between.

use skerry_engine::{Game, Layout, NewGame, Preset, Record, Seat, Seed};
use skerry_remote::{
    Chance, Heard, Hosting, Knock, News, Packet, Place, Room, Route, SecretKey, Time, Visit, Wish,
};
use skerry_screen::{Guest, Kept};
use skerry_table::{Arrangements, Request, Table};

pub const START: Time = 1_800_000_000_000;

pub fn chance(name: impl std::fmt::Debug) -> Chance {
    Chance::new(Seed::from_text(&format!("{name:?}")))
}

pub struct Phone {
    pub key: SecretKey,
    pub visit: Visit,
    pub screen: Option<Guest>,
    pub record: Option<Record>,
}

impl Phone {
    pub fn new(room: &Room, key: SecretKey, now: Time) -> Self {
        let visit = Visit::new(&room.invitation, &key, chance((key.public(), now)), now).unwrap();
        Self { key, visit, screen: None, record: None }
    }

    pub fn receive(&mut self, packet: &[u8], now: Time) {
        for news in self.visit.receive(packet, now) {
            match news {
                News::Game { sights, .. } => self.screen = Some(Guest::new(sights, Kept::default()).unwrap()),
                News::Change(sights, verdict) => {
                    if let Some(screen) = &mut self.screen {
                        screen.receive(sights, verdict);
                    }
                }
                News::Record(_, record) => self.record = Some(record.0),
                News::Call(_) => {}
            }
        }
    }
}

pub struct Party {
    pub hosting: Hosting,
    pub table: Table,
    pub phones: Vec<Phone>,
    pub now: Time,
}

impl Party {
    /// The host has no seat. Each of `devices` is a guest's seats, and bots have the rest.
    pub fn new(record: Record, devices: &[&[Seat]], name: &str) -> Self {
        let place = |&seat: &Seat| Place {
            seat,
            name: String::new(),
            device: None,
            bot: Some(skerry_table::Level::Easy),
        };
        let mut room =
            Room::new(vec!["relay".into()], record.seats.iter().map(place).collect(), &mut chance(name));
        room.begin_game(None);
        let table = Table::new(Game::new(record, Seed::from_text(name)).unwrap(), Arrangements::default());
        let mut party = Self {
            hosting: Hosting::new(room, chance((name, "host")), START),
            table,
            phones: Vec::new(),
            now: START,
        };
        for seats in devices {
            let index = party.arrive();
            let wanted = seats.iter().copied().map(Some).chain(seats.is_empty().then_some(None));
            for seat in wanted {
                let knock = Knock { name: format!("Guest {index}"), seat };
                party.phones[index].visit.wish(Wish::Knock(knock.clone()));
                party.talk();
                party.hosting.room.admit(party.phones[index].key.public(), &knock);
            }
        }
        party.hosting.room.seat(&mut party.table);
        party.talk();
        party
    }

    pub fn of_three() -> Self {
        let record = NewGame::new(Preset::Advanced, Layout::Variable, 3).record("party").unwrap();
        Self::new(record, &[&[Seat::Red], &[Seat::Blue], &[]], "three")
    }

    /// Another device opens the link.
    pub fn arrive(&mut self) -> usize {
        self.now += 1_000;
        let key = SecretKey::new(&mut chance((self.hosting.room.invitation.name(), self.phones.len())));
        self.phones.push(Phone::new(&self.hosting.room, key, self.now));
        self.talk();
        self.phones.len() - 1
    }

    /// Gives the request in it, if the table has carried that out.
    pub fn host_receives(&mut self, packet: &[u8], route: Route) -> Option<Request> {
        let Heard::Request(guest, request) = self.hosting.receive(packet, route, self.now)? else {
            return None;
        };
        let verdict = self.table.handle(request.clone());
        self.hosting.settle(guest, verdict);
        verdict.ok().map(|()| request)
    }

    /// A perfect network carries all that is due, and gives every packet of the host's.
    pub fn talk(&mut self) -> Vec<Packet> {
        let mut reported = Vec::new();
        for _ in 0..4 {
            self.now += 50;
            let notes: Vec<_> =
                self.phones.iter_mut().filter_map(|phone| phone.visit.note(true, self.now)).collect();
            notes
                .into_iter()
                .flat_map(|(_, packets)| packets)
                .for_each(|packet| _ = self.host_receives(&packet, Route::Relayed));
            for (_, packet) in self.hosting.reports(Route::Relayed, Some(&self.table), self.now) {
                self.phones.iter_mut().for_each(|phone| phone.receive(&packet, self.now));
                reported.push(packet);
            }
        }
        reported
    }
}

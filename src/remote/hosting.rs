//! The host's end: it hears each guest's notes, and reports to each what has changed.

use skerry_table::{Conduct, Denial, Request, Table, Verdict};

use crate::allowance::Allowance;
use crate::line::{Line, Opened, guest_of};
use crate::messages::Has;
use crate::{
    Chance, End, Note, Packet, PlaceShown, PublicKey, Report, Room, Roster, Route, Standing, Time, VERSION,
    Wish, limits,
};

/// A guest that has been silent for this long is shown as away.
const ABSENCE: Time = 14_000;
const SLOW_ABSENCE: Time = 60_000;
/// Its page may only be in the background, so it is told of changes for a while yet.
const HOPE: Time = 180_000;

/// What a note leaves for the caller to do.
#[derive(Debug, PartialEq)]
pub enum Heard {
    /// Hand it to the table, and the verdict to [`Hosting::settle`].
    Request(PublicKey, Request),
    /// Open a direct channel, and hand its answer to [`Hosting::answer_call`].
    Call(PublicKey, String),
    /// Store the room, and seat it at the table again.
    RoomChanged,
}

/// The game that is being played, if there is one.
pub type Playing<'a> = Option<&'a Table>;

/// What a report was made of. Another is due when that has changed.
#[derive(PartialEq)]
struct Told {
    roster: Roster,
    game: Option<(u32, u32)>,
    said: Option<u32>,
}

struct Contact {
    key: PublicKey,
    line: Line,
    /// The way that its latest note came, which the reply takes too.
    route: Route,
    heard_at: Option<Time>,
    counted: u64,
    has: Has,
    granted: (u32, Verdict),
    call: Option<String>,
    /// `None` when it is owed a reply.
    told: Option<Told>,
    is_of_another_version: bool,
    packets: Allowance,
    /// For notes that are not new, which anyone on the way could repeat.
    echoes: Allowance,
    messages: Allowance,
    calls: Allowance,
}

pub struct Hosting {
    pub room: Room,
    /// Whether the relays limit this device's rate.
    pub is_slow: bool,
    /// What the lobby tells of the game to come.
    pub conduct: Conduct,
    chance: Chance,
    serial: u32,
    contacts: Vec<Contact>,
    strangers: Allowance,
}

impl Hosting {
    /// Opens a room, new or stored. It has then changed, and must be stored before anything is sent.
    pub fn new(mut room: Room, chance: Chance, now: Time) -> Self {
        room.epoch = now.max(room.epoch.saturating_add(1));
        Self {
            room,
            chance,
            is_slow: false,
            conduct: Conduct::default(),
            serial: 0,
            contacts: Vec::new(),
            strangers: Allowance::each_second(limits::STRANGERS_A_SECOND),
        }
    }

    fn contact(&mut self, key: PublicKey) -> Option<&mut Contact> {
        self.contacts.iter_mut().find(|contact| contact.key == key)
    }

    fn meet(&mut self, key: PublicKey, packet: &[u8], now: Time) -> Option<()> {
        let is_known =
            |room: &Room, key| matches!(room.standing(key), Standing::Admitted | Standing::Knocking);
        if !is_known(&self.room, key) && !self.strangers.spend(now) {
            return None;
        }
        let mut line = Line::new(End::Host, &self.room.key, key, &self.room.invitation)?;
        if !is_known(&self.room, key) {
            line.open::<Note>(packet)?;
        }
        let mut strangers = 0;
        self.contacts.retain(|contact| {
            strangers += usize::from(!is_known(&self.room, contact.key));
            is_known(&self.room, contact.key) || strangers < limits::STRANGERS
        });
        let contact = Contact {
            key,
            line,
            route: Route::Relayed,
            heard_at: None,
            counted: 0,
            has: Has::default(),
            granted: (0, Ok(())),
            call: None,
            told: None,
            is_of_another_version: false,
            packets: Allowance::each_second(limits::PACKETS_A_SECOND),
            echoes: Allowance::new(2_000, 2),
            messages: Allowance::new(1000 * Time::from(limits::SECONDS_A_MESSAGE), 4),
            calls: Allowance::new(10_000, 3),
        };
        self.contacts.insert(0, contact);
        Some(())
    }

    pub fn receive(&mut self, packet: &[u8], route: Route, now: Time) -> Option<Heard> {
        let (key, epoch) = (guest_of(packet)?, self.room.epoch);
        if self.contact(key).is_none() {
            self.meet(key, packet, now)?;
        }
        let contact = self.contact(key)?;
        // Only the guest can fill its own channel, whereas a relay could use its allowance up with copies.
        if route == Route::Direct && !contact.packets.spend(now) {
            return None;
        }
        let opened = contact.line.open::<Note>(packet)?;
        let Note { count, has, wish } = match opened {
            Opened::Message(note) if note.count > contact.counted => note,
            Opened::Nothing => return None,
            // The reply tells a guest whose clock was put back where to count from.
            _ => {
                if contact.echoes.spend(now) {
                    (contact.told, contact.is_of_another_version) =
                        (None, matches!(opened, Opened::OtherVersion(_)));
                    contact.heard_at = contact.heard_at.or(Some(now));
                }
                return None;
            }
        };
        if route == Route::Relayed && !contact.packets.spend(now) {
            return None;
        }
        (contact.counted, contact.route, contact.heard_at) = (count, route, Some(now));
        (contact.has, contact.told, contact.is_of_another_version) = (has, None, false);
        let (number, wish) =
            wish.filter(|&(number, _)| contact.has.epoch == epoch && number > contact.granted.0)?;
        contact.granted = (number, Ok(()));
        self.grant(key, wish, now)
    }

    fn grant(&mut self, key: PublicKey, wish: Wish, now: Time) -> Option<Heard> {
        let (is_admitted, seats, game) =
            (self.room.standing(key) == Standing::Admitted, self.room.seats_at(Some(key)), self.room.games);
        let contact = self.contact(key)?;
        match wish {
            Wish::Ask(request) => {
                contact.granted.1 = Err(Denial::Outdated);
                let is_its_own = is_admitted && seats.contains(request.seat) && contact.has.game == game;
                return is_its_own.then_some(Heard::Request(key, request));
            }
            Wish::Call(offer) => {
                return (is_admitted && contact.calls.spend(now)).then_some(Heard::Call(key, offer));
            }
            Wish::Say(text) if is_admitted && contact.messages.spend(now) => self.room.say(Some(key), &text),
            Wish::Knock(knock) if contact.messages.spend(now) => self.room.knock(key, knock),
            Wish::Leave if is_admitted => self.room.let_go(key),
            _ => return None,
        }
        Some(Heard::RoomChanged)
    }

    pub fn settle(&mut self, guest: PublicKey, verdict: Verdict) {
        self.contact(guest).into_iter().for_each(|contact| contact.granted.1 = verdict);
    }

    pub fn answer_call(&mut self, guest: PublicKey, answer: String) {
        if let Some(contact) = self.contact(guest) {
            (contact.call, contact.told) = (Some(answer), None);
        }
    }

    /// The relays take over from a guest's direct channel, with whatever that may have lost.
    pub fn lose_channel(&mut self, guest: PublicKey) {
        if let Some(contact) = self.contact(guest).filter(|contact| contact.route == Route::Direct) {
            (contact.route, contact.told) = (Route::Relayed, None);
        }
    }

    pub fn is_present(&self, guest: PublicKey, now: Time) -> bool {
        self.contacts.iter().any(|contact| {
            contact.key == guest
                && contact
                    .heard_at
                    .is_some_and(|then| now < then + if self.is_slow { SLOW_ABSENCE } else { ABSENCE })
        })
    }

    /// Makes room at a full door, where the devices that knocked have gone. Says whether the room has changed.
    pub fn forget_stale_knocks(&mut self, now: Time) -> bool {
        let stale = self.room.knocks.iter().position(|&(guest, _)| !self.is_present(guest, now));
        stale
            .filter(|_| self.room.knocks.len() >= limits::KNOCKS)
            .map(|index| self.room.knocks.remove(index))
            .is_some()
    }

    /// Whether there are guests, and the relays are needed for none of them.
    pub fn is_all_direct(&self, now: Time) -> bool {
        let is_direct = |guest: PublicKey| {
            self.contacts.iter().any(|contact| contact.key == guest && contact.route == Route::Direct)
        };
        !self.room.guests.is_empty()
            && self.room.guests.iter().all(|&(guest, _)| is_direct(guest) && self.is_present(guest, now))
    }

    /// The room as a guest sees it, or with `None` the host.
    pub fn roster(&self, device: Option<PublicKey>, now: Time) -> Roster {
        let room = &self.room;
        let shown = |place: &crate::Place| PlaceShown {
            seat: place.seat,
            name: place.name.clone(),
            bot: place.bot,
            is_yours: place.device == device,
            is_present: place.device.is_none_or(|guest| self.is_present(guest, now)),
        };
        let is_watching = |key: PublicKey| {
            self.is_present(key, now) && room.places.iter().all(|place| place.device != Some(key))
        };
        Roster {
            standing: device.map_or(Standing::Admitted, |guest| room.standing(guest)),
            places: room.places.iter().map(shown).collect(),
            watchers: room
                .guests
                .iter()
                .filter(|&&(key, _)| is_watching(key))
                .map(|(_, name)| name.clone())
                .collect(),
            has_begun: room.has_begun(),
            is_slow: self.is_slow,
            conduct: self.conduct,
        }
    }

    /// The reports that are due by one route. Each is made only now, so that changes which had to wait are merged.
    pub fn reports(&mut self, route: Route, playing: Playing<'_>, now: Time) -> Vec<(PublicKey, Packet)> {
        let mut packets = Vec::new();
        for index in 0..self.contacts.len() {
            let contact = &self.contacts[index];
            let key = contact.key;
            if contact.route != route || contact.heard_at.is_none_or(|then| now > then + HOPE) {
                continue;
            }
            let roster = self.roster(Some(key), now);
            let is_admitted = roster.standing == Standing::Admitted;
            let playing = playing.filter(|_| is_admitted);
            let game = playing.map(|table| (self.room.games, table.latest()));
            let told = Told {
                roster,
                game,
                said: self.room.said.last().filter(|_| is_admitted).map(|said| said.number),
            };
            if contact.told.as_ref() != Some(&told) {
                let report = self.report(index, &told, playing);
                let contact = &mut self.contacts[index];
                let pieces = match contact.is_of_another_version {
                    true => contact.line.seal(&[VERSION], &mut self.chance).into_iter().collect(),
                    false => contact.line.pack(&report, &mut self.chance),
                };
                packets.extend(pieces.into_iter().map(|packet| (key, packet)));
                contact.told = Some(told);
            }
        }
        packets
    }

    /// It builds only on what the guest has said that it has.
    fn report(&mut self, index: usize, told: &Told, playing: Playing<'_>) -> Report {
        let (room, contact) = (&self.room, &mut self.contacts[index]);
        let has = Some(&contact.has).filter(|has| (has.epoch, has.game) == (room.epoch, room.games));
        let viewers: Vec<_> =
            [None].into_iter().chain(room.seats_at(Some(contact.key)).iter().map(Some)).collect();
        let since = |viewer| has.filter(|has| has.viewers.contains(&viewer)).map(|has| has.number);
        let lacks =
            |table: &&Table| has.is_none_or(|has| has.number != table.latest() || has.viewers != viewers);
        let sights =
            |table: &Table| viewers.iter().map(|&viewer| table.sight(viewer, since(viewer))).collect();
        let is_news = |said: &&crate::Said| told.said.is_some() && said.number > contact.has.said;
        let finished = playing.and_then(|table| {
            let number = room.games.saturating_sub((!table.is_over()).into());
            match table.is_over() {
                _ if number <= contact.has.recorded => None,
                true => Some((number, (table.record().clone(), table.arrangements().lasting()))),
                false => Some((number, room.earlier.clone()?)),
            }
        });
        self.serial += 1;
        Report {
            epoch: room.epoch,
            serial: self.serial,
            counted: contact.counted,
            granted: contact.granted,
            roster: told.roster.clone(),
            said: room.said.iter().filter(is_news).cloned().collect(),
            game: room.games,
            sights: playing.filter(lacks).map(sights).unwrap_or_default(),
            record: finished,
            call: contact.call.take(),
        }
    }
}

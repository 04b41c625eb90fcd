//! Who is let in, and who sits where. The host decides, and stores it.

use serde::{Deserialize, Serialize};
use skerry_engine::{Seat, Seats};
use skerry_table::{Level, Table, one_line};

use crate::{Chance, Finished, Invitation, Knock, PublicKey, Said, SecretKey, Standing, limits};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub seat: Seat,
    pub name: String,
    /// `None` for the host's. It is remembered while a bot stands in.
    pub device: Option<PublicKey>,
    pub bot: Option<Level>,
}

/// Who plays a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holder {
    Device(Option<PublicKey>),
    Bot(Level),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Room {
    pub(crate) key: SecretKey,
    pub invitation: Invitation,
    pub(crate) epoch: u64,
    /// How many games have begun here. Until the first, seats come and go.
    pub(crate) games: u32,
    pub(crate) is_closed: bool,
    /// In turn order.
    pub places: Vec<Place>,
    /// The devices that are admitted, each with the name that it came in by.
    pub guests: Vec<(PublicKey, String)>,
    pub knocks: Vec<(PublicKey, Knock)>,
    turned_away: Vec<PublicKey>,
    pub said: Vec<Said>,
    /// The game before this one, for a guest who missed its end.
    pub(crate) earlier: Option<Finished>,
    /// The seats whose devices have left. They are not the host's.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    vacated: Vec<Seat>,
}

impl Place {
    pub fn holder(&self) -> Holder {
        self.bot.map_or(Holder::Device(self.device), Holder::Bot)
    }
}

impl Room {
    pub fn new(mut relays: Vec<String>, places: Vec<Place>, chance: &mut Chance) -> Self {
        let key = SecretKey::new(chance);
        relays.truncate(limits::RELAYS);
        Self {
            invitation: Invitation { secret: chance.bytes(), host: key.public(), relays },
            key,
            epoch: 0,
            games: 0,
            is_closed: false,
            places,
            guests: Vec::new(),
            knocks: Vec::new(),
            turned_away: Vec::new(),
            said: Vec::new(),
            earlier: None,
            vacated: Vec::new(),
        }
    }

    pub fn has_begun(&self) -> bool {
        self.games > 0
    }

    pub fn begin_game(&mut self, earlier: Option<Finished>) {
        (self.games, self.earlier) = (self.games.saturating_add(1), earlier);
    }

    pub fn close(&mut self) {
        self.is_closed = true;
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    pub fn is_admitted(&self, guest: PublicKey) -> bool {
        self.guests.iter().any(|&(key, _)| key == guest)
    }

    pub(crate) fn standing(&self, guest: PublicKey) -> Standing {
        match self.is_admitted(guest) {
            _ if self.is_closed => Standing::Closed,
            true => Standing::Admitted,
            _ if self.turned_away.contains(&guest) => Standing::TurnedAway,
            _ if self.knocks.iter().any(|&(key, _)| key == guest) => Standing::Knocking,
            _ if self.guests.len() >= limits::GUESTS || self.knocks.len() >= limits::KNOCKS => Standing::Full,
            _ => Standing::Outside,
        }
    }

    /// The seats that people play at a guest's device, or with `None` at the host's.
    pub fn seats_at(&self, device: Option<PublicKey>) -> Seats {
        self.places
            .iter()
            .filter(|place| place.holder() == Holder::Device(device))
            .map(|place| place.seat)
            .collect()
    }

    /// Takes up the seats that the table has given to bots for good.
    pub fn follow(&mut self, table: &Table) {
        for place in self.places.iter_mut().filter(|place| table.is_kept_by_bot(place.seat)) {
            place.bot = table.arrangements().level_of(place.seat);
        }
    }

    /// Gives those who resigned their seats back for the next game, if they are still in the room.
    pub fn reseat(&mut self, resigned: &[Seat]) {
        for place in self.places.iter_mut().filter(|place| resigned.contains(&place.seat)) {
            place.bot.take_if(|_| !self.vacated.contains(&place.seat));
        }
    }

    pub fn bots(&self) -> Vec<(Seat, Level)> {
        self.places.iter().filter_map(|place| Some((place.seat, place.bot?))).collect()
    }

    /// Tells the table who plays each seat, and at which device.
    pub fn seat(&self, table: &mut Table) {
        for place in &self.places {
            if table.arrangements().level_of(place.seat) != place.bot {
                table.seat_bot(place.seat, place.bot);
            }
        }
        let devices = [None].into_iter().chain(self.guests.iter().map(|&(key, _)| Some(key)));
        table.spread_over(
            devices.map(|device| self.seats_at(device)).filter(|seats| !seats.is_empty()).collect(),
        );
    }

    /// A device that is admitted may knock again, for someone who shares it.
    pub(crate) fn knock(&mut self, guest: PublicKey, Knock { name, seat }: Knock) {
        self.knocks.retain(|&(key, _)| key != guest);
        let may_knock = matches!(self.standing(guest), Standing::Outside | Standing::Admitted);
        if may_knock && self.knocks.len() < limits::KNOCKS {
            self.knocks.push((guest, Knock { name: one_line(&name, limits::NAME_CHARS), seat }));
        }
    }

    /// In a game, it takes over the seat that it asked for. Before, it gets that colour or another, if any is free.
    pub fn admit(&mut self, guest: PublicKey, shown: &Knock) {
        let Some((_, Knock { name, seat })) =
            self.knocks.extract_if(.., |(key, knock)| *key == guest && knock == shown).last()
        else {
            return;
        };
        if !self.is_admitted(guest) && self.guests.len() < limits::GUESTS {
            self.guests.push((guest, name.clone()));
        }
        match seat.filter(|_| self.is_admitted(guest)) {
            Some(seat) if self.has_begun() => self.give(seat, Holder::Device(Some(guest))),
            Some(seat) => self.add_place(Place { seat, name, device: Some(guest), bot: None }),
            None => {}
        }
    }

    pub fn turn_away(&mut self, guest: PublicKey) {
        self.knocks.retain(|&(key, _)| key != guest);
        if !self.is_admitted(guest) {
            self.turned_away.insert(0, guest);
            self.turned_away.truncate(limits::TURNED_AWAY);
        }
    }

    /// In a game its seats go to bots, so that the game goes on and the host sees no hand.
    pub(crate) fn let_go(&mut self, guest: PublicKey) {
        self.guests.retain(|&(key, _)| key != guest);
        self.knocks.retain(|&(key, _)| key != guest);
        let has_begun = self.has_begun();
        self.places.retain(|place| has_begun || place.device != Some(guest));
        for place in self.places.iter_mut().filter(|place| place.device == Some(guest)) {
            (place.device, place.bot) = (None, place.bot.or(Some(Level::Medium)));
            self.vacated.push(place.seat);
        }
    }

    pub fn remove(&mut self, guest: PublicKey) {
        self.let_go(guest);
        self.turn_away(guest);
    }

    pub fn add_place(&mut self, place: Place) {
        let is_free = |seat: &Seat| self.places.iter().all(|other| other.seat != *seat);
        let seat = [place.seat].into_iter().chain(Seat::ALL).find(is_free).filter(|_| !self.has_begun());
        self.places.extend(seat.map(|seat| Place { seat, ..place }));
    }

    pub fn remove_place(&mut self, seat: Seat) {
        let has_begun = self.has_begun();
        self.places.retain(|place| has_begun || place.seat != seat);
    }

    pub fn rename(&mut self, seat: Seat, name: String) {
        self.places
            .iter_mut()
            .filter(|place| place.seat == seat)
            .for_each(|place| place.name.clone_from(&name));
    }

    /// The first goes round to the end.
    pub fn move_up(&mut self, seat: Seat) {
        match self.places.iter().position(|place| place.seat == seat) {
            Some(0) => self.places.rotate_left(1),
            Some(index) => self.places.swap(index - 1, index),
            None => {}
        }
    }

    pub fn give(&mut self, seat: Seat, holder: Holder) {
        self.vacated.retain(|&other| other != seat || matches!(holder, Holder::Bot(_)));
        for place in self.places.iter_mut().filter(|place| place.seat == seat) {
            match holder {
                Holder::Device(device) => (place.device, place.bot) = (device, None),
                Holder::Bot(level) => place.bot = Some(level),
            }
        }
    }

    pub fn say(&mut self, device: Option<PublicKey>, text: &str) {
        let place = self.places.iter().find(|place| place.holder() == Holder::Device(device));
        let watcher = self.guests.iter().find(|&&(key, _)| Some(key) == device).map(|(_, name)| name);
        let said = Said {
            number: self.said.last().map_or(1, |last| last.number.saturating_add(1)),
            name: place.map(|place| &place.name).or(watcher).cloned().unwrap_or_default(),
            seat: place.map(|place| place.seat),
            text: one_line(text, limits::MESSAGE_CHARS),
        };
        self.said.extend(Some(said).filter(|said| !said.text.is_empty()));
        self.said.drain(..self.said.len().saturating_sub(limits::MESSAGES));
    }
}

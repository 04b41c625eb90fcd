//! A game at a real table, as the list of what was entered. All else is worked out from that, so any entry can be mended.

use serde::{Deserialize, Serialize};
use skerry_engine::board::{Corner, Hex};
use skerry_engine::record::Pairs;
use skerry_engine::{Order, Production, Seat, Seed};
use skerry_league::{Format, Person, key_of};
use skerry_screen::words::{colour_name, tidy_name};

use crate::pages::companion::game::{TableBoard, is_same_layout};

/// Far past any real game, and it bounds the work of going through them.
pub const MOST_ENTRIES: usize = 5_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Dice {
    Real,
    Rolled,
    Deck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Entry {
    /// It begins the next player's turn.
    Roll(u8),
    Settlement(Seat, Corner),
    City(Seat, Corner),
    Robber(Hex),
    /// Who has Longest Road from here on.
    Road(Option<Seat>),
    /// Who has Largest Army.
    Army(Option<Seat>),
    /// Points that no other entry counts.
    Points(Seat, i8),
}

impl Entry {
    pub fn total(self) -> Option<u8> {
        if let Self::Roll(total) = self { Some(total) } else { None }
    }

    pub fn is_on_the_board(self) -> bool {
        matches!(self, Self::Settlement(..) | Self::City(..) | Self::Robber(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Night {
    format: Format<1>,
    /// It deals the dice, and names the result.
    pub seed: Seed,
    pub is_seating: bool,
    /// In turn order.
    pub seats: Vec<Seat>,
    pub names: Pairs<Seat, String>,
    pub board: Option<TableBoard>,
    pub dice: Dice,
    pub target: u8,
    /// The seconds that a turn should take. With 0 the timer only counts up.
    pub turn_time: u16,
    /// In milliseconds since 1970.
    pub turn_began: u64,
    pub entries: Vec<Entry>,
    /// What the rolls were paid by before the latest correction, until the next roll.
    pub paid_by: Option<Vec<Entry>>,
    pub winner: Option<Seat>,
}

impl Night {
    pub fn new(seed: Seed) -> Self {
        Self {
            format: Format,
            seed,
            is_seating: true,
            seats: Vec::new(),
            names: Pairs::default(),
            board: None,
            dice: Dice::Real,
            target: 10,
            turn_time: 0,
            turn_began: 0,
            entries: Vec::new(),
            paid_by: None,
            winner: None,
        }
    }

    /// The same table for another game.
    pub fn next(&self, seed: Seed) -> Self {
        Self { seed, is_seating: true, entries: Vec::new(), paid_by: None, winner: None, ..self.clone() }
    }

    /// `None` unless the text is a game that can be shown.
    pub fn parse(text: &str) -> Option<Self> {
        let night: Self = serde_json::from_str(text).ok()?;
        let is_sound = |entries: &Vec<Entry>| {
            entries.len() <= MOST_ENTRIES
                && entries.iter().filter_map(|entry| entry.total()).all(|total| (2..=12).contains(&total))
        };
        let is_seated = night.can_start() || night.is_seating && night.seats.len() < 2;
        (is_seated && is_sound(&night.entries) && night.paid_by.iter().all(is_sound)).then_some(night)
    }

    pub fn can_start(&self) -> bool {
        Order::new(&self.seats).is_some()
    }

    pub fn given_name(&self, seat: Seat) -> Option<String> {
        tidy_name(self.names.get(&seat)?)
    }

    pub fn name(&self, seat: Seat) -> String {
        self.given_name(seat).unwrap_or_else(|| colour_name(seat))
    }

    /// A colour that is taken out keeps its entries, in case it comes back.
    pub fn toggle(&mut self, seat: Seat) {
        if self.seats.extract_if(.., |other| *other == seat).count() == 0 {
            self.seats.push(seat);
        }
    }

    pub fn seated_keys(&self) -> Vec<String> {
        self.seats.iter().filter_map(|&seat| Some(key_of(&self.given_name(seat)?, seat))).collect()
    }

    /// In their own colour, if no named player has that.
    pub fn seat(&mut self, person: &Person) {
        let is_free = |seat: &Seat| !self.seats.contains(seat) || self.given_name(*seat).is_none();
        let Some(seat) = [person.colour].into_iter().chain(Seat::ALL).find(is_free) else { return };
        self.names.insert(seat, person.name.clone());
        if !self.seats.contains(&seat) {
            self.seats.push(seat);
        }
    }

    pub fn unseat(&mut self, key: &str) {
        if let Some(&seat) = self.seats.iter().find(|&&seat| key_of(&self.name(seat), seat) == key) {
            self.toggle(seat);
            self.names.remove(&seat);
        }
    }

    /// Places mean nothing on another board.
    pub fn set_board(&mut self, board: Option<TableBoard>) {
        if !is_same_layout(&std::mem::replace(&mut self.board, board), &self.board) {
            self.entries.retain(|entry| !entry.is_on_the_board());
        }
    }

    /// A printed board follows the size of the table, and brings its printed settlements.
    pub fn begin(&mut self) {
        self.is_seating = false;
        if self.rolls().is_empty() {
            self.set_board(self.board.as_ref().and_then(|board| board.for_table_of(self.seats.len())));
        }
        if !self.entries.iter().any(|entry| entry.is_on_the_board()) {
            let printed = self.board.iter().flat_map(|board| &board.layout.pieces);
            self.entries.splice(..0, printed.map(|piece| Entry::Settlement(piece.seat, piece.settlement)));
        }
    }

    pub fn rolls(&self) -> Vec<u8> {
        self.entries.iter().filter_map(|entry| entry.total()).collect()
    }

    /// Who makes the roll that follows so many.
    pub fn roller(&self, earlier: usize) -> Seat {
        self.seats.get(earlier % self.seats.len().max(1)).copied().unwrap_or(Seat::Red)
    }

    /// The faces that follow so many rolls. Taking one back gives no second try.
    pub fn dealt(&self, earlier: usize) -> [u8; 2] {
        let cycle = Production::Deck
            .deck_cycle()
            .filter(|_| self.dice == Dice::Deck)
            .map_or(1, |draws| draws as usize);
        let mut deck: [u8; 36] = std::array::from_fn(|card| card as u8);
        self.seed.stream((earlier / cycle) as u64).shuffle(&mut deck);
        [deck[earlier % cycle] / 6 + 1, deck[earlier % cycle] % 6 + 1]
    }

    pub fn roll(&mut self, total: u8, time: u64) {
        self.entries.push(Entry::Roll(total));
        (self.turn_began, self.paid_by) = (time, None);
    }

    /// How many rolls come before the entry at `index`.
    pub fn rolls_before(&self, index: usize) -> usize {
        self.entries.iter().take(index).filter_map(|entry| entry.total()).count()
    }

    /// Takes an entry out, and puts any other in after so many rolls.
    pub fn mend(&mut self, index: usize, new: Option<(Entry, usize)>) {
        if index >= self.entries.len() {
            return;
        }
        let was_after = self.rolls_before(index);
        self.paid_by = Some(self.entries.clone());
        self.entries.remove(index);
        if let Some((entry, after)) = new {
            let mut rolls = (0..self.entries.len()).filter(|&place| self.entries[place].total().is_some());
            let place =
                if after == was_after { index } else { rolls.nth(after).unwrap_or(self.entries.len()) };
            self.entries.insert(place, entry);
        }
    }
}

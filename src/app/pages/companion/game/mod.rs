//! The table companion's game (A1 to A16): who plays, their starting rates, and what was built on which turn.
//!
//! Every turn's cards are worked out afresh from turn 1, so going back, or mending an earlier
//! entry, can pay nothing twice.

mod amends;
mod places;

pub use places::{TableBoard, is_same_layout, printed_board, printed_maps};
use serde::{Deserialize, Serialize};
use skerry_engine::board::Corner;
use skerry_engine::record::Pairs;
use skerry_engine::steady::{Counters, Income};
use skerry_engine::{BySeat, Order, Seat};
use skerry_screen::forecast::{Forecast, Row, TURNS_AHEAD};
use skerry_screen::t;
use skerry_screen::words::{announcement, colour_name, spoken};

const FORMAT: u32 = 1;
/// Far past any real game, and it bounds the work of recomputing.
const LAST_TURN: usize = 5_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Screen {
    #[default]
    Players,
    /// The starting rates of the seat at this place in the order.
    Rates(usize),
    Chart,
    Construction,
}

/// A new settlement or city, as the rise in its owner's rates. It counts from the turn after its own (N6).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub turn: usize,
    pub seat: Seat,
    pub increase: Counters,
    /// Where it stands, if it was tapped on a board.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<Corner>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Start {
    pub rates: Counters,
    /// The settlements that were tapped on a board.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub corners: Vec<Corner>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Companion {
    format: u32,
    pub screen: Screen,
    /// A colour that is taken out keeps its start and its entries, in case it comes back.
    pub seats: Vec<Seat>,
    pub starts: Pairs<Seat, Start>,
    pub entries: Vec<Entry>,
    /// From 1.
    pub turn: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<TableBoard>,
    /// The furthest turn that was called out, from going back until play has passed it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    called: Option<usize>,
    /// What the turns were paid by before the latest correction, until play goes on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    paid_by: Option<amends::Books>,
}

impl Default for Companion {
    fn default() -> Self {
        Self {
            format: FORMAT,
            screen: Screen::Players,
            seats: Vec::new(),
            starts: Pairs::default(),
            entries: Vec::new(),
            turn: 1,
            board: None,
            called: None,
            paid_by: None,
        }
    }
}

impl Companion {
    /// `None` unless the text is a game that can be shown.
    pub fn parse(text: &str) -> Option<Self> {
        let game: Self = serde_json::from_str(text).ok()?;
        let is_seated = match game.screen {
            Screen::Players => game.seats.len() < 2 || game.can_start(),
            Screen::Rates(place) => game.can_start() && place < game.seats.len(),
            Screen::Chart | Screen::Construction => game.can_start(),
        };
        (game.format == FORMAT && is_seated && game.turn > 0 && game.furthest_turn() <= LAST_TURN)
            .then_some(game)
    }

    /// A1
    pub fn toggle(&mut self, seat: Seat) {
        match self.seats.iter().position(|&other| other == seat) {
            Some(place) => _ = self.seats.remove(place),
            None => self.seats.push(seat),
        }
    }

    pub fn can_start(&self) -> bool {
        Order::new(&self.seats).is_some()
    }

    pub fn whose(&self, turn: usize) -> Seat {
        self.seats.iter().copied().cycle().nth((turn - 1) % self.seats.len().max(1)).unwrap_or(Seat::Red)
    }

    pub fn next_turn(&mut self) {
        self.turn = LAST_TURN.min(self.turn + 1);
        if self.called.is_none_or(|called| self.turn > called) {
            (self.called, self.paid_by) = (None, None);
        }
    }

    pub fn furthest_turn(&self) -> usize {
        self.called.unwrap_or(0).max(self.turn)
    }

    /// Whether the present turn's cards were called out before.
    pub fn is_repeat(&self) -> bool {
        self.called.is_some()
            && self.incomes().nth(self.turn - 1).is_some_and(|paid| paid != BySeat::default())
    }

    pub fn reopen_rates(&mut self) {
        if self.furthest_turn() > 1 {
            self.called = Some(self.furthest_turn());
            self.begin_correction();
        }
        self.screen = Screen::Rates(0);
    }

    /// From turn 1 it leads to the starting rates (A15).
    pub fn go_back(&mut self) {
        if self.turn == 1 {
            return self.reopen_rates();
        }
        self.called = Some(self.furthest_turn());
        self.turn -= 1;
    }

    pub fn enter(&mut self, entry: Entry) {
        let place =
            self.entries.iter().rposition(|other| other.turn <= entry.turn).map_or(0, |last| last + 1);
        self.entries.insert(place, entry);
    }

    pub fn start_of(&mut self, seat: Seat) -> &mut Start {
        self.starts.get_or_default(seat)
    }

    /// The seats that have no starting rate, or only one of their settlements on the board.
    pub fn not_set_up(&self) -> Vec<Seat> {
        let is_ready = |start: &Start| start.rates.total() > 0 && start.corners.len() != 1;
        self.seats.iter().copied().filter(|seat| !self.starts.get(seat).is_some_and(is_ready)).collect()
    }

    /// Everyone's rates once the entries up to `turn` are in. Turn 0 gives the starting rates.
    pub fn rates(&self, turn: usize) -> BySeat<Counters> {
        let mut rates =
            BySeat::from_fn(|seat| self.starts.get(&seat).map(|start| start.rates).unwrap_or_default());
        for entry in self.entries.iter().filter(|entry| entry.turn <= turn) {
            rates[entry.seat] = rates[entry.seat] + entry.increase;
        }
        rates
    }

    /// What each turn pays, from turn 1 on.
    fn incomes(&self) -> impl Iterator<Item = BySeat<Income>> {
        let mut progress = BySeat::<Counters>::default();
        (0..).map(move |turn_before| {
            let rates = self.rates(turn_before);
            BySeat::from_fn(|seat| progress[seat].tick(rates[seat]))
        })
    }

    fn named_from(&self, turn: usize) -> Vec<(Seat, String)> {
        (turn..turn + self.seats.len())
            .map(|turn| self.whose(turn))
            .map(|seat| (seat, colour_name(seat)))
            .collect()
    }

    /// The present turn and those to come (A11).
    pub fn forecast(&self) -> Forecast {
        let row =
            |(turn, incomes): (usize, _)| Row { name: turn.to_string(), whose: self.whose(turn), incomes };
        let rows = (1..).zip(self.incomes()).skip(self.turn - 1).take(TURNS_AHEAD + 1).map(row).collect();
        Forecast { seats: self.named_from(1), rates: self.rates(self.turn), rows }
    }

    pub fn announcement(&self) -> Vec<(Option<Seat>, String)> {
        announcement(&self.named_from(self.turn), &self.incomes().nth(self.turn - 1).unwrap_or_default())
    }

    /// All that is said aloud as a turn is shown.
    pub fn speech(&self) -> String {
        let mut sentences = self.announcement();
        if self.is_repeat() {
            sentences.insert(1, (None, t!("companion-called-before")));
        }
        sentences.extend(self.amends().map(|amends| (None, amends)));
        spoken(&sentences)
    }
}

#[cfg(test)]
mod tests;

//! What the new-game page asks for.

mod designed;
mod duel;
mod record;
mod regulars;

pub use designed::Designed;
use serde::{Deserialize, Serialize};
use skerry_engine::record::Pairs;
use skerry_engine::{
    Arrange, Layout, Map, NewGame, Order, Preset, Production, Rules, RulesDraft, RulesFault, Seat,
};
use skerry_screen::t;
use skerry_screen::words::{character_name, named, tidy_name};
use skerry_table::{Arrangements, Conduct, Level};

use crate::platform::storage;
use crate::saves::Sitting;

const KEY: &str = "new-game";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Island {
    Beginner,
    Spiral,
    Random,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub seat: Seat,
    pub name: String,
    /// `None` for a person.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bot: Option<Level>,
}

impl Player {
    /// The name that it was given, or else a bot's own.
    pub fn called(&self) -> Option<String> {
        tidy_name(&self.name).or_else(|| self.bot.map(|_| character_name(self.seat)))
    }
}

/// It is remembered for the next game. An option that does not apply to the game chosen is kept, and ignored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choice {
    pub preset: Preset,
    pub island: Island,
    /// Whether a preset other than Greater Catan is played on its map.
    pub greater_map: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub map: Option<Map>,
    pub players: Vec<Player>,
    /// `None` leaves it to chance (B14).
    pub first: Option<Seat>,
    pub target: Option<u8>,
    pub hand_limit: Option<u8>,
    pub open_hands: bool,
    pub dice: Production,
    pub special_build: bool,
    pub friendly_robber: bool,
    pub tournament_start: bool,
    pub open_row: bool,
    pub auction: bool,
    pub soldier_timing: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub harbourmaster: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub bank_only: bool,
    #[serde(skip_serializing_if = "Conduct::is_casual")]
    pub conduct: Conduct,
    /// Whether a duel's rules stand in for all those above.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_duel: bool,
    /// The bots that were last played against, while only people are seated.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub resting_bots: Option<Level>,
    /// A saved design to play on. It is for one game, and is not remembered.
    #[serde(skip)]
    pub design: Option<Designed>,
}

impl Default for Choice {
    fn default() -> Self {
        let player =
            |&seat| Player { seat, name: String::new(), bot: (seat != Seat::Red).then_some(Level::Medium) };
        Self {
            preset: Preset::Advanced,
            island: Island::Spiral,
            greater_map: false,
            map: None,
            players: Seat::ALL[..3].iter().map(player).collect(),
            first: None,
            target: None,
            hand_limit: None,
            open_hands: false,
            dice: Production::Dice,
            special_build: false,
            friendly_robber: false,
            tournament_start: false,
            open_row: false,
            auction: false,
            soldier_timing: true,
            harbourmaster: false,
            bank_only: false,
            conduct: Conduct::default(),
            is_duel: false,
            resting_bots: None,
            design: None,
        }
    }
}

impl Choice {
    pub fn seats(&self) -> Vec<Seat> {
        self.players.iter().map(|player| player.seat).collect()
    }

    pub fn has_been_made() -> bool {
        storage::read_start(KEY, 0).is_some()
    }

    /// The choice that was made last.
    pub fn remembered() -> Self {
        storage::read_preferences::<Self>(KEY)
            .filter(|choice| Order::new(&choice.seats()).is_some())
            .unwrap_or_default()
            .with_present_names()
    }

    /// The next step for someone who has finished the guided game in this colour.
    pub fn after_the_guide(colour: Option<Seat>) -> Self {
        let mut choice = Self::remembered();
        choice.set_preset(Preset::Advanced);
        choice.map = None;
        choice.set_rivals(Some(Level::Easy));
        colour.inspect(|&colour| choice.set_colour(0, colour));
        choice
    }

    pub fn remember(&self) {
        storage::remember(KEY, self);
    }

    pub fn names(&self) -> Pairs<Seat, String> {
        self.players.iter().filter_map(|player| Some((player.seat, player.called()?))).collect()
    }

    /// What the table sits down with. Any seat that has no player here is a person's.
    pub fn sitting(&self) -> Sitting {
        let bots = self.players.iter().filter_map(|player| Some((player.seat, player.bot?))).collect();
        Arrangements { open_hands: self.open_hands, conduct: self.conduct, ..Arrangements::with_bots(bots) }
            .into()
    }

    /// Who plays every seat but the first, if they are all alike and the first is a person.
    pub fn rivals(&self) -> Option<Option<Level>> {
        let [Player { bot: None, .. }, next, rest @ ..] = &self.players[..] else { return None };
        rest.iter().all(|player| player.bot == next.bot).then_some(next.bot)
    }

    /// "You against 2 medium bots"
    pub fn company(&self) -> String {
        let bots = self.players.iter().filter(|player| player.bot.is_some()).count() as u32;
        match (self.rivals().flatten(), self.players.len() as u32 - bots) {
            (Some(level), _) => {
                t!("new-you-against", count = bots, level = named("new-level", level.word()))
            }
            (_, people) if bots == 0 => t!("new-people-round-this-device", people),
            (_, people) => {
                t!(
                    "new-people-and-bots",
                    people = t!("count-players", count = people),
                    bots = t!("count-bots", count = bots)
                )
            }
        }
    }

    /// The same choice if it has such company already, and otherwise with friends or with bots in every other seat.
    pub fn with_friends(mut self, is_with_friends: bool) -> Self {
        let bots: Vec<Level> = self.players.iter().filter_map(|player| player.bot).collect();
        if is_with_friends && self.players.len() - bots.len() < 2 {
            self.resting_bots = bots.first().copied();
            self.set_rivals(None);
        } else if !is_with_friends && bots.is_empty() {
            let level = self.resting_bots.take().unwrap_or(Level::Medium);
            self.set_rivals(Some(level));
        }
        self
    }

    pub fn set_rivals(&mut self, bot: Option<Level>) {
        for (index, player) in self.players.iter_mut().enumerate() {
            player.bot = bot.filter(|_| index > 0);
        }
    }

    /// A preset brings its own target, and Greater Catan its own board and least number of players.
    pub fn set_preset(&mut self, preset: Preset) {
        (self.preset, self.target) = (preset, None);
        self.map = self.map.filter(|_| self.takes_a_map());
        if preset == Preset::Greater {
            self.set_count(self.players.len().max(NewGame::LEAST_SEATS_AT_SEA));
        }
    }

    fn takes_a_map(&self) -> bool {
        !matches!(self.preset, Preset::Simple | Preset::Greater)
    }

    /// The scenario that is played, unless a design takes its place.
    pub fn map(&self) -> Option<Map> {
        self.map.filter(|_| self.design.is_none() && self.takes_a_map())
    }

    /// A scenario brings its own board and target, and the standard game in place of one that it cannot take.
    pub fn set_map(&mut self, map: Option<Map>) {
        (self.map, self.target) = (map, None);
        if map.is_some() {
            (self.design, self.greater_map) = (None, false);
            self.preset = if self.takes_a_map() { self.preset } else { Preset::Advanced };
        }
    }

    /// From Greater Catan to Cities & Knights on the same map.
    pub fn add_knights(&mut self) {
        self.set_preset(Preset::Knights);
        self.greater_map = true;
    }

    pub fn set_count(&mut self, count: usize) {
        let taken = self.seats();
        let free = Seat::ALL.into_iter().filter(|seat| !taken.contains(seat));
        let bot = self.players.last().and_then(|last| last.bot);
        self.players.extend(free.map(|seat| Player { seat, name: String::new(), bot }));
        self.players.truncate(count);
        self.first = self.first.filter(|first| self.seats().contains(first));
    }

    /// The same players in a casual game at a table of these colours. People come first, and each keeps its colour if it can.
    pub fn seated_at(mut self, seats: &[Seat]) -> Self {
        self.set_count(self.players.len().max(seats.len()));
        self.players.arrange_by_key(|player| player.bot.is_some());
        self.players.truncate(seats.len());
        if let Some(first) = self.players.first_mut().filter(|first| first.bot.is_some()) {
            (first.bot, first.name) = (None, String::new());
        }
        let taken = self.seats();
        let free = seats.iter().filter(|seat| !taken.contains(seat));
        for (player, &seat) in
            self.players.iter_mut().filter(|player| !seats.contains(&player.seat)).zip(free)
        {
            player.seat = seat;
        }
        Self { conduct: Conduct::default(), ..self }
    }

    /// Whoever had that colour gets this player's old one.
    pub fn set_colour(&mut self, index: usize, seat: Seat) {
        let Some(old) = self.players.get(index).map(|player| player.seat) else { return };
        let swapped = |colour: Seat| {
            if colour == old {
                seat
            } else if colour == seat {
                old
            } else {
                colour
            }
        };
        self.players.iter_mut().for_each(|player| player.seat = swapped(player.seat));
        self.first = self.first.map(swapped);
    }

    pub fn is_on_greater_map(&self) -> bool {
        self.preset == Preset::Greater
            || (self.greater_map && self.map().is_none() && self.why_no_greater_map().is_none())
    }

    pub fn why_no_greater_map(&self) -> Option<String> {
        match NewGame::new(self.preset, Layout::Greater, self.players.len()).check() {
            Err(RulesFault::SimpleAtSea) => Some(t!("new-greater-map-not-simple")),
            Err(_) => Some(t!("new-greater-map-seats")),
            Ok(()) => None,
        }
    }

    pub fn has_printed_board(&self) -> bool {
        self.island == Island::Beginner && !self.is_on_greater_map() && self.map().is_none_or(Map::is_printed)
    }

    fn preset_rules(&self) -> RulesDraft {
        self.preset.into()
    }

    pub fn has_dice(&self) -> bool {
        self.preset_rules().has_dice()
    }

    pub fn has_knights(&self) -> bool {
        self.preset_rules().has_knights()
    }

    pub fn is_large_table(&self) -> bool {
        Rules::is_large_table(self.players.len())
    }

    pub fn has_robber(&self) -> bool {
        self.preset_rules().has_robber()
    }

    pub fn has_cards(&self) -> bool {
        self.preset_rules().has_development_cards()
    }

    /// What decides which hexes produce, where there is a choice. Only Cities & Knights can borrow the number cards.
    pub fn rolls(&self) -> Production {
        match self.dice {
            Production::Cards if self.has_knights() => self.dice,
            Production::Deck | Production::WholeDeck => self.dice,
            _ => Production::Dice,
        }
    }
}

#[cfg(test)]
mod tests;

//! What goes out from a table to one viewer.

use serde::{Deserialize, Serialize};
use skerry_bots::{Level, Remark};
use skerry_engine::{ByCard, Event, Hand, Knowledge, Record, Seat, Seed};

use crate::{Clock, Conduct, Denial, Offer, Table, UndoPoll};

/// All that a viewer may know, and nothing else.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sight {
    /// It grows with each change at the table.
    pub number: u32,
    /// Only in a viewer's first sight.
    pub setting: Option<Setting>,
    pub knowledge: Knowledge,
    /// How many of the events that the viewer has heard still stand. After an undo that is not all of them.
    pub events_kept: usize,
    /// The events that follow those.
    pub events: Vec<Event>,
    pub passes_when_poor: bool,
    pub common: Common,
}

/// What stays the same through a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setting {
    /// The record without its seed, start and moves: the rules, board, seats and names.
    #[serde(with = "crate::as_json")]
    pub heading: Record,
    pub fingerprint: Option<String>,
    /// Whether the game began from a position, and so has no set-up.
    pub began_in_play: bool,
}

/// What every viewer is told alike.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Common {
    pub moves: usize,
    pub bots: Vec<(Seat, Level)>,
    /// Everyone's cards, at a table with open hands.
    pub open_hands: Option<Vec<OpenHand>>,
    #[serde(with = "crate::as_json")]
    pub offer: Option<Offer>,
    /// Whose move an undo would take back.
    pub undo: Result<Seat, Denial>,
    pub poll: Option<UndoPoll>,
    /// What came of the last request, where the game itself does not show it.
    pub notice: Option<Notice>,
    /// Whether the last answer for a bot had to be made up.
    pub has_stand_in: bool,
    /// Whether the record can take no more moves.
    pub is_full: bool,
    /// Once the game is over.
    pub seed: Option<Seed>,
    pub conduct: Conduct,
    pub clocks: Vec<Clock>,
    pub resigned: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenHand {
    pub seat: Seat,
    pub hand: Hand,
    pub cards: ByCard<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    /// A deal could not be paid for. Which side was short would give a hand away.
    FellThrough,
    UndoRefused(Seat),
    /// A person had agreed to a bot's offer, and the bot traded with another, or with nobody.
    PassedOver {
        chosen: Option<Seat>,
    },
    /// A person had answered a bot's offer, and the bot says why it will not deal.
    TurnedDown {
        seat: Seat,
        remark: Remark,
    },
    /// Moves were made for a seat whose time was up.
    OutOfTime(Seat),
    /// A bot plays on for a person who gave up.
    Resigned(Seat),
}

impl Table {
    fn setting(&self) -> Setting {
        let record = self.record();
        let mut heading = Record::new(record.rules.clone(), record.seats.clone(), record.board.clone());
        (heading.title, heading.names) = (record.title.clone(), record.names.clone());
        Setting {
            heading,
            began_in_play: record.start.is_some(),
            fingerprint: record.seed.map(|seed| seed.fingerprint()),
        }
    }

    fn common(&self) -> Common {
        let open_hand = |&seat: &Seat| {
            let view = self.game.view(Some(seat));
            OpenHand {
                seat,
                hand: view.hand(seat).unwrap_or_default(),
                cards: view.cards(seat).unwrap_or_default(),
            }
        };
        Common {
            moves: self.record().moves.len(),
            bots: self.arrangements.bots.clone(),
            open_hands: self
                .arrangements
                .open_hands
                .then(|| self.public().order().iter().map(open_hand).collect()),
            offer: self.arrangements.offer.clone(),
            undo: self.moves_to_undo().map(|(seat, _)| seat),
            poll: self.poll,
            notice: self.notice,
            has_stand_in: self.has_stand_in,
            is_full: self.game.is_full(),
            conduct: self.arrangements.conduct,
            clocks: self.clocks(),
            resigned: self.arrangements.resigned.clone(),
            seed: self.record().seed.filter(|_| self.public().is_over()),
        }
    }

    /// The game as `viewer` may know it, or with `None` as anyone may. `since` is the number of the last sight that
    /// it has, if it has one.
    pub fn sight(&self, viewer: Option<Seat>, since: Option<u32>) -> Sight {
        let kept = since.and_then(|since| self.history.events_kept(since));
        let all = self.game.events(viewer);
        let count = all.len() - kept.unwrap_or(0);
        let mut events: Vec<Event> = all.rev().take(count).collect();
        events.reverse();
        Sight {
            number: self.history.latest(),
            setting: kept.is_none().then(|| self.setting()),
            knowledge: self.game.view(viewer).knowledge(),
            events_kept: kept.unwrap_or(0),
            events,
            passes_when_poor: viewer.is_some_and(|seat| self.arrangements.auto_pass.contains(&seat)),
            common: self.common(),
        }
    }
}

//! What a guest and the host say. Each message says all that is still needed, so that a lost one is not missed.

use serde::{Deserialize, Serialize};
use skerry_engine::{Record, Seat};
use skerry_table::{Arrangements, Conduct, Level, Request, Sight, Verdict};

/// It rises whenever anything that is sent changes its form, down to the engine's events.
pub const VERSION: u8 = 5;

/// From a guest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Note {
    /// It grows with each note, so that a late or replayed one is known.
    pub count: u64,
    pub has: Has,
    /// The oldest wish that is not yet answered, with its number.
    pub wish: Option<(u32, Wish)>,
}

/// What a guest has been told so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Has {
    pub epoch: u64,
    pub game: u32,
    /// The viewers whose sights it has, all at one number.
    pub viewers: Vec<Option<Seat>>,
    pub number: u32,
    /// The latest game whose record it has.
    pub recorded: u32,
    pub said: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wish {
    Knock(Knock),
    Ask(Request),
    Say(String),
    /// WebRTC's offer of a direct channel.
    Call(String),
    Leave,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Knock {
    pub name: String,
    /// `None` to watch.
    pub seat: Option<Seat>,
}

/// A game that is over, with how it was played.
pub type Finished = (Record, Arrangements);

/// From the host, to one guest.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Report {
    /// It grows each time that the host's page is loaded, and the serial with each report after that.
    pub epoch: u64,
    pub serial: u32,
    /// The count of the guest's latest note.
    pub counted: u64,
    /// The number of the guest's latest wish, and what came of it.
    pub granted: (u32, Verdict),
    /// WebRTC's answer to its call.
    pub call: Option<String>,
    pub roster: Roster,
    pub said: Vec<Said>,
    pub game: u32,
    /// None if the guest has them already.
    pub sights: Vec<Sight>,
    /// The latest finished game, with its number.
    #[serde(with = "skerry_table::as_json")]
    pub record: Option<(u32, Finished)>,
}

/// Who is in the room, as one device sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pub standing: Standing,
    pub places: Vec<PlaceShown>,
    pub watchers: Vec<String>,
    pub has_begun: bool,
    /// Whether the relays limit the host's rate, so that everyone waits longer and says less.
    pub is_slow: bool,
    /// How the first game will be played.
    pub conduct: Conduct,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Standing {
    Outside,
    Knocking,
    Admitted,
    TurnedAway,
    /// No more devices can be admitted, or wait.
    Full,
    Closed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlaceShown {
    pub seat: Seat,
    pub name: String,
    pub bot: Option<Level>,
    pub is_yours: bool,
    /// Whether its device has been heard from lately.
    pub is_present: bool,
}

/// A message in the chat.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Said {
    pub number: u32,
    pub name: String,
    pub seat: Option<Seat>,
    pub text: String,
}

/// A report's bytes with the names of their parts, for tests and for looking into a fault.
#[doc(hidden)]
pub fn report_as_json(bytes: &[u8]) -> Option<String> {
    serde_json::to_string(&postcard::from_bytes::<Report>(bytes).ok()?).ok()
}

/// The bytes of a note that is written as JSON, for tests.
#[doc(hidden)]
pub fn note_from_json(json: &str) -> Option<Vec<u8>> {
    postcard::to_allocvec(&serde_json::from_str::<Note>(json).ok()?).ok()
}

//! A table's requests and sights between devices. Internal to Skerry: `docs/protocol.md` describes what it sends.
//!
//! It has no sockets and no clock. [`Hosting`] and [`Visit`] are given packets and the time, and give packets back.
//! [`Relays`] turns packets into the text of Nostr's messages, and says when to send it.

mod allowance;
mod hosting;
mod invitation;
mod keys;
pub mod limits;
mod line;
mod messages;
mod nostr;
mod relays;
mod room;
mod visit;

pub use hosting::{Heard, Hosting, Playing};
pub use invitation::{Invitation, InvitationFault};
pub use keys::{Chance, PublicKey, SecretKey};
pub use line::Packet;
pub use messages::{
    Finished, Knock, PlaceShown, Roster, Said, Standing, VERSION, Wish, note_from_json, report_as_json,
};
use messages::{Note, Report};
pub use relays::{End, Order, RelayTrouble, Relays};
pub use room::{Holder, Place, Room};
pub use visit::{News, Visit, VisitTrouble};

/// Milliseconds since 1970, by this device's clock.
pub type Time = u64;

/// How a packet travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Direct,
    Relayed,
}

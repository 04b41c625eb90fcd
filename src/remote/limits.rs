//! What is dropped as too large, too many or too often.

/// Devices that a room admits, besides the host's.
pub const GUESTS: usize = 12;
/// Knocks that wait for the host's answer.
pub const KNOCKS: usize = 8;
/// Devices that have been turned away, and are remembered as such.
pub const TURNED_AWAY: usize = 32;
/// Devices that hold the link and are not admitted, of which the host keeps track.
pub const STRANGERS: usize = 16;
/// New devices a second, whose packets each cost a key agreement. Those admitted do not count.
pub const STRANGERS_A_SECOND: u32 = 5;
/// Packets a second from one device.
pub const PACKETS_A_SECOND: u32 = 30;
/// Messages a second from one relay.
pub const RELAY_MESSAGES_A_SECOND: u32 = 100;
/// Seconds between one device's messages in the chat, after the first few.
pub const SECONDS_A_MESSAGE: u32 = 2;
pub const MESSAGE_CHARS: usize = 140;
/// Messages that a room remembers.
pub const MESSAGES: usize = 30;
pub const NAME_CHARS: usize = 24;
pub const RELAYS: usize = 8;

/// The content of one packet, which then fits a relay that takes only 4,096 letters.
pub const PIECE_BYTES: usize = 2_900;
/// The packets of one event, which stays under a relay's usual 64 KB in base64.
pub const EVENT_BYTES: usize = 45_000;
/// The same for relays that have refused a larger event.
pub const SMALL_EVENT_BYTES: usize = 3_000;
/// Any one message from a relay.
pub const RELAY_TEXT_BYTES: usize = 70_000;
/// A guest's note, uncompressed.
pub const NOTE_BYTES: usize = 12_000;
/// A host's report, uncompressed. The first one tells the whole game so far.
pub const REPORT_BYTES: usize = 16_000_000;

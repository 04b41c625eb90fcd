//! As much of Nostr's NIP-01 as carries packets. The packets prove who sent them, so no event's signature is checked.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use hmac::{Hmac, Mac};
use k256::sha2::{Digest, Sha256};
use serde_json::{Value, json};

use crate::{Chance, Packet, SecretKey, Time, limits};

/// Relays pass on the kinds from 20,000 to 29,999, and do not store them.
const KIND: u32 = 25_317;

/// Eight bytes of chance, and eight of an HMAC. It shuts out whoever lacks the link before any packet is opened.
pub(crate) type Stamp = [u8; 16];

/// The events for one end of a room.
pub(crate) struct Topic {
    pub tag: String,
    pub secret: [u8; 16],
}

impl Topic {
    fn mac(&self, nonce: &[u8], packets: &str) -> Option<Hmac<Sha256>> {
        Some(
            Hmac::<Sha256>::new_from_slice(&self.secret)
                .ok()?
                .chain_update(&self.tag)
                .chain_update(nonce)
                .chain_update(packets),
        )
    }

    fn open(&self, content: &str) -> Option<FromRelay> {
        let (stamp, packets) = content.split_once(' ')?;
        let stamp: Stamp = hex::FromHex::from_hex(stamp).ok()?;
        self.mac(&stamp[..8], packets)?.verify_truncated_left(&stamp[8..]).ok()?;
        Some(FromRelay::Event(
            stamp,
            packets.split_whitespace().filter_map(|word| BASE64_STANDARD.decode(word).ok()).collect(),
        ))
    }
}

#[derive(Debug, PartialEq)]
pub(crate) enum FromRelay {
    /// With its stamp, which is unlike any other event's.
    Event(Stamp, Vec<Packet>),
    Accepted,
    Refused(Refusal),
    /// It has ended the subscription.
    Closed,
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    TooOften,
    WrongDate,
    Other,
}

pub(crate) fn subscription(topic: &Topic) -> String {
    json!(["REQ", "skerry", { "kinds": [KIND], "#x": [topic.tag] }]).to_string()
}

pub(crate) fn event(
    topic: &Topic,
    packets: &[Packet],
    key: &SecretKey,
    chance: &mut Chance,
    now: Time,
) -> Option<String> {
    let (nonce, words) = (chance.bytes::<8>(), packets.iter().map(|packet| BASE64_STANDARD.encode(packet)));
    let words = words.collect::<Vec<_>>().join(" ");
    let stamp = hex::encode([&nonce, &topic.mac(&nonce, &words)?.finalize().into_bytes()[..8]].concat());
    let (content, author, tags, date) =
        (format!("{stamp} {words}"), key.public(), [["x", &topic.tag]], now / 1000);
    let id: [u8; 32] = Sha256::digest(json!([0, author, date, KIND, tags, content]).to_string()).into();
    let signature = hex::encode(key.sign(&id, chance)?);
    let event = json!({
        "id": hex::encode(id), "pubkey": author, "created_at": date, "kind": KIND, "tags": tags, "content": content, "sig": signature,
    });
    Some(json!(["EVENT", event]).to_string())
}

/// Only the prefix `rate-limited` is standard. Relays word the rest as they like.
fn refusal(reason: &str) -> Refusal {
    let reason = reason.to_ascii_lowercase();
    let mentions = |words: &[&str]| words.iter().any(|word| reason.contains(word));
    if mentions(&["rate-limit", "rate limit", "slow down"]) {
        Refusal::TooOften
    } else if mentions(&["created_at", "creation date", "too old", "future", "expired"]) {
        Refusal::WrongDate
    } else {
        Refusal::Other
    }
}

pub(crate) fn read(text: &str, topic: &Topic) -> FromRelay {
    let parts = Some(text)
        .filter(|text| text.len() <= limits::RELAY_TEXT_BYTES)
        .and_then(|text| serde_json::from_str(text).ok());
    let parts: Value = parts.unwrap_or_default();
    match (parts[0].as_str(), parts[2].as_bool()) {
        (Some("EVENT"), _) => {
            parts[2]["content"].as_str().and_then(|content| topic.open(content)).unwrap_or(FromRelay::Other)
        }
        (Some("OK"), Some(true)) => FromRelay::Accepted,
        (Some("OK"), Some(false)) => FromRelay::Refused(refusal(parts[3].as_str().unwrap_or_default())),
        (Some("CLOSED"), _) => FromRelay::Closed,
        _ => FromRelay::Other,
    }
}

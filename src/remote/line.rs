//! Messages between the host and one guest, as packets: compressed, cut into pieces and sealed.
//!
//! ```text
//! packet = guest's key (32) | nonce (24) | sealed piece
//! piece  = version (1) | message's name (4) | index (1) | count (1) | part of the deflated message
//! ```

use chacha20poly1305::XChaCha20Poly1305;
use chacha20poly1305::aead::Aead;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Chance, End, Invitation, PublicKey, SecretKey, VERSION, limits};

pub type Packet = Vec<u8>;

/// Messages whose pieces may be arriving at one time.
const UNFINISHED: usize = 3;

pub(crate) fn guest_of(packet: &[u8]) -> Option<PublicKey> {
    packet.first_chunk().copied().map(PublicKey)
}

/// A packet that the other end did send.
pub(crate) enum Opened<T> {
    Message(T),
    /// Its message is not whole yet, or makes no sense.
    Nothing,
    OtherVersion(u8),
}

struct Unfinished {
    name: [u8; 4],
    pieces: Vec<Option<Vec<u8>>>,
}

pub(crate) struct Line {
    guest: PublicKey,
    sealing: XChaCha20Poly1305,
    opening: XChaCha20Poly1305,
    /// The longest message that this end takes.
    limit: usize,
    unfinished: Vec<Unfinished>,
}

impl Line {
    pub fn new(end: End, own: &SecretKey, guest: PublicKey, invitation: &Invitation) -> Option<Self> {
        let ciphers =
            own.agree_with(if end == End::Host { guest } else { invitation.host }, &invitation.secret)?;
        let (sealing, opening, limit) = match end {
            End::Host => (ciphers.to_guest, ciphers.to_host, limits::NOTE_BYTES),
            End::Guest => (ciphers.to_host, ciphers.to_guest, limits::REPORT_BYTES),
        };
        Some(Self { guest, sealing, opening, limit, unfinished: Vec::new() })
    }

    pub fn seal(&self, piece: &[u8], chance: &mut Chance) -> Option<Packet> {
        let nonce: [u8; 24] = chance.bytes();
        Some([&self.guest.0[..], &nonce, &self.sealing.encrypt(&nonce.into(), piece).ok()?].concat())
    }

    pub fn pack(&self, message: &impl Serialize, chance: &mut Chance) -> Vec<Packet> {
        let bytes = postcard::to_allocvec(message);
        debug_assert!(bytes.is_ok(), "{bytes:?}");
        self.pack_bytes(&bytes.unwrap_or_default(), chance)
    }

    pub fn pack_bytes(&self, message: &[u8], chance: &mut Chance) -> Vec<Packet> {
        let deflated = miniz_oxide::deflate::compress_to_vec(message, 6);
        let (name, parts) = (chance.bytes::<4>(), deflated.chunks(limits::PIECE_BYTES));
        let count = u8::try_from(parts.len()).unwrap_or(0);
        let piece = |(index, part): (u8, &[u8])| [&[VERSION][..], &name, &[index, count], part].concat();
        (0..count).zip(parts).filter_map(|part| self.seal(&piece(part), chance)).collect()
    }

    /// `None` unless the other end sealed it.
    pub fn open<T: DeserializeOwned>(&mut self, packet: &[u8]) -> Option<Opened<T>> {
        let (&nonce, sealed) = packet.strip_prefix(&self.guest.0)?.split_first_chunk::<24>()?;
        let sealed = Some(sealed).filter(|sealed| sealed.len() <= limits::PIECE_BYTES + 32)?;
        Some(match self.opening.decrypt(&nonce.into(), sealed).ok()?.split_first()? {
            (&VERSION, piece) => self.read(piece).map_or(Opened::Nothing, Opened::Message),
            (&other, _) => Opened::OtherVersion(other),
        })
    }

    fn read<T: DeserializeOwned>(&mut self, piece: &[u8]) -> Option<T> {
        let (&name, rest) = piece.split_first_chunk()?;
        let (&[index, count], part) = rest.split_first_chunk()?;
        if usize::from(count) > self.limit.div_ceil(limits::PIECE_BYTES) {
            return None;
        }
        let begun = self.unfinished.extract_if(.., |it| it.name == name).last();
        let mut pieces = begun.map_or_else(|| vec![None; count.into()], |it| it.pieces);
        *pieces.get_mut(usize::from(index))? = Some(part.to_vec());
        if pieces.contains(&None) {
            self.unfinished.insert(0, Unfinished { name, pieces });
            self.unfinished.truncate(UNFINISHED);
            return None;
        }
        let deflated: Vec<u8> = pieces.into_iter().flatten().flatten().collect();
        postcard::from_bytes(&miniz_oxide::inflate::decompress_to_vec_with_limit(&deflated, self.limit).ok()?)
            .ok()
    }
}

#[cfg(test)]
mod tests {
    use skerry_engine::Seed;

    use super::*;
    use crate::{Hosting, Room, Route, Visit, VisitTrouble};

    fn ends() -> (Room, SecretKey, Line, Line, Chance) {
        let mut chance = Chance::new(Seed([1; 32]));
        let (room, key) = (Room::new(Vec::new(), Vec::new(), &mut chance), SecretKey::new(&mut chance));
        let [host, guest] = [(End::Host, &room.key), (End::Guest, &key)]
            .map(|(end, own)| Line::new(end, own, key.public(), &room.invitation).unwrap());
        (room, key, host, guest, chance)
    }

    #[test]
    fn a_long_message_is_whole_once_its_pieces_have_come_in_any_order() {
        let (_, _, host, mut guest, mut chance) = ends();
        let text: String = (0..2_000).map(|_| hex::encode(chance.bytes::<20>())).collect();
        let packets = host.pack(&text, &mut chance);
        let read = |packet: &Packet| {
            if let Some(Opened::Message(it)) = guest.open::<String>(packet) { Some(it) } else { None }
        };
        assert!(packets.len() > 3);
        assert_eq!(packets.iter().rev().filter_map(read).collect::<Vec<_>>(), [text]);
    }

    #[test]
    fn each_end_answers_another_version_with_its_own() {
        let (room, key, host, mut guest, mut chance) = ends();
        let mut visit = Visit::new(&room.invitation, &key, Chance::new(Seed([2; 32])), 0).unwrap();
        visit.receive(&host.seal(&[VERSION + 1], &mut chance).unwrap(), 0);
        assert_eq!(visit.trouble(0), Some(VisitTrouble::OtherVersion { is_host_newer: true }));

        let mut hosting = Hosting::new(room, Chance::new(Seed([3; 32])), 0);
        hosting.receive(&guest.seal(&[VERSION + 1, 7], &mut chance).unwrap(), Route::Relayed, 0);
        let (_, reply) = hosting.reports(Route::Relayed, None, 0).remove(0);
        assert_eq!((reply.len(), guest.open::<()>(&reply).is_some()), (32 + 24 + 1 + 16, true));
    }
}

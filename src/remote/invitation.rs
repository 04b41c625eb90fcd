//! What a room's link holds. It lets its holder knock.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use k256::sha2::{Digest, Sha256};
use serde::{Deserialize, Serialize};

use crate::nostr::Topic;
use crate::{End, PublicKey, limits};

const FORMAT: u8 = 1;
const CHECK_BYTES: usize = 4;
const LONGEST_CODE: usize = 2_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    #[serde(with = "hex")]
    pub(crate) secret: [u8; 16],
    pub(crate) host: PublicKey,
    /// An address that is not absolute is relative to the site.
    pub relays: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvitationFault {
    /// It is cut off, or was changed on its way.
    Damaged,
    Newer,
}

impl Invitation {
    pub fn code(&self) -> String {
        let mut bytes =
            [&[FORMAT][..], &self.secret, &self.host.0, self.relays.join(" ").as_bytes()].concat();
        bytes.extend_from_slice(&Sha256::digest(&bytes)[..CHECK_BYTES]);
        BASE64_URL_SAFE_NO_PAD.encode(bytes)
    }

    /// Whatever follows the code, such as a sentence's full stop, is passed over.
    pub fn read(text: &str) -> Result<Self, InvitationFault> {
        let is_a_digit = |letter: &char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_');
        let code: String = text.chars().take_while(is_a_digit).take(LONGEST_CODE).collect();
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(code).unwrap_or_default();
        match bytes.split_last_chunk::<CHECK_BYTES>() {
            Some((body, check)) if Sha256::digest(body).starts_with(check) => match body {
                [FORMAT, rest @ ..] => Self::of_bytes(rest).ok_or(InvitationFault::Damaged),
                _ => Err(InvitationFault::Newer),
            },
            _ => Err(InvitationFault::Damaged),
        }
    }

    fn of_bytes(bytes: &[u8]) -> Option<Self> {
        let (&secret, rest) = bytes.split_first_chunk()?;
        let (&host, relays) = rest.split_first_chunk()?;
        let relays = str::from_utf8(relays).ok()?.split_whitespace().take(limits::RELAYS).map(str::to_owned);
        Some(Self { secret, host: PublicKey(host), relays: relays.collect() })
    }

    fn digest(&self, purpose: &str) -> String {
        hex::encode(&Sha256::digest([purpose.as_bytes(), &self.secret, &self.host.0].concat())[..16])
    }

    /// What a device keeps the room under.
    pub fn name(&self) -> String {
        self.digest("name")
    }

    pub(crate) fn topic(&self, end: End) -> Topic {
        Topic {
            tag: self.digest(if end == End::Host { "to host" } else { "to guests" }),
            secret: self.secret,
        }
    }
}

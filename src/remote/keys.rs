//! Each device's key in a room, and the ciphers that two of them agree on.

use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use k256::schnorr::{SigningKey, VerifyingKey};
use k256::sha2::Sha256;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha20Rng;
use serde::{Deserialize, Serialize};
use skerry_engine::Seed;

/// The source of keys and nonces. Its seed must be fresh from the system.
pub struct Chance(ChaCha20Rng);

impl Chance {
    pub fn new(seed: Seed) -> Self {
        Self(ChaCha20Rng::from_seed(seed.0))
    }

    pub(crate) fn bytes<const N: usize>(&mut self) -> [u8; N] {
        let mut bytes = [0; N];
        self.0.fill_bytes(&mut bytes);
        bytes
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PublicKey(#[serde(with = "hex")] pub(crate) [u8; 32]);

#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct SecretKey(SigningKey);

impl TryFrom<String> for SecretKey {
    type Error = &'static str;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        let bytes: Option<[u8; 32]> = hex::FromHex::from_hex(digits).ok();
        bytes.and_then(|bytes| SigningKey::from_bytes(&bytes).ok()).map(Self).ok_or("not a key")
    }
}

impl From<SecretKey> for String {
    fn from(key: SecretKey) -> Self {
        hex::encode(key.0.to_bytes())
    }
}

/// A cipher for each direction.
pub(crate) struct Ciphers {
    pub to_host: XChaCha20Poly1305,
    pub to_guest: XChaCha20Poly1305,
}

impl SecretKey {
    pub fn new(chance: &mut Chance) -> Self {
        loop {
            if let Ok(key) = SigningKey::from_bytes(&chance.bytes::<32>()) {
                return Self(key);
            }
        }
    }

    pub fn public(&self) -> PublicKey {
        PublicKey(self.0.verifying_key().to_bytes().into())
    }

    pub(crate) fn sign(&self, digest: &[u8; 32], chance: &mut Chance) -> Option<[u8; 64]> {
        Some(self.0.sign_raw(digest, &chance.bytes()).ok()?.to_bytes())
    }

    /// It takes one of the two secret keys and the room's secret, so other guests and the relays are both shut out.
    pub(crate) fn agree_with(&self, other: PublicKey, room_secret: &[u8]) -> Option<Ciphers> {
        let other = VerifyingKey::from_bytes(&other.0).ok()?;
        let shared = k256::ecdh::diffie_hellman(self.0.as_nonzero_scalar(), other.as_affine());
        let keys = shared.extract::<Sha256>(Some(room_secret));
        let cipher = |purpose: &[u8]| {
            let mut key = [0; 32];
            keys.expand(purpose, &mut key).ok().map(|()| XChaCha20Poly1305::new(&key.into()))
        };
        Some(Ciphers { to_host: cipher(b"skerry to host")?, to_guest: cipher(b"skerry to guest")? })
    }
}

//! Encrypts values with XChaCha20-Poly1305 under the newest key, and decrypts them under any key.
//!
//! A sealed value is bound to where it is stored, so a copy in another tenant, row or
//! field does not decrypt.

use std::str::FromStr;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use chacha20poly1305::{XChaCha20Poly1305, XNonce};

use super::digest;
use crate::model::Secret;

const NONCE_BYTES: usize = 24;

#[derive(Clone)]
pub struct KeyRing(Arc<[Key]>);

struct Key {
    id: String,
    cipher: XChaCha20Poly1305,
}

pub struct Sealed {
    pub key_id: String,
    /// The nonce, then the ciphertext.
    pub sealed: Vec<u8>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum SealError {
    #[error("a secret is sealed under the key {0}, which is not in LANDFALL_ENCRYPTION_KEYS")]
    UnknownKey(String),
    #[error("a sealed secret is damaged, or was moved from another row")]
    Damaged,
}

impl KeyRing {
    /// A new key, in the form that the setting takes.
    pub fn generate_key() -> Secret {
        BASE64_STANDARD.encode(rand::random::<[u8; 32]>()).into()
    }

    pub fn newest_id(&self) -> &str {
        &self.0[0].id
    }

    pub fn ids(&self) -> Vec<&str> {
        self.0.iter().map(|key| key.id.as_str()).collect()
    }

    pub fn seal(&self, place: &str, msg: &[u8]) -> Sealed {
        let key = &self.0[0];
        let nonce: [u8; NONCE_BYTES] = rand::random();
        let aad = place.as_bytes();
        let ciphertext = key.cipher.encrypt(&nonce.into(), Payload { msg, aad });
        Sealed {
            key_id: key.id.clone(),
            sealed: [
                &nonce[..],
                &ciphertext.expect("a secret is far below the cipher's limit"),
            ]
            .concat(),
        }
    }

    pub fn open(&self, place: &str, value: &Sealed) -> Result<Vec<u8>, SealError> {
        let key = self.0.iter().find(|key| key.id == value.key_id);
        let key = key.ok_or_else(|| SealError::UnknownKey(value.key_id.clone()))?;
        let (nonce, msg) = value
            .sealed
            .split_first_chunk::<NONCE_BYTES>()
            .ok_or(SealError::Damaged)?;
        let aad = place.as_bytes();
        let opened = key
            .cipher
            .decrypt(&XNonce::from(*nonce), Payload { msg, aad });
        opened.map_err(|_| SealError::Damaged)
    }
}

/// Parses comma-separated keys, newest first. Each is 32 bytes in base64.
impl FromStr for KeyRing {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let keys = text.split(',').zip(1..).map(|(encoded, number)| {
            let bytes = BASE64_STANDARD.decode(encoded.trim()).unwrap_or_default();
            let cipher = XChaCha20Poly1305::new_from_slice(&bytes).map_err(|_| {
                format!(
                    "key {number} is not the base64 of 32 bytes; `landfall keys generate` makes one"
                )
            })?;
            let id = hex::encode(&digest(&[b"landfall key id", &bytes[..]].concat())[..4]);
            Ok(Key { id, cipher })
        });
        keys.collect::<Result<_, _>>().map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ring(keys: &[&Secret]) -> KeyRing {
        let keys: Vec<_> = keys.iter().map(|key| key.expose()).collect();
        keys.join(", ").parse().unwrap()
    }

    #[test]
    fn a_value_opens_only_in_its_place_and_under_its_key() {
        let (old, new) = (KeyRing::generate_key(), KeyRing::generate_key());
        let sealed = ring(&[&old]).seal("tenant/row/field", b"token");

        let both = ring(&[&new, &old]);
        assert_eq!(both.open("tenant/row/field", &sealed).unwrap(), b"token");
        assert_eq!(
            both.open("other/row/field", &sealed),
            Err(SealError::Damaged)
        );
        assert_eq!(
            ring(&[&new]).open("tenant/row/field", &sealed),
            Err(SealError::UnknownKey(sealed.key_id.clone()))
        );
        assert_ne!(
            both.seal("tenant/row/field", b"token").key_id,
            sealed.key_id
        );
    }

    #[test]
    fn a_bad_key_is_named_by_position_and_not_shown() {
        let text = format!("{},c2hvcnQ=", KeyRing::generate_key().expose());
        let error = text.parse::<KeyRing>().err().unwrap();
        assert!(
            error.starts_with("key 2 is not") && !error.contains("c2hvcnQ"),
            "{error}"
        );
    }
}

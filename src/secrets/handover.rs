//! The key that signs one deployment's handover tokens.

use aws_lc_rs::encoding::AsDer;
use aws_lc_rs::rsa::{KeyPair, KeySize};
use jsonwebtoken::errors::Result;
use jsonwebtoken::jwk::{Jwk, PublicKeyUse, ThumbprintHash};
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::model::Secret;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HandoverKey {
    /// PKCS #8 in PEM.
    private: Secret,
    public: Jwk,
}

impl HandoverKey {
    /// Generating an RSA key is slow, so it runs on a thread of its own.
    pub async fn generate() -> Self {
        let key = tokio::task::spawn_blocking(Self::search).await;
        key.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()))
    }

    fn search() -> Self {
        let pair = KeyPair::generate(KeySize::Rsa2048).expect("the system has randomness");
        let der = pair.as_der().expect("a new key can be encoded");
        let pem = rcgen::KeyPair::try_from(der.as_ref()).expect("a new key can be read");
        Self::from_pem(pem.serialize_pem()).expect("a new key can sign")
    }

    fn from_pem(pem: String) -> Result<Self> {
        let key = EncodingKey::from_rsa_pem(pem.as_bytes())?;
        let mut public = Jwk::from_encoding_key(&key, Algorithm::RS256)?;
        public.common.key_id = Some(public.thumbprint(ThumbprintHash::SHA256)?);
        public.common.public_key_use = Some(PublicKeyUse::Signature);
        let private = pem.into();
        Ok(Self { private, public })
    }

    /// The JWK's `kid` is the key's RFC 7638 thumbprint.
    pub fn public_jwk(&self) -> Value {
        json!(self.public)
    }

    /// An RS256 token that names this key.
    pub fn sign(&self, claims: &impl Serialize) -> Result<String> {
        let mut header = Header::new(Algorithm::RS256);
        header.kid.clone_from(&self.public.common.key_id);
        let key = EncodingKey::from_rsa_pem(self.private.expose().as_bytes())?;
        jsonwebtoken::encode(&header, claims, &key)
    }
}

#[cfg(test)]
mod tests {
    use jsonwebtoken::{DecodingKey, Validation};

    use super::*;

    #[test]
    fn a_key_that_was_sealed_signs_for_its_public_half() {
        let key = HandoverKey::search();
        let jwk = key.public_jwk();
        assert!(jwk.get("d").is_none() && !format!("{key:?}").contains("PRIVATE"));
        let reopened: HandoverKey = serde_json::from_value(json!(key)).unwrap();
        let token = reopened.sign(&json!({"exp": u32::MAX})).unwrap();
        let public = DecodingKey::from_jwk(&serde_json::from_value(jwk.clone()).unwrap()).unwrap();
        let rules = Validation::new(Algorithm::RS256);
        let read = jsonwebtoken::decode::<Value>(&token, &public, &rules).unwrap();
        assert_eq!(json!(read.header.kid), jwk["kid"]);
    }
}

//! Signatures after the Standard Webhooks specification, version 1.

use aws_lc_rs::hmac;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use crate::domain::{MessageId, Secret};

#[derive(Serialize, Deserialize)]
pub struct WebhookKey([u8; 32]);

impl WebhookKey {
    pub fn generate() -> Self {
        Self(rand::random())
    }

    /// In the form that receivers' libraries take.
    pub fn shared(&self) -> Secret {
        format!("whsec_{}", BASE64_STANDARD.encode(self.0)).into()
    }

    /// The `webhook-signature` header.
    pub fn sign(&self, id: MessageId, timestamp: i64, body: &str) -> String {
        let key = hmac::Key::new(hmac::HMAC_SHA256, &self.0);
        let tag = hmac::sign(&key, format!("{id}.{timestamp}.{body}").as_bytes());
        format!("v1,{}", BASE64_STANDARD.encode(tag))
    }
}

//! Webhook signatures, following version 1 of the Standard Webhooks specification.

use aws_lc_rs::hmac;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use crate::model::{MessageId, Secret};

#[derive(Serialize, Deserialize)]
pub struct WebhookKey([u8; 32]);

impl WebhookKey {
    pub fn generate() -> Self {
        Self(rand::random())
    }

    /// Returns the secret in the form that receivers' libraries accept.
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

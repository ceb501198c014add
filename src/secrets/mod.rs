//! Sealing, tokens and keys.

mod handover;
mod key_ring;
mod mesh_ca;
mod token;
mod webhook;

pub use handover::HandoverKey;
pub use key_ring::{KeyRing, SealError, Sealed};
pub use token::{TokenHash, TokenKind, digest};
pub use webhook::WebhookKey;

//! Random bearer tokens, which are looked up by their hash.

use aws_lc_rs::digest::SHA256;

use crate::model::Secret;

/// Each kind has a prefix, so that people and secret scanners can tell what a token is for.
#[derive(Clone, Copy)]
pub enum TokenKind {
    ApiKey,
    Admin,
    Node,
    Session,
    /// The k3s join token, which must not look like k3s's `K10…` format.
    Join,
}

impl TokenKind {
    fn prefix(self) -> &'static str {
        match self {
            Self::ApiKey => "lfk_",
            Self::Admin => "lfa_",
            Self::Node => "lfn_",
            Self::Session => "lfs_",
            Self::Join => "",
        }
    }

    pub fn generate(self) -> Secret {
        format!(
            "{}{}",
            self.prefix(),
            hex::encode(rand::random::<[u8; 32]>())
        )
        .into()
    }
}

/// A fast hash is enough for 256 random bits, and comparing hashes leaks nothing through timing.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TokenHash(Vec<u8>);

impl TokenHash {
    pub fn of(token: &Secret) -> Self {
        Self(digest(token.expose().as_bytes()))
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }
}

/// SHA-256.
pub fn digest(bytes: &[u8]) -> Vec<u8> {
    aws_lc_rs::digest::digest(&SHA256, bytes).as_ref().to_vec()
}

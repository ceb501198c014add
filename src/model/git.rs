//! What Flux checks out of the repository, and how it signs in there.

use serde::{Deserialize, Serialize};

use super::{Secret, checked_text, states};

checked_text!(
    /// A Git commit's whole hash. Flux takes no abbreviation.
    Commit,
    |text| match text.len() == 40 && text.chars().all(|c| c.is_ascii_hexdigit()) {
        true => Ok(text.to_ascii_lowercase()),
        false => Err("must be a commit's whole hash: 40 hexadecimal digits".into()),
    }
);

states!(
    /// The kind of credentials with which Flux reads the repository.
    GitAuthMethod {
        Password,
        SshKey,
    }
);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GitAuth {
    Password {
        /// Some hosts take a token in this place.
        username: Secret,
        password: Secret,
    },
    SshKey {
        private_key: Secret,
        known_hosts: String,
    },
}

impl GitAuth {
    pub fn method(&self) -> GitAuthMethod {
        match self {
            Self::Password { .. } => GitAuthMethod::Password,
            Self::SshKey { .. } => GitAuthMethod::SshKey,
        }
    }
}

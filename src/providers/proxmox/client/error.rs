//! What goes wrong with a call. Proxmox answers nearly everything with 500, so the text decides.

use crate::model::{ErrorCode, Retry, StepError};

/// These errors are transient: someone holds a lock, the cluster has no quorum, or HA
/// has restarted a guest.
const TRANSIENT_MESSAGES: [&str; 8] = [
    "is locked",
    "can't lock file",
    "no quorum",
    "cfs-lock",
    "got timeout",
    "checksum mismatch",
    "unexpected status",
    "is running - destroy failed",
];

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// The URL, or the certificate there, must not be used.
    #[error("{detail}")]
    Unusable { field: &'static str, detail: String },
    /// No reply came, but a write may still have taken effect.
    #[error("cannot reach Proxmox: {0}")]
    Unreachable(String),
    #[error("Proxmox answered {status}: {message}")]
    Refused { status: u16, message: String },
    #[error("Proxmox's task failed: {0}")]
    Task(String),
}

impl Error {
    pub fn says(&self, words: &str) -> bool {
        matches!(self, Self::Refused { message, .. } | Self::Task(message) if message.contains(words))
    }

    /// Whether another guest has the id, or is being created with it.
    pub fn is_id_taken(&self) -> bool {
        self.says("config file already exists") || self.says("already exists on node")
    }

    /// Whether a volume named after the id was left behind. Ceph has its own message for that.
    pub fn is_volume_taken(&self) -> bool {
        !self.is_id_taken() && (self.says("already exists") || self.says("File exists"))
    }

    /// The guest is not on the host that was asked. It may be on another.
    pub fn is_elsewhere(&self) -> bool {
        self.says("Configuration file") && self.says("does not exist")
    }
}

impl From<Error> for StepError {
    fn from(error: Error) -> Self {
        let passing =
            error.is_elsewhere() || TRANSIENT_MESSAGES.iter().any(|words| error.says(words));
        let detail = error.to_string();
        match error {
            Error::Refused {
                status: 401 | 403, ..
            } => StepError::permanent(ErrorCode::CredentialsRefused, detail),
            Error::Unreachable(_)
            | Error::Refused {
                status: 408 | 429 | 502..,
                ..
            } => StepError::transient(ErrorCode::ProviderUnavailable, detail),
            // A 500 without a message does not come from Proxmox itself.
            Error::Refused {
                status: 500,
                message,
            } if message.is_empty() => StepError::transient(ErrorCode::ProviderUnavailable, detail),
            _ if passing => StepError::transient(ErrorCode::ProviderUnavailable, detail),
            Error::Task(_) => {
                StepError::permanent(ErrorCode::ActionFailed, detail).retried(Retry::Slowly)
            }
            Error::Unusable { .. } | Error::Refused { .. } => {
                StepError::permanent(ErrorCode::ProviderRefused, detail)
            }
        }
    }
}

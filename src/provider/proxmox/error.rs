//! What goes wrong with a call. Proxmox answers nearly everything with 500, so the text decides.

use crate::domain::{ErrorCode, Fault, Retry};

/// Others hold a lock, the cluster is not agreed, or HA has started a guest again, for now.
const PASSING: [&str; 8] = [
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
    /// The URL, or the certificate there, is not to be used.
    #[error("{detail}")]
    Unusable { field: &'static str, detail: String },
    /// A write may have happened all the same.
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

    /// Another guest has the id, or is being made with it.
    pub fn is_id_taken(&self) -> bool {
        self.says("config file already exists") || self.says("already exists on node")
    }

    /// A volume that is named after the id was left behind. Ceph has words of its own for that.
    pub fn is_volume_taken(&self) -> bool {
        !self.is_id_taken() && (self.says("already exists") || self.says("File exists"))
    }

    /// The guest is not on the host that was asked. It may be on another.
    pub fn is_elsewhere(&self) -> bool {
        self.says("Configuration file") && self.says("does not exist")
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        let passing = error.is_elsewhere() || PASSING.iter().any(|words| error.says(words));
        let detail = error.to_string();
        match error {
            Error::Refused {
                status: 401 | 403, ..
            } => Fault::permanent(ErrorCode::CredentialsRefused, detail),
            Error::Unreachable(_)
            | Error::Refused {
                status: 408 | 429 | 502..,
                ..
            } => Fault::transient(ErrorCode::ProviderUnavailable, detail),
            // A 500 without words is not Proxmox's own.
            Error::Refused {
                status: 500,
                message,
            } if message.is_empty() => Fault::transient(ErrorCode::ProviderUnavailable, detail),
            _ if passing => Fault::transient(ErrorCode::ProviderUnavailable, detail),
            Error::Task(_) => {
                Fault::permanent(ErrorCode::ActionFailed, detail).retried(Retry::Slowly)
            }
            Error::Unusable { .. } | Error::Refused { .. } => {
                Fault::permanent(ErrorCode::ProviderRefused, detail)
            }
        }
    }
}

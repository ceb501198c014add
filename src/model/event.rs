//! A deployment's log, as its tenant reads it.

use super::{RegionKey, states};

states!(
    /// How much an event matters.
    Level {
        Info,
        Warn,
        Error,
    }
);

/// An event before it is stored.
#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub level: Level,
    pub region: Option<RegionKey>,
    pub message: String,
}

impl Note {
    pub fn new(level: Level, message: impl Into<String>) -> Self {
        Self {
            level,
            region: None,
            message: message.into(),
        }
    }

    pub fn info(message: impl Into<String>) -> Self {
        Self::new(Level::Info, message)
    }

    pub fn warn(message: impl Into<String>) -> Self {
        Self::new(Level::Warn, message)
    }

    pub fn error(message: impl Into<String>) -> Self {
        Self::new(Level::Error, message)
    }

    pub fn in_region<'a>(mut self, region: impl Into<Option<&'a RegionKey>>) -> Self {
        self.region = region.into().cloned();
        self
    }
}

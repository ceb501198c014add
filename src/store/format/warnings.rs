use serde::{Deserialize, Serialize};

use super::Shape;
use crate::model::{RegionKey, Topic, Warning, Warnings};

#[derive(Debug, Serialize, Deserialize)]
pub struct StoredWarnings(Vec<StoredWarning>);

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "topic", rename_all = "snake_case")]
enum StoredWarning {
    Request {
        text: String,
    },
    Clusters {
        text: String,
    },
    Region {
        region: RegionKey,
        text: String,
    },
    /// Format 1 has only texts. Any of them may tell of something that is still billed.
    #[serde(untagged)]
    Leftover(String),
}

impl Shape for StoredWarnings {
    type Model = Warnings;

    fn of(warnings: &Warnings) -> Self {
        let store = |Warning { topic, text }| match topic {
            Topic::Request => StoredWarning::Request { text },
            Topic::Clusters => StoredWarning::Clusters { text },
            Topic::Region(region) => StoredWarning::Region { region, text },
            Topic::Leftover => StoredWarning::Leftover(text),
        };
        Self(warnings.iter().cloned().map(store).collect())
    }

    fn read(self) -> serde_json::Result<Warnings> {
        let read = |stored| {
            let (topic, text) = match stored {
                StoredWarning::Request { text } => (Topic::Request, text),
                StoredWarning::Clusters { text } => (Topic::Clusters, text),
                StoredWarning::Region { region, text } => (Topic::Region(region), text),
                StoredWarning::Leftover(text) => (Topic::Leftover, text),
            };
            Warning { topic, text }
        };
        Ok(self.0.into_iter().map(read).collect())
    }
}

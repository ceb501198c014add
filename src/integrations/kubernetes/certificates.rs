//! The certificates that cert-manager has issued in a cluster.

use chrono::{DateTime, Utc};
use serde::Deserialize;

use super::listing::Listing;
use super::{Cluster, one_line};
use crate::model::{Kind, StepError};

const MOST_CERTIFICATES: usize = 50_000;

#[derive(Deserialize)]
struct Certificate {
    metadata: Metadata,
    #[serde(default)]
    status: Status,
}

#[derive(Deserialize)]
struct Metadata {
    namespace: String,
    name: String,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Status {
    not_before: Option<DateTime<Utc>>,
    not_after: Option<DateTime<Utc>>,
}

impl Cluster {
    /// Hands each one's `namespace/name` and its life to `take`.
    pub async fn issued_certificates(
        &self,
        mut take: impl FnMut(String, std::ops::Range<DateTime<Utc>>),
    ) -> Result<(), StepError> {
        let listing = Listing {
            kind: Kind::CERTIFICATE,
            most: MOST_CERTIFICATES,
            only_metadata: false,
        };
        let take_page = |page: Vec<Certificate>| {
            for Certificate { metadata, status } in page {
                if let Some((start, end)) = status.not_before.zip(status.not_after) {
                    take(
                        one_line(&format!("{}/{}", metadata.namespace, metadata.name)),
                        start..end,
                    );
                }
            }
        };
        self.list(listing, take_page).await.map(drop)
    }
}

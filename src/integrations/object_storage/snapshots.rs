//! The snapshots that k3s has put into a bucket.

use std::cmp::Reverse;

use aws_sdk_s3::types::Object;
use chrono::DateTime;

use super::BucketAccount;
use super::refusal::Refusal;
use crate::model::{ErrorCode, Snapshot, StepError};

/// Of a thousand objects each. No schedule keeps as many.
const MOST_PAGES: usize = 10;

impl BucketAccount {
    /// Newest first.
    pub async fn snapshots(&self, bucket: &str, folder: &str) -> Result<Vec<Snapshot>, StepError> {
        let prefix = format!("{folder}/");
        let (mut snapshots, mut next) = (Vec::new(), None);
        for _ in 0..MOST_PAGES {
            let list = self.s3.list_objects_v2().bucket(bucket).prefix(&prefix);
            let page = list.set_continuation_token(next).send().await;
            let page = page.map_err(Refusal::from)?;
            snapshots.extend(
                page.contents()
                    .iter()
                    .filter_map(|it| snapshot(it, &prefix)),
            );
            next = page.next_continuation_token;
            if next.is_none() {
                snapshots
                    .sort_by_cached_key(|it: &Snapshot| Reverse((it.created_at, it.name.clone())));
                return Ok(snapshots);
            }
        }
        let detail = format!("the folder {folder} has more than {MOST_PAGES} pages of objects");
        Err(StepError::permanent(ErrorCode::BucketFailed, detail))
    }
}

/// k3s keeps notes on its snapshots in a folder below them, which this leaves out.
fn snapshot(object: &Object, prefix: &str) -> Option<Snapshot> {
    Some(Snapshot {
        name: object.key()?.strip_prefix(prefix)?.parse().ok()?,
        created_at: DateTime::from_timestamp_millis(object.last_modified()?.to_millis().ok()?)?,
        size_bytes: object.size().unwrap_or_default(),
    })
}

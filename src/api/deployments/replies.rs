//! The latest reply to a poll of each deployment, since most polls find nothing new.
//!
//! A kept reply is sent only after the database has said, for this request, that the deployment
//! is the caller's and has not changed. So it is never stale, whichever replica made the change.

use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, Utc};
use moka::future::Cache;

use crate::api::etag::Tagged;
use crate::model::{Deployment, DeploymentId};
use crate::service::{Caller, Error, Result, Service};
use crate::wire::DeploymentView;

const MOST_BYTES: u64 = 64 << 20;
const LIFETIME: Duration = Duration::from_secs(600);

pub struct Reply {
    changed_at: DateTime<Utc>,
    /// When its health turns `unknown` without any write.
    stale_at: Option<DateTime<Utc>>,
    pub json: Tagged,
}

#[derive(Clone)]
pub struct Replies(Cache<DeploymentId, Arc<Reply>>);

impl Replies {
    pub fn new() -> Self {
        let weight =
            |_: &_, reply: &Arc<Reply>| reply.json.body.len().try_into().unwrap_or(u32::MAX);
        let cache = Cache::builder().weigher(weight).max_capacity(MOST_BYTES);
        Self(cache.time_to_live(LIFETIME).build())
    }

    pub async fn current(
        &self,
        service: &Service,
        caller: &Caller,
        id: DeploymentId,
    ) -> Result<Arc<Reply>> {
        let kept = self.0.get(&id).await;
        let deployment = match kept.filter(|it| it.stale_at.is_none_or(|time| Utc::now() < time)) {
            None => service.deployment(caller, id).await?,
            Some(kept) => match service
                .changed_deployment(caller, id, Some(kept.changed_at))
                .await?
            {
                Some(changed) => changed,
                None => return Ok(kept),
            },
        };
        let reply = Arc::new(render(deployment)?);
        self.0.insert(id, reply.clone()).await;
        Ok(reply)
    }
}

fn render(deployment: Deployment) -> Result<Reply> {
    let changed_at = deployment.changed_at();
    let stale_at = deployment.health.stale_at.filter(|time| Utc::now() < *time);
    let body = serde_json::to_vec(&DeploymentView::from(deployment)).map_err(Error::internal)?;
    Ok(Reply {
        changed_at,
        stale_at,
        // Without its spare capacity, which the weight does not count.
        json: Tagged::new(body.into_boxed_slice().into()),
    })
}

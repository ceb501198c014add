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
    updated_at: DateTime<Utc>,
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
        let deployment = match self.0.get(&id).await {
            None => service.deployment(caller, id).await?,
            Some(kept) => match service
                .changed_deployment(caller, id, Some(kept.updated_at))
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
    let updated_at = deployment.updated_at;
    let body = serde_json::to_vec(&DeploymentView::from(deployment)).map_err(Error::internal)?;
    Ok(Reply {
        updated_at,
        // Without its spare capacity, which the weight does not count.
        json: Tagged::new(body.into_boxed_slice().into()),
    })
}

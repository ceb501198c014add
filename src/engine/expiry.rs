//! Warns of `expiresAt`, and deletes at it.
//!
//! This runs beside the queue and takes the deployment's lock as a request does, so an operation
//! that is stuck cannot put an expiry off.

use std::time::Duration;

use chrono::SecondsFormat;

use crate::domain::{Actor, DeploymentId, Message, MessageType, Note, Options, Status, TenantId};
use crate::store::{Result, Store};

const LOOK_EVERY: Duration = Duration::from_secs(1);

pub async fn watch(store: &Store, notice: Duration) {
    loop {
        let due = store.expiring(notice).await.unwrap_or_else(|error| {
            tracing::warn!(%error, "cannot look for deployments that expire");
            Vec::new()
        });
        for (tenant, id) in due {
            if let Err(error) = attend(store, tenant, id, notice).await {
                tracing::warn!(%error, deployment_id = %id, "cannot act on an expiry");
            }
        }
        tokio::time::sleep(LOOK_EVERY).await;
    }
}

async fn attend(store: &Store, tenant: TenantId, id: DeploymentId, notice: Duration) -> Result<()> {
    let Some(mut locked) = store.tenant(tenant).await?.lock(id).await? else {
        return Ok(());
    };
    let (warn, delete) = (
        locked.take_expiry_warning(notice).await?,
        locked.take_expiry().await?,
    );
    let deployment = &locked.deployment;
    let stands = !deployment.status.is_gone() && deployment.status != Status::Deleting;
    if let Some(time) = deployment.spec.expires_at.filter(|_| stands && warn) {
        let message = Message::new(MessageType::Expiring, deployment, None, locked.now);
        locked.tx.announce(&message).await?;
        let time = time.to_rfc3339_opts(SecondsFormat::Secs, true);
        let warning = format!("The deployment expires at {time}, and will then be deleted");
        locked.note(Note::warn(warning));
    }
    if stands && delete {
        locked.start_deleting(Options::default()).await?;
        locked.note(Note::warn("The deployment has expired; deleting it"));
        let actor = Actor {
            name: "expiry".into(),
            request_id: String::new(),
        };
        locked.tx.audit(&actor, "deployment.delete", id).await?;
    }
    locked.commit().await.map(drop)
}

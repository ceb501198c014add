//! Warns of `expiresAt`, and deletes at it.
//!
//! This runs beside the queue and takes the deployment's lock as a request does, so an operation
//! that is stuck cannot put an expiry off.

use std::time::Duration;

use chrono::SecondsFormat;

use crate::model::{
    Actor, DeploymentId, LifecycleEvent, Note, OperationOptions, Status, StepError, TenantId,
};
use crate::store::{Result, Store};
use crate::wire::{Message, MessageType};

const LOOK_EVERY: Duration = Duration::from_secs(1);

pub async fn watch(store: &Store, notice: Duration) {
    loop {
        let due = store.expiring(notice).await.unwrap_or_else(|error| {
            tracing::warn!(%error, "cannot look for deployments that expire");
            Vec::new()
        });
        for (tenant, id) in due {
            if let Err(error) = warn_or_delete(store, tenant, id, notice).await {
                tracing::warn!(%error, deployment_id = %id, "cannot act on an expiry");
            }
        }
        tokio::time::sleep(LOOK_EVERY).await;
    }
}

async fn warn_or_delete(
    store: &Store,
    tenant: TenantId,
    id: DeploymentId,
    notice: Duration,
) -> Result<(), StepError> {
    let Some(mut locked) = store.tenant(tenant).await?.lock(id).await? else {
        return Ok(());
    };
    let is_warning_due = locked.take_expiry_warning(notice).await?;
    let has_expired = locked.take_expiry().await?;
    let deployment = &locked.deployment;
    let can_be_deleted = !deployment.status().is_gone() && deployment.status() != Status::Deleting;
    if let Some(time) = deployment
        .spec
        .expires_at
        .filter(|_| can_be_deleted && is_warning_due)
    {
        let message = Message::new(MessageType::Expiring, deployment, None, locked.now);
        locked.tx.announce(&message).await?;
        let time = time.to_rfc3339_opts(SecondsFormat::Secs, true);
        let warning = format!("The deployment expires at {time}, and will then be deleted");
        locked.note(Note::warn(warning));
    }
    if can_be_deleted && has_expired {
        locked.apply(LifecycleEvent::DeleteRequested(OperationOptions::default()))?;
        locked.note(Note::warn("The deployment has expired; deleting it"));
        let actor = Actor {
            name: "expiry".into(),
            request_id: String::new(),
        };
        locked.tx.audit(&actor, "deployment.delete", id).await?;
    }
    locked.commit().await?;
    Ok(())
}

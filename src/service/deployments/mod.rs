//! What tenants do with deployments.

mod create;
mod delete;
mod enrolment;
mod exports;
mod inspection;
mod kubeconfig;
mod logs;
mod plan;
mod prepare;
mod read;
mod retry;

pub use enrolment::Enrolment;
pub(super) use inspection::{Findings, with_claims};
pub use logs::LogItem;
pub use plan::Plan;
pub(super) use prepare::Purpose;
pub(super) use retry::reset_failures;

use super::{Caller, Error, ProblemCode, Result};
use crate::model::{Deployment, DeploymentId, Note};
use crate::store::{Locked, TenantTx};

pub(super) async fn find(tx: &mut TenantTx, id: DeploymentId) -> Result<Deployment> {
    let found = tx.deployment(id).await?;
    found.ok_or_else(|| Error::not_found("deployment"))
}

/// A deployment that is gone hands out no secret, and gets no new one.
pub(super) fn ensure_exists(deployment: &Deployment) -> Result<()> {
    if deployment.status().is_gone() {
        let detail = format!(
            "The deployment is {}: it has no clusters.",
            deployment.status()
        );
        return Err(ProblemCode::NotFound.because(detail));
    }
    Ok(())
}

/// Commits with an event and a line in the audit log.
pub(super) async fn commit_audited(
    locked: Locked,
    caller: &Caller,
    action: &str,
    news: &str,
) -> Result<Deployment> {
    commit_in_detail(locked, caller, action, news, Some(news)).await
}

/// As [`commit_audited`], where the audit log has more to say than the event.
pub(super) async fn commit_in_detail(
    mut locked: Locked,
    caller: &Caller,
    action: &str,
    news: &str,
    detail: Option<&str>,
) -> Result<Deployment> {
    locked.note(Note::info(news));
    let id = locked.deployment.id;
    locked
        .tx
        .audit_in_detail(caller.actor(), action, id, detail)
        .await?;
    Ok(locked.commit().await?)
}

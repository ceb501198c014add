//! What tenants do with deployments.

mod create;
mod delete;
mod kubeconfig;
mod logs;
mod plan;
mod prepare;
mod read;
mod retry;

pub use logs::LogItem;
pub use plan::Plan;

use super::{Error, Result};
use crate::domain::{Deployment, DeploymentId};
use crate::store::TenantTx;

async fn find(tx: &mut TenantTx, id: DeploymentId) -> Result<Deployment> {
    let found = tx.deployment(id).await?;
    found.ok_or_else(|| Error::not_found("deployment"))
}

//! Changes to a deployment that stands.
//!
//! Each first asks the providers what it needs to know. Then, under the deployment's lock, it marks
//! the record and starts an update. So of two at once, the second finds the first one running.

mod cancel;
mod drift;
mod migrate;
mod offers;
mod patch;
mod preview;
mod replace;
mod rotation;

pub use drift::DriftReport;
pub use migrate::Migration;

use super::deployments::revive_regions;
use super::quota::{self, Demand};
use super::{ProblemCode, Result};
use crate::domain::{Deployment, Operation, OperationKind, Options, Phase, RegionStatus, Status};
use crate::plan::{self, Revision};
use crate::store::{Locked, TenantTx};

fn require_idle(deployment: &Deployment) -> Result<()> {
    let Operation { kind, id, .. } = deployment.operation;
    if deployment.operation.is_running() {
        return Err(ProblemCode::OperationInProgress.because(format!(
            "The {kind} operation {id} is running. Try again when it has ended."
        )));
    }
    require_standing(deployment)
}

fn require_standing(deployment: &Deployment) -> Result<()> {
    if deployment.status.is_gone() {
        let detail = format!("The deployment is {}.", deployment.status);
        return Err(ProblemCode::InvalidState.because(detail));
    }
    Ok(())
}

fn require_ready(deployment: &Deployment) -> Result<()> {
    require_idle(deployment)?;
    match deployment.status {
        Status::Ready => Ok(()),
        status => Err(ProblemCode::InvalidState.because(format!(
            "This needs a ready deployment, and this one is {status}. Retry or delete it; \
             its credentials and labels can be patched meanwhile."
        ))),
    }
}

async fn check_growth(tx: &mut TenantTx, before: &Deployment, after: &Deployment) -> Result<()> {
    let demand = Demand {
        servers: after.node_count().saturating_sub(before.node_count()),
        ..Demand::default()
    };
    quota::check(tx, demand).await
}

/// Makes the revision the deployment's record, if the tenant's quota allows.
async fn adopt(locked: &mut Locked, revision: Revision<'_>) -> Result<()> {
    check_growth(&mut locked.tx, &locked.deployment, &revision.deployment).await?;
    let is_new_spec = locked.deployment.spec != revision.deployment.spec;
    locked.deployment = revision.deployment;
    locked.deployment.version += i32::from(is_new_spec);
    for warning in revision.warnings {
        locked.deployment.warn(warning);
    }
    Ok(())
}

/// Starts an update towards whatever the record has been marked for.
pub(super) async fn start_update(locked: &mut Locked, options: Options) -> Result<()> {
    let ledger = locked.tx.ledger(locked.deployment.id).await?;
    let mut operation = Operation {
        options,
        ..Operation::new(OperationKind::Update, Phase::Update, locked.now)
    };
    operation.set_steps_left(plan::steps_left(&locked.deployment, &ledger) + 1);
    locked.deployment.status = Status::Updating;
    revive_regions(locked, RegionStatus::Provisioning).await?;
    Ok(locked.start(operation).await?)
}

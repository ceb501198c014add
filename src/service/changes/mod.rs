//! Changes to a deployment that exists.
//!
//! Each first asks the providers what it needs to know. Then, under the deployment's lock, it writes a
//! [`Revision`] and starts an update. So of two at once, the second finds the first one running.

mod automatic;
mod cancel;
mod data_loss;
mod drift;
mod migrate;
mod offers;
mod patch;
mod preview;
mod rebuild;
mod replace;
mod rotation;

use super::deployments::reset_failures;
use super::quota::Demand;
use super::{Plan, ProblemCode, Result, quota};
use crate::model::{
    Deployment, LifecycleEvent, Operation, OperationOptions, Region, RegionStatus, Status, Topic,
    rollout,
};
use crate::plan;
use crate::plan::Revision;
use crate::store::{Locked, TenantTx};

use data_loss::DataAtRisk;

pub use data_loss::LostClaim;
pub use drift::DriftReport;

fn require_idle(deployment: &Deployment) -> Result<()> {
    let Operation { kind, id, .. } = deployment.operation();
    if deployment.operation().is_running() {
        return Err(ProblemCode::OperationInProgress.because(format!(
            "The {kind} operation {id} is running. Try again when it has ended."
        )));
    }
    require_not_gone(deployment)
}

fn require_not_gone(deployment: &Deployment) -> Result<()> {
    if deployment.status().is_gone() {
        let detail = format!("The deployment is {}.", deployment.status());
        return Err(ProblemCode::InvalidState.because(detail));
    }
    Ok(())
}

fn require_ready(deployment: &Deployment) -> Result<()> {
    require_idle(deployment)?;
    match deployment.status() {
        Status::Ready => Ok(()),
        status => Err(ProblemCode::InvalidState.because(format!(
            "This needs a ready deployment, and this one is {status}. Retry or delete it; \
             its credentials and labels can be patched meanwhile, and so can the Git settings \
             and add-ons of a failed create."
        ))),
    }
}

async fn check_server_quota(
    tx: &mut TenantTx,
    before: &Deployment,
    after: &Deployment,
) -> Result<()> {
    let demand = Demand {
        servers: after
            .peak_node_count()
            .saturating_sub(before.peak_node_count()),
        ..Demand::default()
    };
    quota::check(tx, demand).await
}

/// Makes the revision the deployment's record, if the tenant's quota allows.
async fn accept_revision(locked: &mut Locked, revision: Revision<'_>) -> Result<()> {
    check_server_quota(&mut locked.tx, &locked.deployment, &revision.deployment).await?;
    let is_new_spec = locked.deployment.spec != revision.deployment.spec;
    locked.deployment = revision.deployment;
    locked.deployment.version += i32::from(is_new_spec);
    (locked.deployment.warnings).add_all(&Topic::Request, revision.warnings);
    Ok(())
}

/// Starts an update that works off the phases of the deployment's nodes and regions.
pub(super) async fn start_update(locked: &mut Locked, mut options: OperationOptions) -> Result<()> {
    let ledger = locked.ledger().await?;
    // The update is about the regions whose nodes this request changes, so it cannot do without them.
    let phases =
        |region: &Region| Vec::from_iter(region.nodes.iter().map(|it| (it.name.clone(), it.phase)));
    for region in &locked.deployment.regions {
        if locked
            .stored()
            .region(&region.key)
            .is_some_and(|old| phases(old) != phases(region))
        {
            options.awaited_regions.insert(region.key.clone());
        }
    }
    locked.apply(LifecycleEvent::UpdateRequested(options))?;
    rollout::forget_silence(&mut locked.deployment);
    plan::record_steps_left(&mut locked.deployment, &ledger);
    reset_failures(locked, RegionStatus::Provisioning).await
}

/// An update that has been started under the lock, and not committed.
struct Staged {
    locked: Locked,
    /// What its event says.
    news: String,
    data: DataAtRisk,
}

impl Staged {
    /// Says what it would do, and rolls it back.
    async fn into_plan(mut self, request: &str, accepts_data_loss: bool) -> Result<Plan> {
        let ledger = self.locked.ledger().await?;
        let (before, after) = (self.locked.stored(), &self.locked.deployment);
        let mut plan = Plan::of_nothing(after);
        plan.resources = plan::changes(after, &ledger);
        plan.warnings = after.warnings.texts();
        plan.warnings.retain(|text| !before.warnings.contains(text));
        self.data.add_to(&mut plan, request, accepts_data_loss);
        Ok(plan)
    }
}

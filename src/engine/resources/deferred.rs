//! The resources that could not be made while provisioning, since they wait for a node: labels on
//! it, DNS records with its address from DHCP, or the removal of its boot image. A patch that
//! corrects a failed create can also change a resource that was made already.

use std::time::Duration;

use super::{ResourceReconciler, converge};
use crate::engine::context::ReconcileContext;
use crate::model::{Capabilities, OperationKind, StepError};
use crate::plan;
use crate::store::Locked;

const DEADLINE: Duration = Duration::from_mins(30);

/// Whether such a resource can be made now.
pub async fn has_deferred_work(locked: &mut Locked) -> Result<bool, StepError> {
    let can_defer =
        |provider: Capabilities| provider.uses_tenant_network || provider.ejects_boot_image;
    let mut regions = locked.deployment.regions.iter();
    let was_corrected = locked.deployment.version > 1
        && locked.deployment.operation().kind == OperationKind::Create;
    if !was_corrected && !regions.any(|region| can_defer(region.capabilities())) {
        return Ok(false);
    }
    let ledger = locked.ledger().await?;
    Ok(plan::creatable_resources(&locked.deployment)
        .iter()
        .any(|planned| !planned.is_done(&ledger)))
}

pub async fn converge_deferred(context: &ReconcileContext) -> Result<(), StepError> {
    let mut locked = context.lock().await?;
    let ledger = locked.ledger().await?;
    let planned = plan::creatable_resources(&locked.deployment);
    let reconciler =
        ResourceReconciler::commit_for_converge(context, locked, ledger, &planned).await?;
    converge(&reconciler, &planned, DEADLINE).await
}

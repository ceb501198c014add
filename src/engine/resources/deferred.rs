//! The resources that could not be made while provisioning, since they wait for a node: labels on
//! it, DNS records with its address from DHCP, or the removal of its boot image. A patch that
//! corrects a failed create can also change a resource that was made already. So can the autoscaler's
//! nodes, and new addresses of Landfall's own.

use std::time::Duration;

use super::{ResourceReconciler, converge};
use crate::engine::context::ReconcileContext;
use crate::model::{Deployment, OperationKind, Region, StepError};
use crate::plan;
use crate::store::Locked;

const DEADLINE: Duration = Duration::from_mins(30);

/// Whether such a resource can be made now.
pub async fn has_deferred_work(locked: &mut Locked) -> Result<bool, StepError> {
    let can_defer = |region: &Region| {
        let provider = region.capabilities();
        provider.uses_tenant_network
            || provider.ejects_boot_image
            || region.has_had_autoscaler
            || region.is_api_closed
    };
    let mut regions = locked.deployment.regions.iter();
    let was_corrected = locked.deployment.version > 1
        && locked.deployment.operation().kind == OperationKind::Create;
    if !was_corrected && !regions.any(can_defer) {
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

/// Keeps a closed API open to the addresses that the operator gives now.
pub fn admit_landfall(context: &ReconcileContext, deployment: &mut Deployment) {
    if let Some(access) = &mut deployment.spec.api_access {
        access.admit_landfall(&context.backends.platform.source_cidrs);
    }
}

//! What a create or a patch means for the deployment's names, found out before anything is made.

use std::collections::BTreeSet;

use super::deployments::Purpose;
use super::{ProblemCode, Result, Service};
use crate::integrations::dns::{Assessment, Proposal, Publication, Room};
use crate::model::{Deployment, ErrorCode, Retry, Spec, Topology};
use crate::store::TenantTx;

impl Service {
    /// Refuses what the DNS service would. A create has no `before`.
    pub(super) async fn check_dns(
        &self,
        before: Option<&Deployment>,
        after: &Deployment,
        purpose: Purpose,
    ) -> Result<Assessment> {
        let Some(proposal) = proposal(before, &after.after_update(), purpose) else {
            return Ok(Assessment::default());
        };
        let error = match self.backends.dns.check(&proposal).await {
            Ok(assessment) if assessment.room.is_none() => return Ok(assessment),
            Ok(assessment) => {
                let mut tx = self.backends.store.tenant(after.tenant_id).await?;
                check_pool_room(&mut tx, after, assessment.room).await?;
                return Ok(assessment);
            }
            Err(error) => error,
        };
        match error.code {
            ErrorCode::ProviderQuota => Err(ProblemCode::PoolFull.because(error.detail)),
            ErrorCode::NameTaken => Err(ProblemCode::SubdomainConflict.because(error.detail)),
            _ if error.retry == Retry::Never => Err(ProblemCode::ProviderUnavailable.because(
                format!("Landfall's operator must put its DNS service right first: {error}"),
            )),
            // An update waits out an outage, and loses nothing if it fails.
            _ if before.is_some() => Ok(Assessment::default()),
            _ => Err(error.into()),
        }
    }

    /// A warning, if a change moves records that the tenant has to set.
    pub(super) fn records_advice(&self, before: &Deployment, after: &Deployment) -> Option<String> {
        let targets = |deployment: &Deployment| {
            let deployment = deployment.after_update();
            let serving = deployment.serving_regions().into_iter();
            let keys: Vec<_> = serving.map(|region| region.key.clone()).collect();
            (keys, deployment.record_values())
        };
        let is_published =
            after.spec.sovereign_pool_domain.is_some() && self.backends.dns.publishes();
        (!is_published && targets(before) != targets(after)).then(|| {
            "The addresses in `dns.records` change, and Landfall does not publish them: set them again.".into()
        })
    }

    /// Warnings about what the domain's DNS cannot do for several regions.
    pub(super) fn dns_limits(&self, spec: &Spec) -> Vec<String> {
        let (dns, is_pooled) = (&self.backends.dns, spec.sovereign_pool_domain.is_some());
        let mut warnings = Vec::new();
        if spec.regions.len() < 2 {
            return warnings;
        }
        if !(is_pooled && dns.fails_over()) {
            let remedy = match spec.bcp_topology {
                Topology::ActiveActive => {
                    "When a region is down, its address must be taken out of the records"
                }
                _ => {
                    "When the first region is down, the records must be pointed at a standby address, which `activeRegion` does"
                }
            };
            warnings.push(format!(
                "This domain's DNS does not fail over by itself. {remedy}."
            ));
        }
        if spec.addons.certificates && !(is_pooled && dns.has_update_keys()) {
            warnings.push(
                "This domain's certificates are proved over HTTP, so a region gets one only \
                 while the records lead to it alone."
                    .into(),
            );
        }
        warnings
    }
}

/// Counts the deployments that have yet to publish too. The answer holds until `tx` ends, so the
/// transaction that stores the deployment asks again.
pub(super) async fn check_pool_room(
    tx: &mut TenantTx,
    deployment: &Deployment,
    room: Option<Room>,
) -> Result<()> {
    let (Some(Room { total, needed }), Some(pool)) = (room, &deployment.spec.sovereign_pool_domain)
    else {
        return Ok(());
    };
    let used = tx.addresses_in_pool(pool, deployment.id).await?;
    if used + needed <= total {
        return Ok(());
    }
    Err(ProblemCode::PoolFull.because(format!(
        "the pool {pool} is full: it has room for {total} addresses, other deployments have {used} \
         and this one needs {needed}; use another pool or a domain of your own"
    )))
}

/// Nothing, for a domain of the tenant's own.
fn proposal(before: Option<&Deployment>, after: &Deployment, purpose: Purpose) -> Option<Proposal> {
    let published = before.into_iter().flat_map(|it| &it.regions);
    let published: Vec<_> = published
        .filter(|region| region.is_settled() && region.addresses.ingress.is_some())
        .map(|region| region.key.clone())
        .collect();
    let standing = before.unwrap_or(after);
    // Regions on the same hosts may share an address, and a new region has none yet.
    let ingress = after.regions.iter().map(|region| region.addresses.ingress);
    let known: BTreeSet<_> = ingress.clone().flatten().collect();
    Some(Proposal {
        current: Publication::of(standing, &published, standing.spec.bcp_topology)?,
        addresses: known.len() + ingress.filter(Option::is_none).count(),
        topology: after.spec.bcp_topology,
        is_plan: purpose == Purpose::Plan,
    })
}

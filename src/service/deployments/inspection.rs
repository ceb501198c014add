//! Checking a request against the tenant's own machines, and placing its guests on them.

use futures_util::future::join_all;

use super::prepare::region_pointer;
use crate::input::ValidationErrors;
use crate::model::{Credentials, Deployment, RegionSpec, TenantId, Topic};
use crate::plan;
use crate::providers::{NoRoom, Offers};
use crate::service::credentials::call_as_tenant;
use crate::service::{Result, Service};
use crate::store::TenantTx;

/// What the inspections add to.
pub struct Findings<'a> {
    pub offers: &'a mut Offers,
    pub errors: &'a mut ValidationErrors,
    pub warnings: &'a mut Vec<String>,
    /// Whether the request names the field at a pointer. A template that has gone since the create
    /// does not stand in the way of a change that needs none.
    pub is_asked_for: &'a (dyn Fn(&str) -> bool + Sync),
}

impl Service {
    /// Each region comes with its pointer. The error is an outage; all else is in `findings`.
    pub(in crate::service) async fn inspect(
        &self,
        tenant: TenantId,
        regions: Vec<(&str, &RegionSpec)>,
        credentials: &Credentials,
        findings: Findings<'_>,
    ) -> Result<()> {
        let blocks = regions
            .into_iter()
            .map(|(base, region)| (format!("{base}/{}", region.provider), region));
        let sound: Vec<_> = blocks
            .filter(|(block, _)| !findings.errors.touches(block))
            .collect();
        let providers = &self.backends.providers;
        let answers = join_all(sound.iter().map(|(_, region)| {
            call_as_tenant(
                providers
                    .of(region.provider)
                    .inspect(tenant, region, credentials),
            )
        }))
        .await;
        let mut outcome = Ok(());
        for ((block, region), answer) in sound.into_iter().zip(answers) {
            let answer = answer.map_err(|outage| outcome = Err(outage)).ok();
            let Some(found) = answer.and_then(|answer| findings.errors.check(&block, answer))
            else {
                continue;
            };
            for (field, why) in found.errors {
                let pointer =
                    format!("{block}/{field}").replace(&format!("/{}/..", region.provider), "");
                if found.hosts.is_none() || (findings.is_asked_for)(&pointer) {
                    findings.errors.add(&pointer, why);
                }
            }
            findings.warnings.extend(found.warnings);
            if let Some(hosts) = found.hosts {
                findings.offers.hosts.insert(region.key.clone(), hosts);
            }
        }
        outcome
    }
}

/// `offers` with what other deployments have placed, which nobody can add to until `tx` ends.
pub async fn with_claims(
    tx: &mut TenantTx,
    deployment: &Deployment,
    offers: &Offers,
) -> Result<Offers> {
    let mut offers = offers.clone();
    if !offers.hosts.is_empty() {
        tx.lock_placement().await?;
    }
    for hosts in offers.hosts.values_mut() {
        hosts.claims = tx.claims(&hosts.cluster, deployment.id).await?;
    }
    Ok(offers)
}

/// Gives a new deployment's guests their hosts.
pub async fn place(tx: &mut TenantTx, deployment: &mut Deployment, offers: &Offers) -> Result<()> {
    let offers = with_claims(tx, deployment, offers).await?;
    let warnings =
        plan::place(deployment, &[], &offers).map_err(|NoRoom { region: key, why }| {
            let region = deployment.region(&key);
            let pointer = region
                .map(|region| format!("{}/{}", region_pointer(deployment, &key), region.provider));
            ValidationErrors::one(&pointer.unwrap_or_default(), why)
        })?;
    deployment.warnings.add_all(&Topic::Request, warnings);
    Ok(())
}

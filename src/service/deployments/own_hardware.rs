//! Checking a request against the tenant's own machines, and placing its guests on them.

use futures_util::future::join_all;

use crate::domain::input::Faults;
use crate::domain::{Credentials, Deployment, RegionSpec};
use crate::plan::{self, Capacity, Offers};
use crate::service::credentials::ask;
use crate::service::{Result, Service};
use crate::store::TenantTx;

/// What the inspections add to.
pub struct Findings<'a> {
    pub offers: &'a mut Offers,
    pub faults: &'a mut Faults,
    pub warnings: &'a mut Vec<String>,
    /// Whether the request names the field at a pointer. A template that has gone since the create
    /// does not stand in the way of a change that needs none.
    pub is_asked_for: &'a (dyn Fn(&str) -> bool + Sync),
}

impl Service {
    /// Each region comes with its pointer. The error is an outage; all else is in `findings`.
    pub(in crate::service) async fn inspect(
        &self,
        regions: Vec<(&str, &RegionSpec)>,
        credentials: &Credentials,
        findings: Findings<'_>,
    ) -> Result<()> {
        let blocks = regions
            .into_iter()
            .map(|(base, it)| (format!("{base}/{}", it.provider), it));
        let sound: Vec<_> = blocks
            .filter(|(block, _)| !findings.faults.touches(block))
            .collect();
        let providers = &self.backends.providers;
        let answers = join_all(
            sound
                .iter()
                .map(|(_, it)| ask(providers.inspect(it, credentials))),
        )
        .await;
        let mut outcome = Ok(());
        for ((block, region), answer) in sound.into_iter().zip(answers) {
            let answer = answer.map_err(|outage| outcome = Err(outage)).ok();
            let Some(found) = answer.and_then(|answer| findings.faults.check(&block, answer))
            else {
                continue;
            };
            for (field, why) in found.objections {
                let pointer = format!("{block}/{field}");
                if found.survey.is_none() || (findings.is_asked_for)(&pointer) {
                    findings.faults.add(&pointer, why);
                }
            }
            findings.warnings.extend(found.warnings);
            let capacity = found.survey.map(|survey| Capacity {
                survey,
                claims: Vec::new(),
            });
            findings
                .offers
                .proxmox
                .extend(capacity.map(|it| (region.key.clone(), it)));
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
    if !offers.proxmox.is_empty() {
        tx.lock_placement().await?;
    }
    for capacity in offers.proxmox.values_mut() {
        capacity.claims = tx.claims(&capacity.survey.cluster, deployment.id).await?;
    }
    Ok(offers)
}

/// Gives a new deployment's guests their hosts.
pub async fn place(tx: &mut TenantTx, deployment: &mut Deployment, offers: &Offers) -> Result<()> {
    let offers = with_claims(tx, deployment, offers).await?;
    let warnings = plan::place(deployment, &[], &offers).map_err(|(key, why)| {
        let index = deployment
            .regions
            .iter()
            .position(|it| it.key == key)
            .unwrap_or_default();
        Faults::one(&format!("/regions/{index}/proxmox"), why)
    })?;
    deployment.warnings.extend(warnings);
    Ok(())
}

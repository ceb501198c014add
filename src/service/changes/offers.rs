//! What the providers have on offer for a change, and room on Proxmox for what it adds.

use crate::domain::input::Faults;
use crate::domain::{Credentials, Deployment, RegionKey};
use crate::plan::{self, Offers, Revision};
use crate::service::deployments::{Findings, with_claims};
use crate::service::{Error, ProblemCode, Result, Service};
use crate::store::TenantTx;

impl Service {
    /// For a patch, in which a token that is refused is a fault.
    pub(super) async fn offers_for_change(
        &self,
        credentials: &Credentials,
        faults: &mut Faults,
    ) -> Result<Offers> {
        let offers = self.offers(credentials).await?;
        let offers = offers.map_err(|(pointer, why)| faults.add(pointer, why));
        Ok(offers.unwrap_or_default())
    }

    /// For a request without a body, in which a token that is refused is an error.
    pub(super) async fn offers_for_successors(&self, credentials: &Credentials) -> Result<Offers> {
        let mut faults = Faults::default();
        let offers = self.offers_for_change(credentials, &mut faults).await?;
        require_accepted(faults)?;
        Ok(offers)
    }

    /// Surveys those of the regions that are on Proxmox.
    pub(super) async fn add_capacity(
        &self,
        deployment: &Deployment,
        keys: &[&RegionKey],
        credentials: &Credentials,
        offers: &mut Offers,
    ) -> Result<()> {
        let regions = deployment
            .spec
            .regions
            .iter()
            .filter(|it| it.proxmox.is_some() && keys.contains(&&it.key));
        let mut faults = Faults::default();
        let findings = Findings {
            offers,
            faults: &mut faults,
            warnings: &mut Vec::new(),
            is_asked_for: &|_| false,
        };
        self.inspect(
            regions.map(|it| (&*it.key, it)).collect(),
            credentials,
            findings,
        )
        .await?;
        require_accepted(faults)
    }
}

/// Places what the revision adds, grows or moves. The inner error names the region without room.
pub async fn find_room(
    tx: &mut TenantTx,
    before: &Deployment,
    revision: &mut Revision<'_>,
    offers: &Offers,
) -> Result<Result<(), (RegionKey, String)>> {
    if !offers.proxmox.is_empty() {
        // As a create does, or the two could each wait for the other.
        tx.lock_quota().await?;
    }
    let offers = with_claims(tx, before, offers).await?;
    let placed = plan::place(&mut revision.deployment, &before.regions, &offers);
    Ok(placed.map(|warnings| revision.warnings.extend(warnings)))
}

/// For faults in what is stored, which no field of the request can correct.
fn require_accepted(faults: Faults) -> Result<()> {
    match faults.into_list().first() {
        Some(fault) => Err(stale_credentials(&fault.detail)),
        None => Ok(()),
    }
}

pub fn stale_credentials(why: &str) -> Error {
    ProblemCode::InvalidState.because(format!(
        "The deployment's credentials were refused; patch in new ones: {why}"
    ))
}

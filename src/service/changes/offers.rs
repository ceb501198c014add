//! What the providers have on offer for a change, and room on shared hosts for what it adds.

use crate::input::ValidationErrors;
use crate::model::{Credentials, Deployment, RegionKey};
use crate::plan;
use crate::plan::Revision;
use crate::providers::{NoRoom, Offers};
use crate::service::deployments::{Findings, with_claims};
use crate::service::{Error, ProblemCode, Result, Service};
use crate::store::TenantTx;

impl Service {
    /// For a patch, in which a token that is refused is an error.
    pub(super) async fn offers_for_change(
        &self,
        credentials: &Credentials,
        errors: &mut ValidationErrors,
    ) -> Result<Offers> {
        let offers = self.offers(credentials).await?;
        let offers = offers.map_err(|(pointer, why)| errors.add(&pointer, why));
        Ok(offers.unwrap_or_default())
    }

    /// For a request without a body, in which a token that is refused is an error.
    pub(super) async fn stored_offers(&self, credentials: &Credentials) -> Result<Offers> {
        let mut errors = ValidationErrors::default();
        let offers = self.offers_for_change(credentials, &mut errors).await?;
        require_accepted(errors)?;
        Ok(offers)
    }

    /// Adds to `offers` the hosts of those regions whose machines Landfall places.
    pub(super) async fn survey_hosts(
        &self,
        deployment: &Deployment,
        keys: &[&RegionKey],
        credentials: &Credentials,
        offers: &mut Offers,
    ) -> Result<()> {
        let regions = deployment.spec.regions.iter().filter(|region| {
            region.provider.capabilities.makes_machines && keys.contains(&&region.key)
        });
        let mut errors = ValidationErrors::default();
        let findings = Findings {
            offers,
            errors: &mut errors,
            warnings: &mut Vec::new(),
            is_asked_for: &|_| false,
        };
        self.inspect(
            deployment.tenant_id,
            regions.map(|it| (&*it.key, it)).collect(),
            credentials,
            findings,
        )
        .await?;
        require_accepted(errors)
    }
}

/// Places what the revision adds, grows or moves. The inner error names the region without room.
pub async fn place_machines(
    tx: &mut TenantTx,
    before: &Deployment,
    revision: &mut Revision<'_>,
    offers: &Offers,
) -> Result<Result<(), NoRoom>> {
    if !offers.hosts.is_empty() {
        // As a create does, or the two could each wait for the other.
        tx.lock_quota().await?;
    }
    let offers = with_claims(tx, before, offers).await?;
    let placed = plan::place(&mut revision.deployment, &before.regions, &offers);
    Ok(placed.map(|warnings| revision.warnings.extend(warnings)))
}

/// For errors in what is stored, which no field of the request can correct.
fn require_accepted(errors: ValidationErrors) -> Result<()> {
    match errors.into_list().first() {
        Some(error) => Err(stale_credentials(&error.detail)),
        None => Ok(()),
    }
}

pub fn stale_credentials(why: &str) -> Error {
    ProblemCode::InvalidState.because(format!(
        "The deployment's credentials were refused; patch in new ones: {why}"
    ))
}

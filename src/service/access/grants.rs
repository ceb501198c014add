//! Kubeconfigs that expire and can be revoked.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::input;
use crate::model::{
    AccessRole, ClusterIdentity, DeploymentId, GrantId, Kubeconfig, RegionKey, Role, Secret,
    StepError,
};
use crate::service::deployments::{ensure_exists, find};
use crate::service::{Caller, Error, Listing, PageRequest, ProblemCode, Result, Service};
use crate::wire::{AccessGrant, GrantState};

/// Kubernetes issues no token for less than ten minutes.
const TTL_SECONDS: RangeInclusive<u32> = 600..=90 * 24 * 60 * 60;
const DEFAULT_TTL_SECONDS: u32 = 60 * 60;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schema(example = json!({"region": "primary", "role": "view", "ttlSeconds": 3600}))]
pub struct GrantRequest {
    /// Default: `primary`.
    region: Option<RegionKey>,
    #[schema(value_type = AccessRole, required)]
    role: Option<AccessRole>,
    /// From ten minutes to 90 days. Default: an hour.
    #[schema(minimum = 600, maximum = 7_776_000)]
    ttl_seconds: Option<u32>,
}

/// A new grant.
#[derive(Serialize, ToSchema)]
pub struct IssuedGrant {
    #[serde(flatten)]
    grant: AccessGrant,
    /// In YAML. Shown only here: Landfall does not keep its token.
    #[schema(value_type = String)]
    kubeconfig: Secret,
}

impl Service {
    pub async fn grant_access(
        &self,
        caller: &Caller,
        id: DeploymentId,
        body: Value,
    ) -> Result<IssuedGrant> {
        let mut locked = self.lock(caller, Role::Operator, id).await?;
        let deployment = &locked.deployment;
        ensure_exists(deployment)?;
        let (request, mut errors) = input::read::<GrantRequest>(body)?;
        let role = errors.require("/role", request.role);
        let seconds = request.ttl_seconds.unwrap_or(DEFAULT_TTL_SECONDS);
        if !TTL_SECONDS.contains(&seconds) {
            let (least, most) = TTL_SECONDS.into_inner();
            errors.add("/ttlSeconds", format!("must be from {least} to {most}"));
        }
        let region = deployment.region(&request.region.unwrap_or_else(RegionKey::primary));
        let region = region.ok_or_else(|| {
            let keys: Vec<&str> = deployment.regions.iter().map(|it| &*it.key).collect();
            format!("must be one of this deployment's: {}", keys.join(", "))
        });
        let region = errors.check("/region", region);
        let (role, region) = errors.finish(role.zip(region.cloned()))?;

        let Some(cluster) = self.backends.cluster(&mut locked.tx, id, &region).await? else {
            let detail = "The region has not sent its kubeconfig yet. Try again later.";
            return Err(ProblemCode::KubeconfigPending.because(detail));
        };
        let grant = locked
            .intend_grant(&region.key, role, caller.actor())
            .await?;
        // A worker plans for the grant's end, whatever becomes of this request.
        locked.wake().await?;
        locked.commit().await?;

        let issued = cluster
            .grant(grant, role, seconds)
            .await
            .map_err(unreachable("No access was granted"))?;
        let mut locked = self.lock(caller, Role::Operator, id).await?;
        locked.issue_grant(grant, issued.expires_at).await?;
        locked
            .tx
            .audit(caller.actor(), "access.grant", format!("{id}/{grant}"))
            .await?;
        let grant = locked.tx.grant(id, grant).await?;
        let deployment = locked.commit().await?;
        let access = Kubeconfig {
            identity: ClusterIdentity::Token(issued.token),
            ..cluster.access().clone()
        };
        Ok(IssuedGrant {
            grant: grant.ok_or_else(|| Error::not_found("grant"))?,
            kubeconfig: Kubeconfig::render(&deployment.contexts(&region, &access)).into(),
        })
    }

    pub async fn grants(
        &self,
        caller: &Caller,
        id: DeploymentId,
        page: &PageRequest,
    ) -> Result<Listing<AccessGrant>> {
        let mut tx = self.begin(caller, Role::Viewer).await?;
        find(&mut tx, id).await?;
        let page = page.page()?;
        let grants = tx.grants(id, page).await?;
        Ok(Listing::new(grants, page.limit, |grant| grant.id))
    }

    /// Succeeds only once the cluster has dropped the grant.
    pub async fn revoke_access(
        &self,
        caller: &Caller,
        id: DeploymentId,
        grant: GrantId,
    ) -> Result<()> {
        let mut tx = self.begin(caller, Role::Operator).await?;
        let deployment = find(&mut tx, id).await?;
        let grant = tx
            .grant(id, grant)
            .await?
            .ok_or_else(|| Error::not_found("grant"))?;
        if grant.state != GrantState::Active {
            return Ok(());
        }
        let cluster = match deployment.region(&grant.region) {
            Some(region) => self.backends.cluster(&mut tx, id, region).await?,
            None => None,
        };
        tx.commit().await?;

        if let Some(cluster) = cluster {
            let revoked = cluster.revoke(grant.id, grant.role).await;
            revoked.map_err(unreachable("The grant may still work"))?;
        }
        let mut locked = self.lock(caller, Role::Operator, id).await?;
        locked.clear_grant(grant.id).await?;
        locked
            .tx
            .audit(
                caller.actor(),
                "access.revoke",
                format!("{id}/{}", grant.id),
            )
            .await?;
        locked.commit().await?;
        Ok(())
    }
}

fn unreachable(consequence: &str) -> impl Fn(StepError) -> Error {
    move |error| {
        let detail = format!("{consequence}; try again shortly: {error}");
        ProblemCode::ClusterUnreachable
            .because(detail)
            .retry_after(10)
    }
}

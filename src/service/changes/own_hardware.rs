//! Changes that need room on Proxmox, and moving a guest on request.

use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::replace::stale_credentials;
use super::{adopt, conclude, require_ready, start_update};
use crate::domain::input::{self, Faults};
use crate::domain::proxmox::Name;
use crate::domain::{Credentials, Deployment, DeploymentId, Options, Region, RegionKey, Role};
use crate::plan::{self, Offers, Revision};
use crate::service::deployments::{Findings, find, with_claims};
use crate::service::{Caller, Error, ProblemCode, Result, Service};
use crate::store::TenantTx;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"target": "pve2"}))]
pub struct Migration {
    /// A host of the same Proxmox cluster.
    #[schema(value_type = Name, required)]
    target: Option<Name>,
}

impl Service {
    pub async fn migrate_node(
        &self,
        caller: &Caller,
        id: DeploymentId,
        name: &str,
        body: Value,
    ) -> Result<Deployment> {
        let name = name.trim().to_lowercase();
        let mut tx = self.begin(caller, Role::Operator).await?;
        let deployment = find(&mut tx, id).await?;
        let key = region_of_guest(&deployment, &name)?;
        let credentials = tx.credentials(&deployment).await?;
        drop(tx);
        let (request, mut faults) = input::read::<Migration>(body)?;
        let target = faults.require("/target", request.target);
        let target = faults.finish(target)?;
        let mut offers = Offers::default();
        self.add_capacity(&deployment, &[&key], &credentials, &mut offers)
            .await?;

        let mut locked = self.lock(caller, Role::Operator, id).await?;
        region_of_guest(&locked.deployment, &name)?;
        let ledger = locked.tx.ledger(id).await?;
        let mut revision = Revision::new(&locked.deployment, &ledger, &offers);
        revision.migrate(&key, &name, &target);
        let placed = find_room(&mut locked.tx, &locked.deployment, &mut revision, &offers).await?;
        placed.map_err(|(_, why)| Faults::one("/target", why))?;
        adopt(&mut locked, revision).await?;
        start_update(&mut locked, Options::default()).await?;
        let news = format!("Asked to move {name} to {target}");
        conclude(locked, caller, "node.migrate", &news).await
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
        match faults.into_list().first() {
            Some(fault) => Err(stale_credentials(&fault.detail)),
            None => Ok(()),
        }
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

fn region_of_guest(deployment: &Deployment, name: &str) -> Result<RegionKey> {
    let mut regions = deployment.regions.iter().filter(|it| it.stays());
    let is_guest = |region: &Region| region.guests().any(|guest| guest.name == name);
    let region = regions.find(|it| is_guest(it) || it.node(name).is_some());
    let region = region.ok_or_else(|| Error::not_found("node in this deployment"))?;
    require_ready(deployment)?;
    let why = match region.node(name) {
        _ if !is_guest(region) => "only a guest on Proxmox has a host to change",
        Some(node) if node.change.passage.is_some() => {
            "it is on its way into or out of the cluster"
        }
        _ => return Ok(region.key.clone()),
    };
    Err(ProblemCode::InvalidState.because(format!("{name} cannot be moved: {why}.")))
}

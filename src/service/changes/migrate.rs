//! Moving a Proxmox guest to another host on request.

use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::offers::find_room;
use super::{adopt, require_ready, start_update};
use crate::domain::input::{self, Faults};
use crate::domain::proxmox::Name;
use crate::domain::{Deployment, DeploymentId, Options, Region, RegionKey, Role};
use crate::plan::{Offers, Revision};
use crate::service::deployments::{conclude, find};
use crate::service::{Caller, Error, ProblemCode, Result, Service};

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

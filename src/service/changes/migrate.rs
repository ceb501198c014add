//! Moving a machine to another host on request.

use serde_json::Value;

use super::offers::place_machines;
use super::{accept_revision, require_ready, start_update};
use crate::input::ValidationErrors;
use crate::model::{Deployment, DeploymentId, OperationOptions, Region, RegionKey, Role};
use crate::plan::Revision;
use crate::providers::{NoRoom, Offers};
use crate::service::deployments::{commit_audited, find};
use crate::service::{Caller, Error, ProblemCode, Result, Service};
use crate::wire::request::Migration;
use crate::{input, providers};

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
        let key = region_of_movable(&deployment, &name)?;
        let credentials = tx.credentials(&deployment).await?;
        drop(tx);
        let (request, mut errors) = input::read::<Migration>(body)?;
        let target = errors.require("/target", request.target);
        let target = errors.finish(target)?;
        let mut offers = Offers::default();
        self.survey_hosts(&deployment, &[&key], &credentials, &mut offers)
            .await?;

        let mut locked = self.lock(caller, Role::Operator, id).await?;
        region_of_movable(&locked.deployment, &name)?;
        let ledger = locked.tx.ledger(id).await?;
        let mut revision = Revision::new(&locked.deployment, &ledger, &offers);
        revision.migrate(&key, &name, &target);
        let placed =
            place_machines(&mut locked.tx, &locked.deployment, &mut revision, &offers).await?;
        placed.map_err(|NoRoom { why, .. }| ValidationErrors::one("/target", why))?;
        accept_revision(&mut locked, revision).await?;
        start_update(&mut locked, OperationOptions::default()).await?;
        let news = format!("Asked to move {name} to {target}");
        commit_audited(locked, caller, "node.migrate", &news).await
    }
}

fn region_of_movable(deployment: &Deployment, name: &str) -> Result<RegionKey> {
    let mut regions = deployment.regions.iter().filter(|it| it.is_desired());
    let has_machine = |region: &&Region| {
        region.node(name).is_some()
            || providers::of(region.provider)
                .helper_machines(region)
                .iter()
                .any(|machine| machine.name == name)
    };
    let region = regions.find(has_machine);
    let region = region.ok_or_else(|| Error::not_found("node in this deployment"))?;
    require_ready(deployment)?;
    let why = match region.node(name) {
        _ if !region.capabilities().can_migrate => "only a guest on Proxmox has a host to change",
        Some(node) if !node.is_settled() => "it is on its way into or out of the cluster",
        _ => return Ok(region.key.clone()),
    };
    Err(ProblemCode::InvalidState.because(format!("{name} cannot be moved: {why}.")))
}

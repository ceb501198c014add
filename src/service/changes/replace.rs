//! Replacing one node on request.

use std::collections::BTreeSet;

use super::data_loss::{DataAtRisk, Proposal};
use super::offers::place_machines;
use super::{Staged, accept_revision, require_ready, start_update};
use crate::integrations::kubernetes::Cluster;
use crate::model::{Deployment, DeploymentId, Node, NodeRole, OperationOptions, Region, Role};
use crate::plan::Revision;
use crate::providers::{NoRoom, Offers};
use crate::service::deployments::{commit_audited, find};
use crate::service::{Caller, Error, Plan, ProblemCode, Result, Service};

impl Service {
    pub async fn replace_node(
        &self,
        caller: &Caller,
        id: DeploymentId,
        name: &str,
        accept_data_loss: bool,
    ) -> Result<Deployment> {
        let Staged { locked, news, .. } = self
            .begin_replacement(caller, id, name, accept_data_loss)
            .await?;
        commit_audited(locked, caller, "node.replace", &news).await
    }

    pub async fn plan_replacement(
        &self,
        caller: &Caller,
        id: DeploymentId,
        name: &str,
        accept_data_loss: bool,
    ) -> Result<Plan> {
        let staged = self.begin_replacement(caller, id, name, true).await?;
        staged.into_plan("The replacement", accept_data_loss).await
    }

    pub(super) async fn begin_replacement(
        &self,
        caller: &Caller,
        id: DeploymentId,
        name: &str,
        accept_data_loss: bool,
    ) -> Result<Staged> {
        let mut tx = self.begin(caller, Role::Operator).await?;
        let deployment = find(&mut tx, id).await?;
        require_ready(&deployment)?;
        let (region, node) = locate(&deployment, name)?;
        let credentials = tx.account_credentials(id).await?;
        let cluster = self.backends.cluster(&mut tx, id, region).await?;
        drop(tx);
        if node.role == NodeRole::ControlPlane {
            check_quorum(region, node, cluster).await?;
        }
        let mut offers = self.stored_offers(&credentials).await?;
        self.survey_hosts(&deployment, &[&region.key], &credentials, &mut offers)
            .await?;
        let data = self
            .data_on_replaced_node(caller, &deployment, name, &offers)
            .await?;
        data.refuse_unless(accept_data_loss)?;

        let mut locked = self.lock(caller, Role::Operator, id).await?;
        require_ready(&locked.deployment)?;
        let ledger = locked.tx.ledger(id).await?;
        let mut revision = Revision::new(&locked.deployment, &ledger, &offers);
        let (region, node) = locate(&locked.deployment, name)?;

        let marked = revision.replace(&region.key, &node.name, false);
        marked.map_err(|why| irreplaceable(&node.name, &why))?;
        revision.record_lost_machines(&data.lost_machines);
        let name = node.name.clone();
        let placed =
            place_machines(&mut locked.tx, &locked.deployment, &mut revision, &offers).await?;
        placed.map_err(|NoRoom { why, .. }| irreplaceable(&name, &why))?;
        accept_revision(&mut locked, revision).await?;
        let options = OperationOptions {
            accept_data_loss,
            ..OperationOptions::default()
        };
        start_update(&mut locked, options).await?;
        let news = format!("Asked to replace {name}");
        Ok(Staged { locked, news, data })
    }

    /// Tries the replacement on a copy, since nodes that an earlier update has left go too.
    async fn data_on_replaced_node(
        &self,
        caller: &Caller,
        deployment: &Deployment,
        name: &str,
        offers: &Offers,
    ) -> Result<DataAtRisk> {
        let mut tx = self.begin(caller, Role::Operator).await?;
        let ledger = tx.ledger(deployment.id).await?;
        let credentials = tx.credentials(deployment).await?;
        drop(tx);
        let (region, node) = locate(deployment, name)?;
        let mut revision = Revision::new(deployment, &ledger, offers);
        let marked = revision.replace(&region.key, &node.name, false);
        marked.map_err(|why| irreplaceable(&node.name, &why))?;
        let proposal = Proposal {
            before: deployment,
            after: &revision.deployment,
            ledger: &ledger,
            credentials: &credentials,
        };
        let lost = match node.is_ready() {
            true => BTreeSet::new(),
            false => self.lost_machines(&proposal, region).await,
        };
        let mut risk = self.data_at_risk(caller, proposal).await?;
        risk.lost_machines
            .extend(lost.into_iter().map(|name| (region.key.clone(), name)));
        Ok(risk)
    }
}

/// The engine checks again before it acts. This gives the answer at once.
async fn check_quorum(region: &Region, node: &Node, cluster: Option<Cluster>) -> Result<()> {
    let refuse = |why| Err(irreplaceable(&node.name, why));
    let Some(cluster) = cluster else {
        return refuse("its region has no cluster yet; remove the region and add it again");
    };
    let seen = cluster.observe(false).await;
    let seen = seen.map_err(Error::cluster_unreachable)?;
    let is_ready = |it: &Node| seen.node_ready(&it.name) == Some(true);
    let is_lone = region.wanted_control_planes() == 1;
    if is_lone && !region.control_planes().any(is_ready) {
        refuse(
            "it is etcd's only member and is not Ready; if it is lost, rebuild the region from a snapshot",
        )
    } else if !is_lone && !region.has_quorum_without(node, is_ready) {
        refuse("the other control planes are not all Ready, so etcd would lose its quorum")
    } else {
        Ok(())
    }
}

pub fn irreplaceable(node: &str, why: &str) -> Error {
    ProblemCode::InvalidState.because(format!("{node} cannot be replaced: {why}"))
}

fn locate<'a>(deployment: &'a Deployment, name: &str) -> Result<(&'a Region, &'a Node)> {
    let name = name.trim().to_lowercase();
    let mut regions = deployment.regions.iter().filter(|it| it.is_desired());
    let found = regions.find_map(|region| Some((region, region.node(&name)?)));
    found.ok_or_else(|| Error::not_found("node in this deployment"))
}

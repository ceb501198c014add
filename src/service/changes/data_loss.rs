//! Finds the data that a change would delete along with its nodes.

use std::collections::BTreeSet;

use futures_util::future::join_all;
use serde::Serialize;
use utoipa::ToSchema;

use crate::integrations::kubernetes::Cluster;
use crate::model::{
    Credentials, Deployment, Ledger, LedgerEntry, Node, PinnedClaim, Region, RegionKey, Remedy,
    Role, StepError, describe_claims, lost_claims,
};
use crate::service::credentials::call_as_tenant;
use crate::service::{Caller, Plan, ProblemCode, Result, Service};

/// A claim whose volume is on the disk of a node that the change deletes.
#[derive(Serialize, ToSchema)]
pub struct LostClaim {
    region: RegionKey,
    node: String,
    /// The namespace and the name.
    #[schema(example = "shop/data-db-0")]
    claim: String,
}

/// A change that has not been stored.
pub(super) struct Proposal<'a> {
    pub before: &'a Deployment,
    pub after: &'a Deployment,
    pub ledger: &'a Ledger,
    pub credentials: &'a Credentials,
}

#[derive(Default)]
pub(super) struct DataAtRisk {
    claims: Vec<(RegionKey, PinnedClaim)>,
    /// Regions that would be taken down, and whose clusters do not answer.
    silent_regions: Vec<RegionKey>,
    /// Nodes that would count, but whose machines are gone already.
    pub lost_machines: Vec<(RegionKey, String)>,
}

impl DataAtRisk {
    /// What would be lost, as a sentence.
    pub fn description(&self) -> Option<String> {
        if !self.claims.is_empty() {
            let claims = describe_claims(self.claims.iter().map(|(_, claim)| claim));
            return Some(format!("The change deletes the data of {claims}."));
        }
        let region = self.silent_regions.first()?;
        Some(format!(
            "The cluster of {region} does not answer, so any data on its nodes would be deleted unseen."
        ))
    }

    pub fn refuse_unless(&self, is_accepted: bool) -> Result<()> {
        match self.description().filter(|_| !is_accepted) {
            Some(loss) => Err(ProblemCode::DataLoss.because(format!(
                "{loss} To go ahead anyway, send acceptDataLoss as true."
            ))),
            None => Ok(()),
        }
    }

    pub fn add_to(self, plan: &mut Plan, request: &str, is_accepted: bool) {
        match self.refuse_unless(is_accepted) {
            Ok(()) => plan.warnings.extend(self.description()),
            Err(error) => plan.refuse(request, error),
        }
        plan.lost_claims = self.into_lost_claims();
    }

    fn into_lost_claims(self) -> Vec<LostClaim> {
        let claims = self.claims.into_iter();
        claims
            .map(|(region, PinnedClaim { claim, node })| LostClaim {
                region,
                node,
                claim,
            })
            .collect()
    }
}

impl Proposal<'_> {
    fn takes_down(&self, region: &Region) -> bool {
        let was_decided = self
            .before
            .region(&region.key)
            .is_some_and(Region::is_removing);
        !region.is_desired() && !was_decided && region.has_machines_to_lose()
    }

    fn deletes_nodes_of(&self, region: &Region) -> bool {
        self.takes_down(region) || region.is_desired() && region.nodes.iter().any(Node::is_leaving)
    }
}

impl Service {
    /// Where only some nodes go, a cluster that does not answer refuses nothing: no node is
    /// drained without the cluster, and the engine looks again then.
    pub(super) async fn data_at_risk(
        &self,
        caller: &Caller,
        proposal: Proposal<'_>,
    ) -> Result<DataAtRisk> {
        let mut risk = DataAtRisk::default();
        let regions = proposal.after.regions.iter();
        let regions: Vec<_> = regions.filter(|it| proposal.deletes_nodes_of(it)).collect();
        if regions.is_empty() {
            return Ok(risk);
        }
        let (mut tx, mut clusters) = (self.begin(caller, Role::Viewer).await?, Vec::new());
        for region in regions {
            let cluster = self.backends.cluster(&mut tx, proposal.after.id, region);
            clusters.extend(cluster.await?.map(|cluster| (region, cluster)));
        }
        drop(tx);

        let asked = clusters
            .iter()
            .map(|(region, cluster)| call_as_tenant(claims_going(region, cluster)));
        for ((region, _), answer) in clusters.iter().zip(join_all(asked).await) {
            let claims = answer.ok().and_then(Result::ok);
            // A region that has never been ready may well have no working cluster.
            let is_silent = claims.is_none() && region.is_leaving();
            let mut claims = claims.unwrap_or_default();
            if claims.is_empty() && !is_silent {
                continue;
            }
            let lost = self.lost_machines(&proposal, region).await;
            claims.retain(|claim| !lost.contains(&claim.node));
            let has_machine = |node: &Node| node.needs_machine() && !lost.contains(&node.name);
            let key = || region.key.clone();
            if is_silent && region.nodes.iter().any(has_machine) {
                risk.silent_regions.push(key());
            }
            risk.claims.extend(claims.into_iter().map(|it| (key(), it)));
            risk.lost_machines
                .extend(lost.into_iter().map(|it| (key(), it)));
        }
        Ok(risk)
    }

    /// The region's nodes whose machines the provider no longer has. None, if it cannot be asked.
    pub(super) async fn lost_machines(
        &self,
        proposal: &Proposal<'_>,
        region: &Region,
    ) -> BTreeSet<String> {
        let is_its_machine = |entry: &LedgerEntry| {
            entry.resource.runs_node() && entry.resource.region.as_ref() == Some(&region.key)
        };
        let Proposal {
            before,
            ledger,
            credentials,
            ..
        } = proposal;
        let found =
            call_as_tenant(
                self.backends
                    .find_drift(before, ledger, credentials, is_its_machine),
            )
            .await;
        let drift = found
            .ok()
            .and_then(Result::ok)
            .unwrap_or_default()
            .into_iter();
        drift
            .filter(|it| it.remedy == Remedy::Replace && is_its_machine(&ledger[&it.key]))
            .map(|it| it.key.name)
            .collect()
    }
}

async fn claims_going(region: &Region, cluster: &Cluster) -> Result<Vec<PinnedClaim>, StepError> {
    let volumes = cluster.bound_volumes().await?;
    if region.is_desired() {
        return Ok(lost_claims(&volumes, &region.leaving_nodes()));
    }
    let observed = cluster.observe_nodes().await?;
    Ok(lost_claims(
        &volumes,
        &region.nodes_with_machines(&observed),
    ))
}

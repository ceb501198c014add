//! On existing hosts, Landfall owns only node labels. The field manager's name marks their owner.

mod inspect;

use std::collections::BTreeSet;

use async_trait::async_trait;
use backon::{ConstantBuilder, Retryable};
use tokio::sync::Mutex;

use super::HOSTS;
use crate::integrations::WriteGate;
use crate::integrations::egress::{Egress, TenantEgress};
use crate::integrations::kubernetes::Cluster;
use crate::model::{
    Credentials, Deployment, Drift, ErrorCode, Kubeconfig, Ledger, LedgerEntry, NodeLabels,
    ObservedResource, Pace, Region, RegionSpec, Remedy, Resource, Retry, StepError, TenantId,
};
use crate::providers::{
    DeletionOrder, Inspection, OwnedResource, ProviderAccount, ProviderClient, Removal, Step,
};

pub struct HostsClient {
    pub egress: Egress,
    pub pace: Pace,
}

#[async_trait]
impl ProviderClient for HostsClient {
    fn is_on_loopback(&self, region: &RegionSpec) -> bool {
        region.settings().is_none_or(inspect::can_call_loopback)
    }

    async fn inspect(
        &self,
        tenant: TenantId,
        region: &RegionSpec,
        credentials: &Credentials,
    ) -> Result<Inspection, StepError> {
        match region.settings() {
            Some(settings) => {
                inspect::inspect(
                    settings,
                    credentials.clusters.get(&region.key),
                    &self.egress.for_tenant(tenant),
                )
                .await
            }
            None => Ok(Inspection::default()),
        }
    }

    async fn accounts(
        &self,
        deployment: &Deployment,
        _ledger: &Ledger,
        credentials: &Credentials,
        gate: &WriteGate,
    ) -> Result<Vec<Box<dyn ProviderAccount>>, StepError> {
        let mut accounts: Vec<Box<dyn ProviderAccount>> = Vec::new();
        for region in deployment
            .regions
            .iter()
            .filter(|region| region.provider == HOSTS)
        {
            let access = credentials.clusters.get(&region.key);
            accounts.push(Box::new(HostsAccount::new(
                region,
                access,
                &self.egress.for_tenant(deployment.tenant_id),
                gate,
                self.pace,
            )));
        }
        Ok(accounts)
    }
}

/// One region's view of its cluster.
pub struct HostsAccount {
    region: Region,
    access: Option<Kubeconfig>,
    egress: TenantEgress,
    gate: WriteGate,
    pace: Pace,
    /// The nodes that the API server has confirmed to have none of our labels.
    released: Mutex<BTreeSet<String>>,
}

impl HostsAccount {
    pub fn new(
        region: &Region,
        access: Option<&Kubeconfig>,
        egress: &TenantEgress,
        gate: &WriteGate,
        pace: Pace,
    ) -> Self {
        Self {
            region: region.clone(),
            access: access.cloned(),
            egress: egress.clone(),
            gate: gate.clone(),
            pace,
            released: Mutex::default(),
        }
    }

    fn cluster(&self) -> Result<Cluster, StepError> {
        let missing = || {
            StepError::permanent(
                ErrorCode::ClusterUnreachable,
                "the region has no kubeconfig",
            )
        };
        Cluster::reach(
            self.access.as_ref().ok_or_else(missing)?,
            &self.region,
            &self.egress,
        )
    }

    /// Applies the labels, and returns whether the cluster has the node.
    async fn apply(&self, node: &str, labels: &NodeLabels) -> Result<bool, StepError> {
        let cluster = self.cluster()?;
        self.gate.pass(cluster.label_node(node, labels)).await
    }
}

fn labels_of(resource: &Resource) -> Result<&NodeLabels, StepError> {
    let other = || StepError::permanent(ErrorCode::Internal, "a host has only labels");
    resource.downcast().ok_or_else(other)
}

#[async_trait]
impl ProviderAccount for HostsAccount {
    fn serves(&self, resource: &Resource) -> bool {
        resource.is_at(HOSTS) && resource.region.as_ref() == Some(&self.region.key)
    }

    async fn ensure(&self, step: &dyn Step) -> Result<ObservedResource, StepError> {
        let resource = step.resource();
        match self.apply(&resource.name, labels_of(resource)?).await? {
            true => Ok(ObservedResource::with_id(&resource.name)),
            false => Err(StepError::permanent(
                ErrorCode::PlatformFailed,
                "the cluster has no such node",
            )
            .retried(Retry::Slowly)),
        }
    }

    /// The list comes from the ledger, because another deployment may use the same field manager on
    /// other nodes, or on these once this deployment is deleted.
    async fn list_owned(&self, ledger: &Ledger) -> Result<Vec<OwnedResource>, StepError> {
        let released = self.released.lock().await;
        let ours = ledger
            .values()
            .filter(|it| it.is_live() && self.serves(&it.resource));
        let left = ours
            .filter(|it| !released.contains(&it.resource.name))
            .map(|it| OwnedResource {
                resource: it.resource.clone(),
                observed: it.observed.clone(),
                order: DeletionOrder::Support,
            });
        Ok(left.collect())
    }

    /// A label costs nothing, so a cluster that has been switched off does not hold up a deletion.
    async fn remove(&self, found: &OwnedResource) -> Result<Removal, StepError> {
        let name = &found.resource.name;
        let none = NodeLabels {
            values: Default::default(),
            ..labels_of(&found.resource)?.clone()
        };
        let patience = ConstantBuilder::new()
            .with_delay(self.pace.seconds(10))
            .with_max_times(5);
        let release = (|| self.apply(name, &none)).retry(patience);
        if let Err(error) = release.when(|error| error.retry != Retry::Never).await {
            return Ok(Removal::Left(error.detail));
        }
        self.released.lock().await.insert(name.clone());
        Ok(Removal::Begun)
    }

    async fn drift(&self, ledger: &Ledger) -> Result<Vec<Drift>, StepError> {
        let mut drift = Vec::new();
        let complete = ledger
            .values()
            .filter(|it| it.was_created() && self.serves(&it.resource));
        let complete: Vec<&LedgerEntry> = complete.collect();
        if complete.is_empty() {
            return Ok(drift);
        }
        let cluster = self.cluster()?;
        for LedgerEntry { resource, .. } in complete {
            let key = resource.key();
            let Some(node) = cluster.node_object(&resource.name).await? else {
                drift.push(Drift::new(
                    &key,
                    "is of a node that the cluster no longer has".into(),
                    Remedy::None,
                ));
                continue;
            };
            for (name, value) in &labels_of(resource)?.values {
                if node["metadata"]["labels"][name] != **value {
                    drift.push(Drift::new(
                        &key,
                        format!("lacks {name}={value}"),
                        Remedy::Reapply,
                    ));
                }
            }
        }
        Ok(drift)
    }

    async fn wait_for_removals(&self) -> Result<(), StepError> {
        Ok(())
    }
}

//! Hosts that the tenant already has. All that Landfall owns there is labels on their nodes, and
//! the owner mark is the field manager's name.

mod inspect;

use std::collections::BTreeSet;

use async_trait::async_trait;
use backon::{ConstantBuilder, Retryable};
use tokio::sync::Mutex;

pub use inspect::{can_call_loopback, inspect};

use super::{Found, Provider, Removal, Step, Tier, WriteGate};
use crate::cluster::Cluster;
use crate::domain::hosts::Labels;
use crate::domain::{
    Drift, Entry, ErrorCode, Facts, Fault, Kubeconfig, Ledger, Pace, Region, Remedy, Resource,
    Retry, Shape,
};
use crate::egress::Egress;

pub struct Hosts {
    region: Region,
    access: Option<Kubeconfig>,
    egress: Egress,
    gate: WriteGate,
    pace: Pace,
    /// The nodes of which the API server has confirmed that they have no label of ours.
    released: Mutex<BTreeSet<String>>,
}

impl Hosts {
    pub fn new(
        region: &Region,
        access: Option<&Kubeconfig>,
        egress: &Egress,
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

    fn cluster(&self) -> Result<Cluster, Fault> {
        let missing = || {
            Fault::permanent(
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

    /// Whether the cluster has the node.
    async fn apply(&self, node: &str, labels: &Labels) -> Result<bool, Fault> {
        let cluster = self.cluster()?;
        self.gate.pass(cluster.label_node(node, labels)).await
    }
}

fn labels_of(resource: &Resource) -> Result<&Labels, Fault> {
    match &resource.shape {
        Shape::NodeLabels(labels) => Ok(labels),
        _ => Err(Fault::permanent(
            ErrorCode::Internal,
            "a host has only labels",
        )),
    }
}

#[async_trait]
impl Provider for Hosts {
    fn serves(&self, resource: &Resource) -> bool {
        matches!(resource.shape, Shape::NodeLabels(_))
            && resource.region.as_ref() == Some(&self.region.key)
    }

    async fn ensure(&self, step: &dyn Step) -> Result<Facts, Fault> {
        let resource = step.resource();
        match self.apply(&resource.name, labels_of(resource)?).await? {
            true => Ok(Facts::with_id(&resource.name)),
            false => Err(Fault::permanent(
                ErrorCode::PlatformFailed,
                "the cluster has no such node",
            )
            .retried(Retry::Slowly)),
        }
    }

    /// It goes by the ledger: another deployment may use the same manager's name on other nodes,
    /// or on these once this one has ended.
    async fn survey(&self, ledger: &Ledger) -> Result<Vec<Found>, Fault> {
        let released = self.released.lock().await;
        let ours = ledger
            .values()
            .filter(|it| it.is_live() && self.serves(&it.resource));
        let left = ours
            .filter(|it| !released.contains(&it.resource.name))
            .map(|it| Found {
                resource: it.resource.clone(),
                facts: it.facts.clone(),
                tier: Tier::Support,
            });
        Ok(left.collect())
    }

    /// A label costs nothing, so a cluster that has been switched off does not hold up a deletion.
    async fn remove(&self, found: &Found) -> Result<Removal, Fault> {
        let name = &found.resource.name;
        let none = Labels {
            values: Default::default(),
            ..labels_of(&found.resource)?.clone()
        };
        let patience = ConstantBuilder::new()
            .with_delay(self.pace.seconds(10))
            .with_max_times(5);
        let release = (|| self.apply(name, &none)).retry(patience);
        if let Err(fault) = release.when(|fault| fault.retry != Retry::Never).await {
            return Ok(Removal::Left(fault.detail));
        }
        self.released.lock().await.insert(name.clone());
        Ok(Removal::Begun)
    }

    async fn drift(&self, ledger: &Ledger) -> Result<Vec<Drift>, Fault> {
        let mut drift = Vec::new();
        let stood = ledger
            .values()
            .filter(|it| it.has_stood() && self.serves(&it.resource));
        let stood: Vec<&Entry> = stood.collect();
        if stood.is_empty() {
            return Ok(drift);
        }
        let cluster = self.cluster()?;
        for Entry { resource, .. } in stood {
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
                        Remedy::Mend,
                    ));
                }
            }
        }
        Ok(drift)
    }

    async fn settle(&self) -> Result<(), Fault> {
        Ok(())
    }
}

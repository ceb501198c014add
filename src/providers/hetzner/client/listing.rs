//! Lists the resources that a deployment owns in a project.
//!
//! The owner label proves ownership. For what the cluster created itself, the proof is its
//! controller's label together with membership of one of the deployment's networks. Volumes and a
//! load balancer's addresses have no owner label, so they are recorded while they are attached and
//! found through the ledger afterwards.

use futures_util::future::try_join_all;

use super::project::{Project, REGION_LABEL, ROLE_LABEL};
use super::wire::Object;
use crate::model::ResourceKind::{
    Firewall, LoadBalancer, Network, PlacementGroup, PrimaryIp, Server, SshKey, Volume,
};
use crate::model::{Ledger, NodeRole, RegionKey, Resource, ResourceKind, ResourceSpec, StepError};
use crate::providers::hetzner::HETZNER;
use crate::providers::hetzner::types::HetznerResource;
use crate::providers::{DeletionOrder, OwnedResource, numeric_id};

const MARKED: [ResourceKind; 6] = [
    Server,
    LoadBalancer,
    Firewall,
    PlacementGroup,
    Network,
    SshKey,
];
const AUTOSCALER_LABEL: &str = "hcloud/node-group";
const CLOUD_CONTROLLER_LABEL: &str = "hcloud-ccm/service-uid";

type Listed = (ResourceKind, Object);

impl Project {
    pub async fn find_all(&self, ledger: &Ledger) -> Result<Vec<OwnedResource>, StepError> {
        let mut seen = self.marked().await?;
        seen.extend(self.fetch(unmarked_members(&seen)).await?);
        let mut ids = self.attachments(&seen);
        for entry in ledger.values().filter(|it| it.is_live()) {
            let kind = entry.resource.kind();
            if matches!(kind, Volume | PrimaryIp) {
                ids.extend(numeric_id(&entry.observed).map(|id| (kind, id)));
            }
        }
        ids.sort();
        ids.dedup();
        let is_ours =
            |(kind, object): &Listed| *kind == Volume || is_automatic_address(object, &seen);
        let attached: Vec<_> = self.fetch(ids).await?.into_iter().filter(is_ours).collect();
        Ok(seen
            .iter()
            .chain(&attached)
            .map(|(kind, it)| self.found(*kind, it, &seen))
            .collect())
    }

    pub async fn marked(&self) -> Result<Vec<Listed>, StepError> {
        let selector = self.selector(None);
        let lists = MARKED.map(|kind| self.client.objects(kind, ("label_selector", &selector)));
        let lists = MARKED.into_iter().zip(try_join_all(lists).await?);
        let all = lists.flat_map(|(kind, list)| list.into_iter().map(move |it| (kind, it)));
        // The label is checked again here, so that a deletion does not rely on Hetzner's filter alone.
        Ok(all.filter(|(_, object)| self.owns(object)).collect())
    }

    async fn fetch(&self, ids: Vec<(ResourceKind, u64)>) -> Result<Vec<Listed>, StepError> {
        let fetches = ids.into_iter().map(|(kind, id)| async move {
            let object = self.client.find(kind, id).await;
            object.map(|object| Some((kind, object?)))
        });
        Ok(try_join_all(fetches).await?.into_iter().flatten().collect())
    }

    fn attachments(&self, seen: &[Listed]) -> Vec<(ResourceKind, u64)> {
        let mut ids = Vec::new();
        for (kind, object) in seen
            .iter()
            .filter(|(kind, it)| self.order(*kind, it) != DeletionOrder::Foreign)
        {
            ids.extend(object.volumes.iter().map(|id| (Volume, *id)));
            if *kind == LoadBalancer {
                let public = &object.public_net;
                let addresses = [
                    public.ipv4.as_ref().and_then(|it| it.id),
                    public.ipv6.as_ref().and_then(|it| it.id),
                ];
                ids.extend(addresses.into_iter().flatten().map(|id| (PrimaryIp, id)));
            }
        }
        ids
    }

    fn order(&self, kind: ResourceKind, object: &Object) -> DeletionOrder {
        let has = |label| object.labels.contains_key(label);
        let role = object.labels.get(ROLE_LABEL).map(String::as_str);
        match kind {
            Server if self.owns(object) && role == Some(NodeRole::ControlPlane.into()) => {
                DeletionOrder::ControlPlane
            }
            Server | LoadBalancer if self.owns(object) => DeletionOrder::Machine,
            Server if has(AUTOSCALER_LABEL) => DeletionOrder::Machine,
            LoadBalancer if has(CLOUD_CONTROLLER_LABEL) => DeletionOrder::Machine,
            Server | LoadBalancer => DeletionOrder::Foreign,
            Volume => DeletionOrder::Data,
            SshKey => DeletionOrder::Shared,
            _ => DeletionOrder::Support,
        }
    }

    fn found(&self, kind: ResourceKind, object: &Object, seen: &[Listed]) -> OwnedResource {
        OwnedResource {
            resource: Resource {
                name: object.name.clone(),
                region: region_of(kind, object, seen),
                spec: ResourceSpec::of(HETZNER, HetznerResource::Unplanned(kind)),
            },
            observed: object.observed(),
            order: self.order(kind, object),
        }
    }
}

/// Finds the region by the object's label, or else by its network or the machine it is attached to.
fn region_of(kind: ResourceKind, object: &Object, seen: &[Listed]) -> Option<RegionKey> {
    if let Some(key) = object.labels.get(REGION_LABEL) {
        return key.parse().ok();
    }
    let (holder_kind, holder) =
        seen.iter()
            .find(|(other_kind, other)| match (kind, other_kind) {
                (Server, Network) => other.servers.contains(&object.id),
                (LoadBalancer, Network) => other.load_balancers.contains(&object.id),
                (Volume, Server) => other.volumes.contains(&object.id),
                (PrimaryIp, LoadBalancer) => object.assignee_id == Some(other.id),
                _ => false,
            })?;
    region_of(*holder_kind, holder, seen)
}

/// Returns the members of the deployment's networks that lack the owner label.
fn unmarked_members(marked: &[Listed]) -> Vec<(ResourceKind, u64)> {
    let networks = marked.iter().filter(|(kind, _)| *kind == Network);
    let mut members: Vec<_> = networks
        .flat_map(|(_, network)| {
            let servers = network.servers.iter().map(|id| (Server, *id));
            servers.chain(network.load_balancers.iter().map(|id| (LoadBalancer, *id)))
        })
        .filter(|member| marked.iter().all(|(kind, it)| (*kind, it.id) != *member))
        .collect();
    members.sort();
    members.dedup();
    members
}

/// Whether the address still has the name that Hetzner generated and is not used elsewhere. An
/// address that a person ordered or has reused is kept.
fn is_automatic_address(address: &Object, seen: &[Listed]) -> bool {
    let holds_it = |id| {
        seen.iter()
            .any(|(kind, it)| *kind == LoadBalancer && it.id == id)
    };
    address.name == format!("primary_ip-{}", address.id) && address.assignee_id.is_none_or(holds_it)
}

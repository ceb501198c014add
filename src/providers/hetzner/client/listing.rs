//! Lists the resources that a deployment owns in a project.
//!
//! The owner label proves ownership. For what the cluster created itself, the proof is its
//! controller's label together with membership of one of the deployment's networks, or with the uid
//! of one of its Services. A load balancer's addresses have no owner label, nor have volumes unless
//! the add-on made them, so they are recorded while they are attached and found through the ledger
//! afterwards.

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
pub const AUTOSCALER_LABEL: &str = "hcloud/node-group";
const CLOUD_CONTROLLER_LABEL: &str = "hcloud-ccm/service-uid";

type Listed = (ResourceKind, Object);

impl Project {
    pub async fn find_all(&self, ledger: &Ledger) -> Result<Vec<OwnedResource>, StepError> {
        let mut seen = self.marked_of(&[&MARKED[..], &[Volume]].concat()).await?;
        seen.extend(self.fetch(unmarked_members(&seen)).await?);
        seen.extend(self.unattached_service_balancers().await?);
        let mut ids = self.attachments(&seen);
        for entry in ledger.values().filter(|it| it.is_live()) {
            let kind = entry.resource.kind();
            if matches!(kind, Volume | PrimaryIp) {
                ids.extend(numeric_id(&entry.observed).map(|id| (kind, id)));
            }
        }
        ids.retain(|id| seen.iter().all(|(kind, it)| (*kind, it.id) != *id));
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

    /// What Landfall itself has made.
    pub async fn marked(&self) -> Result<Vec<Listed>, StepError> {
        self.marked_of(&MARKED).await
    }

    async fn marked_of(&self, kinds: &[ResourceKind]) -> Result<Vec<Listed>, StepError> {
        let selector = self.selector(None);
        let list = |kind: &ResourceKind| self.client.objects(*kind, ("label_selector", &selector));
        let lists = try_join_all(kinds.iter().map(list).collect::<Vec<_>>()).await?;
        let lists = kinds.iter().copied().zip(lists);
        let all = lists.flat_map(|(kind, list)| list.into_iter().map(move |it| (kind, it)));
        // The label is checked again here, so that a deletion does not rely on Hetzner's filter alone.
        Ok(all.filter(|(_, object)| self.owns(object)).collect())
    }

    /// The cloud controller makes a load balancer first, and attaches it to the network afterwards.
    /// One in another network is not ours: a cluster restored from our snapshot has the same uids.
    async fn unattached_service_balancers(&self) -> Result<Vec<Listed>, StepError> {
        if self.services.is_empty() {
            return Ok(Vec::new());
        }
        let filter = ("label_selector", CLOUD_CONTROLLER_LABEL);
        let mut found = self.client.objects(LoadBalancer, filter).await?;
        found.retain(|it| it.private_net.is_empty() && self.region_of_service(it).is_some());
        Ok(found.into_iter().map(|it| (LoadBalancer, it)).collect())
    }

    fn region_of_service(&self, balancer: &Object) -> Option<&RegionKey> {
        self.services
            .get(balancer.labels.get(CLOUD_CONTROLLER_LABEL)?)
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
                region: region_of(kind, object, seen)
                    .or_else(|| self.region_of_service(object).cloned()),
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

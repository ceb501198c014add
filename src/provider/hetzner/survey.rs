//! Finds all that is a deployment's in a project.
//!
//! Proof is the owner mark; or, for what the cluster made itself, its controller's label together
//! with a place in one of the deployment's networks. Volumes and a load balancer's addresses carry
//! no mark, so they are noted while they are attached and found through the ledger afterwards.

use futures_util::future::try_join_all;

use super::project::{Project, REGION_LABEL, ROLE_LABEL};
use super::wire::Object;
use crate::domain::ResourceKind::{
    self, Firewall, LoadBalancer, Network, PlacementGroup, PrimaryIp, Server, SshKey, Volume,
};
use crate::domain::{Fault, Ledger, NodeRole, RegionKey, Resource, Shape, hetzner};
use crate::provider::{Found, Tier, numeric_id};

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

type Sighting = (ResourceKind, Object);

impl Project {
    pub async fn find_all(&self, ledger: &Ledger) -> Result<Vec<Found>, Fault> {
        let mut seen = self.marked().await?;
        seen.extend(self.fetch(unmarked_members(&seen)).await?);
        let mut ids = self.attachments(&seen);
        for entry in ledger.values().filter(|it| it.is_live()) {
            let kind = entry.resource.kind();
            if matches!(kind, Volume | PrimaryIp) {
                ids.extend(numeric_id(&entry.facts).map(|id| (kind, id)));
            }
        }
        ids.sort();
        ids.dedup();
        let is_ours =
            |(kind, object): &Sighting| *kind == Volume || is_automatic_address(object, &seen);
        let attached: Vec<_> = self.fetch(ids).await?.into_iter().filter(is_ours).collect();
        Ok(seen
            .iter()
            .chain(&attached)
            .map(|(kind, it)| self.found(*kind, it, &seen))
            .collect())
    }

    pub async fn marked(&self) -> Result<Vec<Sighting>, Fault> {
        let selector = self.selector(None);
        let lists = MARKED.map(|kind| self.client.objects(kind, ("label_selector", &selector)));
        let lists = MARKED.into_iter().zip(try_join_all(lists).await?);
        let all = lists.flat_map(|(kind, list)| list.into_iter().map(move |it| (kind, it)));
        // The filter is Hetzner's work, and a deletion does not rest on it alone.
        Ok(all.filter(|(_, object)| self.owns(object)).collect())
    }

    async fn fetch(&self, ids: Vec<(ResourceKind, u64)>) -> Result<Vec<Sighting>, Fault> {
        let fetches = ids.into_iter().map(|(kind, id)| async move {
            let object = self.client.find(kind, id).await;
            object.map(|object| Some((kind, object?)))
        });
        Ok(try_join_all(fetches).await?.into_iter().flatten().collect())
    }

    fn attachments(&self, seen: &[Sighting]) -> Vec<(ResourceKind, u64)> {
        let mut ids = Vec::new();
        for (kind, object) in seen
            .iter()
            .filter(|(kind, it)| self.tier(*kind, it) != Tier::Stranger)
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

    fn tier(&self, kind: ResourceKind, object: &Object) -> Tier {
        let has = |label| object.labels.contains_key(label);
        let role = object.labels.get(ROLE_LABEL).map(String::as_str);
        match kind {
            Server if self.owns(object) && role == Some(NodeRole::ControlPlane.into()) => {
                Tier::ControlPlane
            }
            Server | LoadBalancer if self.owns(object) => Tier::Machine,
            Server if has(AUTOSCALER_LABEL) => Tier::Machine,
            LoadBalancer if has(CLOUD_CONTROLLER_LABEL) => Tier::Machine,
            Server | LoadBalancer => Tier::Stranger,
            Volume => Tier::Data,
            SshKey => Tier::Shared,
            _ => Tier::Support,
        }
    }

    fn found(&self, kind: ResourceKind, object: &Object, seen: &[Sighting]) -> Found {
        Found {
            resource: Resource {
                name: object.name.clone(),
                region: region_of(kind, object, seen),
                shape: Shape::Hetzner(hetzner::Shape::Found(kind)),
            },
            facts: object.facts(),
            tier: self.tier(kind, object),
        }
    }
}

/// By its label, or else by the network that it is in or the machine that it is attached to.
fn region_of(kind: ResourceKind, object: &Object, seen: &[Sighting]) -> Option<RegionKey> {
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

/// What else is in the deployment's networks.
fn unmarked_members(marked: &[Sighting]) -> Vec<(ResourceKind, u64)> {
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

/// Hetzner's own name for it, and no use elsewhere. One that a person ordered or has reused stays.
fn is_automatic_address(address: &Object, seen: &[Sighting]) -> bool {
    let holds_it = |id| {
        seen.iter()
            .any(|(kind, it)| *kind == LoadBalancer && it.id == id)
    };
    address.name == format!("primary_ip-{}", address.id) && address.assignee_id.is_none_or(holds_it)
}

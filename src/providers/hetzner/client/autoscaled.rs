//! Finds the servers that the cluster autoscaler has made for the deployment's pools.

use super::listing::AUTOSCALER_LABEL;
use super::project::{Project, REGION_LABEL};
use super::wire::Object;
use crate::model::{
    LedgerEntry, Node, NodePool, NodeRole, POOL_LABEL, RegionKey, Resource, ResourceKind,
    ResourceSpec, ResourceState, StepError,
};
use crate::providers::AutoscaledMachine;
use crate::providers::hetzner::types::{HetznerResource, Placement};
use crate::providers::hetzner::{HETZNER, Machine};

impl Project {
    pub async fn find_autoscaled(&self) -> Result<Vec<AutoscaledMachine>, StepError> {
        let selector = format!("{},{AUTOSCALER_LABEL}", self.selector(None));
        let filter = ("label_selector", &*selector);
        let servers = self.client.objects(ResourceKind::Server, filter).await?;
        let is_ours = |it: &&Object| self.owns(it) && it.labels.contains_key(AUTOSCALER_LABEL);
        Ok(servers.iter().filter(is_ours).filter_map(machine).collect())
    }
}

fn machine(server: &Object) -> Option<AutoscaledMachine> {
    let region: RegionKey = server.labels.get(REGION_LABEL)?.parse().ok()?;
    let pool = NodePool {
        name: server.labels.get(POOL_LABEL)?.parse().ok()?,
        ..NodePool::standard(NodeRole::Worker, 0, server.server_type.name.parse().ok())
    };
    // Landfall never makes this server, so it has no use for the image.
    let machine = Machine {
        image: 0,
        placement: Placement::Anywhere,
    };
    let address = server.private_net.first().map(|it| it.ip);
    Some(AutoscaledMachine {
        node: Node::new(server.name.clone(), &pool, machine, address),
        entry: LedgerEntry {
            resource: Resource {
                name: server.name.clone(),
                region: Some(region.clone()),
                spec: ResourceSpec::of(HETZNER, HetznerResource::AutoscaledServer),
            },
            state: ResourceState::Created,
            observed: server.observed(),
        },
        region,
    })
}

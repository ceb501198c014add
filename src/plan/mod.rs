//! The planner: what a deployment consists of, in which order, and for how much.
//!
//! It has no I/O, clock or randomness. [`lay_out`] makes the choices that are recorded once;
//! [`resources`] derives all else from that record on every wake-up, so no step graph is stored.

mod change;
mod hetzner;
mod hosts;
mod proxmox;
mod regions;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use change::{
    Change, PlanAction, Revision, changes, is_surplus, judge_drift, next_to_drain, release_queued,
    steps_left,
};
pub use proxmox::{Capacity, place};
pub use regions::{choose, lay_out};

use crate::domain::{
    Catalog, Cost, Deployment, DeploymentId, Fqdn, Ledger, Region, RegionKey, Resource,
    ResourceKey, ResourceKind, Shape, Site, shortened,
};

/// What the providers have said about themselves for one request.
#[derive(Clone, Default)]
pub struct Offers {
    pub hetzner: Option<Arc<Catalog>>,
    pub proxmox: BTreeMap<RegionKey, Capacity>,
}

#[derive(Clone, Debug)]
pub struct Planned {
    pub resource: Resource,
    pub needs: Vec<ResourceKey>,
}

impl Planned {
    pub fn is_done(&self, ledger: &Ledger) -> bool {
        let entry = ledger.get(&self.resource.key());
        entry.is_some_and(|entry| entry.fulfils(&self.resource))
    }

    /// A name is published only once all else stands; other steps overlap with what they need.
    pub fn waits_for_all(&self) -> bool {
        self.resource.kind() == ResourceKind::Dns
    }
}

/// What should stand now. During an update, that leaves out what is queued or on its way out.
pub fn resources(deployment: &Deployment) -> Vec<Planned> {
    let spec = &deployment.spec;
    let mut all = hetzner::shared_resources(deployment);
    for region in deployment.regions.iter().filter(|it| it.stays()) {
        let region = &region.standing();
        all.extend(match &region.site {
            Site::Hetzner(site) => hetzner::region_resources(deployment, region, site),
            Site::Proxmox(_) => proxmox::region_resources(spec, region),
            Site::Hosts(_) => hosts::region_resources(spec, region),
        });
    }
    let alone = |name: &str, shape| Planned {
        resource: Resource {
            name: name.into(),
            region: None,
            shape,
        },
        needs: Vec::new(),
    };
    if let (Some(name), Some(location)) = (&spec.object_storage_bucket, &spec.object_storage_region)
    {
        let location = location.clone();
        all.push(alone(name, Shape::Bucket { location }));
    }
    if spec.sovereign_pool_domain.is_some() {
        let regions = deployment.regions.iter().filter(|it| it.takes_traffic());
        let own = regions.clone().filter(|it| it.is_own_hardware());
        let shape = Shape::Dns {
            own: own.filter_map(|it| it.addresses.ingress).collect(),
            regions: regions.map(|it| it.key.clone()).collect(),
            topology: spec.bcp_topology,
        };
        all.push(alone(&spec.fqdn, shape));
    }
    all
}

/// The resources that can be made now. The others wait for a node: to tell the address that DHCP
/// gave it, or to be in its cluster.
pub fn due(deployment: &Deployment) -> Vec<Planned> {
    let lacks_address =
        |it: &Region| it.is_own_hardware() && it.takes_traffic() && it.addresses.ingress.is_none();
    let mut all = resources(deployment);
    all.retain(|Planned { resource, .. }| match resource.shape {
        Shape::Dns { .. } => !deployment.regions.iter().any(lacks_address),
        _ => hosts::awaited_by(resource, deployment).is_none(),
    });
    all
}

/// Copies what the providers have handed out, such as addresses, from the ledger to the regions.
pub fn absorb(deployment: &mut Deployment, ledger: &Ledger) {
    for index in 0..deployment.regions.len() {
        let (spec, region) = (&deployment.spec, &mut deployment.regions[index]);
        match region.site {
            Site::Hetzner(_) => hetzner::absorb(deployment, index, ledger),
            Site::Proxmox(_) => proxmox::absorb(region, spec.proxmox_region(&region.key), ledger),
            Site::Hosts(_) => hosts::absorb(region, spec.hosts_region(&region.key)),
        }
    }
}

pub fn cost(regions: &[Region], offers: &Offers) -> Cost {
    let Some(catalog) = &offers.hetzner else {
        return Cost::nothing("EUR");
    };
    let prices = regions.iter().flat_map(|region| match &region.site {
        Site::Hetzner(site) => hetzner::prices(region, site, catalog),
        Site::Proxmox(_) | Site::Hosts(_) => Vec::new(),
    });
    Cost::sum(&catalog.currency, prices)
}

/// A create's steps: each resource, each node's boot, and each region's platform.
pub fn step_count(deployment: &Deployment) -> usize {
    resources(deployment).len() + deployment.node_count() + deployment.regions.len()
}

/// Starts every name. The id keeps it unique, and it leaves room for a region and a node.
fn stem(id: DeploymentId, fqdn: &Fqdn) -> String {
    format!("{}-{}", shortened(fqdn.first_label(), 20), id.short())
}

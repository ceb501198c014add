//! The planner: what a deployment consists of, in which order, and for how much.
//!
//! It has no I/O, clock or randomness, and it leaves to each provider what is particular to it.
//! [`lay_out`] makes the choices that are recorded once, such as names and addresses. [`resources`]
//! derives all else from that record on every wake-up, so no graph of steps is stored.

pub mod addons;
mod apply;
mod autoscaling;
mod change;
pub mod ranges;
mod regions;
#[cfg(test)]
pub mod tests;

use rust_decimal::Decimal;

use crate::model::{
    Cost, Deployment, Ledger, Node, PlannedResource, Region, RegionKey, ResourceKind, ResourceSpec,
};
use crate::providers;
use crate::providers::{NoRoom, Offers, PROVIDERS};

pub use apply::wanted_spec;
pub use autoscaling::check_k3s_for_autoscaler;
pub use change::{
    Change, PlanAction, Revision, changes, classify_drift, ledger_for_rebuild, record_steps_left,
    steps_left, surplus_filter,
};
pub use regions::{choose_sizes, lay_out};

/// What should exist now. During an update, that leaves out what is queued or being removed.
pub fn resources(deployment: &Deployment) -> Vec<PlannedResource> {
    let spec = &deployment.spec;
    let shared = PROVIDERS
        .iter()
        .flat_map(|provider| provider.shared_resources(deployment));
    let mut all: Vec<_> = shared.collect();
    for region in deployment
        .regions
        .iter()
        .filter(|region| region.is_desired())
    {
        let provider = providers::of(region.provider);
        all.extend(provider.region_resources(deployment, &region.with_current_nodes()));
    }
    if let (Some(name), Some(location)) = (&spec.object_storage_bucket, &spec.object_storage_region)
    {
        let location = location.clone();
        all.push(PlannedResource::new(
            name,
            None,
            ResourceSpec::Bucket { location },
        ));
    }
    if spec.sovereign_pool_domain.is_some() {
        let published = deployment.published_regions().into_iter();
        let on_tenant_network =
            (published.clone()).filter(|region| region.capabilities().uses_tenant_network);
        let records = ResourceSpec::Dns {
            tenant_addresses: on_tenant_network
                .filter_map(|region| region.addresses.ingress)
                .collect(),
            regions: published.map(|region| region.key.clone()).collect(),
            topology: spec.bcp_topology,
            is_api_closed: spec.api_access.is_some(),
        };
        all.push(PlannedResource::new(&spec.fqdn, None, records));
    }
    all
}

/// The resources that can be made now. The others wait for a node: to report the address that DHCP
/// gave it, or to be in its cluster.
pub fn creatable_resources(deployment: &Deployment) -> Vec<PlannedResource> {
    let lacks_address = |region: &Region| {
        region.capabilities().uses_tenant_network && region.addresses.ingress.is_none()
    };
    let mut all = resources(deployment);
    // A rebuild that has failed goes on only when it is asked for again.
    let is_put_off = |key: &RegionKey| {
        deployment
            .region(key)
            .is_some_and(|it| it.is_left_behind && it.rebuild.is_some())
    };
    all.retain(|planned| !planned.resource.region.as_ref().is_some_and(is_put_off));
    all.retain(|planned| match planned.resource.kind() {
        ResourceKind::Dns => !deployment
            .published_regions()
            .into_iter()
            .any(lacks_address),
        _ => awaited_node(planned, deployment).is_none(),
    });
    all
}

/// The node that this resource waits for, until its cluster has been seen to have it.
fn awaited_node<'a>(planned: &PlannedResource, deployment: &'a Deployment) -> Option<&'a Node> {
    let key = planned
        .resource
        .region
        .as_ref()
        .filter(|_| planned.needs_node)?;
    let node = deployment.region(key)?.node(&planned.resource.name);
    node.filter(|node| !node.boot.is_registered)
}

/// Copies what the providers have handed out, such as addresses, from the ledger to the regions.
pub fn sync_from_ledger(deployment: &mut Deployment, ledger: &Ledger) {
    for region in &mut deployment.regions {
        providers::of(region.provider).sync_from_ledger(&deployment.spec, region, ledger);
    }
}

/// Gives each new machine a host, where that is Landfall's to do. Returns warnings.
pub fn place(
    deployment: &mut Deployment,
    before: &[Region],
    offers: &Offers,
) -> Result<Vec<String>, NoRoom> {
    let mut warnings = Vec::new();
    for provider in PROVIDERS {
        warnings.extend(provider.place(deployment, before, offers)?);
    }
    Ok(warnings)
}

pub fn cost(regions: &[Region], offers: &Offers) -> Cost {
    let (mut hourly, mut monthly) = (Decimal::ZERO, Decimal::ZERO);
    for region in regions {
        let catalog = offers.catalog(region.provider).into_iter();
        for price in
            catalog.flat_map(|catalog| providers::of(region.provider).prices(region, catalog))
        {
            hourly += price.hourly;
            monthly += price.monthly;
        }
    }
    let first_catalog = offers.catalogs.values().next();
    let currency = first_catalog.map_or("EUR", |catalog| &catalog.currency);
    Cost::new(currency, hourly, monthly)
}

/// A size that is no longer sold keeps its last price.
fn record_prices(region: &mut Region, offers: &Offers) {
    let catalog = offers.catalog(region.provider);
    if let Some(mut prices) =
        catalog.and_then(|it| providers::of(region.provider).price_list(region, it))
    {
        let earlier = region.prices.take().into_iter().flat_map(|it| it.servers);
        prices.servers = earlier.chain(prices.servers).collect();
        region.prices = Some(prices);
    }
}

/// A create's steps: each resource, each node's boot, and each region's platform.
pub fn step_count(deployment: &Deployment) -> usize {
    resources(deployment).len() + deployment.nodes().count() + deployment.regions.len()
}

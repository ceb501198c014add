//! What the cluster autoscaler may add to a region.

use crate::model::{AutoscalingGroup, Cost, NodePool, Region, RegionSpec, Spec};
use crate::providers;
use crate::providers::Offers;

/// The autoscaler lists kinds of object that earlier versions do not serve.
const OLDEST_K3S: [u16; 2] = [1, 34];

/// Records a group for each pool that may have more nodes than its `count`.
pub fn record_groups(region: &mut Region, wanted: &RegionSpec, offers: &Offers) {
    let Some(catalog) = offers.catalog(region.provider) else {
        return;
    };
    let group = |pool: &NodePool| {
        let size = pool.size.clone()?;
        let prices = providers::of(region.provider).node_prices(region, &size, catalog);
        let hourly = prices.iter().map(|price| price.hourly).sum();
        let monthly = prices.iter().map(|price| price.monthly).sum();
        Some(AutoscalingGroup {
            pool: pool.name.clone(),
            size,
            most_nodes: (pool.most_nodes() - pool.count) as usize,
            price: Cost::new(&catalog.currency, hourly, monthly),
        })
    };
    let groups = wanted
        .pools
        .iter()
        .filter(|pool| autoscales(pool))
        .filter_map(group);
    region.autoscaling = groups.collect();
    region.has_had_autoscaler |= !region.autoscaling.is_empty();
}

fn autoscales(pool: &NodePool) -> bool {
    pool.most_nodes() > pool.count
}

pub fn check_k3s_for_autoscaler(spec: &Spec) -> Result<(), String> {
    let mut pools = spec.regions.iter().flat_map(|region| &region.pools);
    let [major, minor] = OLDEST_K3S;
    match spec.k3s_version.numbers()[..2] < OLDEST_K3S[..] && pools.any(autoscales) {
        true => Err(format!(
            "must be v{major}.{minor} or later for a pool with a maxCount"
        )),
        false => Ok(()),
    }
}

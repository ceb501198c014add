//! Which region a hot standby serves from.

use crate::input::ValidationErrors;
use crate::model::{RegionKey, Spec, Topology};

/// The spec must have its final regions and topology. If the active region has gone, the primary
/// serves again.
pub fn choose_active_region(
    spec: &mut Spec,
    given: Option<&RegionKey>,
    errors: &mut ValidationErrors,
) {
    let is_hot_standby = spec.bcp_topology == Topology::ActiveHotstandby;
    if given.is_some_and(|key| spec.region(key).is_none()) {
        let keys: Vec<_> = spec.regions.iter().map(|it| &*it.key).collect();
        errors.add(
            "/activeRegion",
            format!("is not a region; the keys are {}", keys.join(", ")),
        );
    } else if given.is_some() && !is_hot_standby {
        let why = format!(
            "is only for active-hotstandby, and bcpTopology is {}",
            spec.bcp_topology
        );
        errors.add("/activeRegion", why);
    }
    let chosen = given.or(spec.active_region.as_ref());
    spec.active_region = chosen
        .filter(|key| is_hot_standby && **key != RegionKey::primary() && spec.region(key).is_some())
        .cloned();
}

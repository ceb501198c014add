//! Which of the providers' findings count, and which lost nodes can have a successor.

use std::collections::BTreeSet;

use crate::model::{Deployment, Drift, Ledger, Remedy};
use crate::plan::resources;

pub fn classify_drift(deployment: &Deployment, ledger: &Ledger, drift: &mut Vec<Drift>) {
    // What is on its way out is no loss.
    let planned = resources(deployment).into_iter();
    let planned: BTreeSet<_> = planned.map(|it| it.resource.key()).collect();
    drift.retain(|it| planned.contains(&it.key));
    drift.sort_by(|a, b| a.key.cmp(&b.key));

    let lost = drift.iter().filter(|it| it.remedy == Remedy::Replace);
    let lost: BTreeSet<_> = lost.map(|it| it.key.name.clone()).collect();
    for item in drift.iter_mut().filter(|it| it.remedy == Remedy::Replace) {
        let region = ledger[&item.key].resource.region.as_ref();
        let region = region.and_then(|key| deployment.region(key));
        if let Some((region, node)) = region.and_then(|it| Some((it, it.node(&item.key.name)?)))
            && !region.has_quorum_without(node, |other| !lost.contains(&other.name))
        {
            item.problem += ", and etcd's quorum with it; rebuild the region";
            item.remedy = Remedy::Rebuild;
        }
    }

    // A new node has nothing to join in a region that is lost.
    let region_of = |item: &Drift| ledger[&item.key].resource.region.clone();
    let beyond_repair = drift.iter().filter(|it| it.remedy == Remedy::Rebuild);
    let beyond_repair: BTreeSet<_> = beyond_repair.map(region_of).collect();
    for item in drift.iter_mut().filter(|it| it.remedy == Remedy::Replace) {
        if beyond_repair.contains(&region_of(item)) {
            item.remedy = Remedy::Rebuild;
        }
    }
}

//! How the ledger differs from what a deployment should become. A preview lists it, and an update
//! has ended when nothing is left of it.

use std::collections::BTreeSet;

use serde::Serialize;
use utoipa::ToSchema;

use crate::input::enum_schema;
use crate::model::{
    Deployment, Ledger, LedgerEntry, PlannedResource, Region, RegionKey, Resource, ResourceKey,
    ResourceKind, ResourceState, states,
};
use crate::plan::{awaited_node, resources};
use crate::providers;

states!(
    /// What would be done to a resource.
    PlanAction {
        Create,
        Update,
        Delete,
    }
);
enum_schema!(PlanAction);

#[derive(Serialize, ToSchema)]
#[schema(as = PlannedChange)]
pub struct Change {
    pub action: PlanAction,
    pub kind: ResourceKind,
    /// In the plan of a create, `<id>` stands for the part that comes from the new id.
    pub name: String,
    pub region: Option<RegionKey>,
    /// Of a machine or a load balancer.
    #[schema(example = "cpx22")]
    pub size: Option<String>,
    /// The host of a guest, where the provider names hosts.
    pub host: Option<String>,
}

impl Change {
    pub fn new(action: PlanAction, resource: &Resource) -> Self {
        let provider = resource.provider().map(providers::of);
        Self {
            action,
            kind: resource.kind(),
            name: resource.name.clone(),
            region: resource.region.clone(),
            size: provider.and_then(|it| it.size_of(resource)),
            host: provider.and_then(|it| it.planned_host(resource)),
        }
    }

    /// To what runs inside a region's cluster.
    pub fn inside(kind: ResourceKind, region: &RegionKey) -> Self {
        Self {
            action: PlanAction::Update,
            kind,
            name: region.to_string(),
            region: Some(region.clone()),
            size: None,
            host: None,
        }
    }
}

/// All but changes to the platform, whose objects hold secrets and are not the planner's.
pub fn changes(deployment: &Deployment, ledger: &Ledger) -> Vec<Change> {
    let wanted = resources(&deployment.after_update());
    let exists = |entry: &&LedgerEntry| {
        let observed = &entry.observed;
        entry.is_live()
            && (entry.state == ResourceState::Created
                || observed.needs_update
                || observed.provider_id.is_some())
    };
    let mut changes = Vec::new();
    // The labels of a host that the region can do without are set whenever it comes.
    let can_wait =
        |it: &PlannedResource| awaited_node(it, deployment).is_some_and(|node| node.is_optional);
    for planned in wanted
        .iter()
        .filter(|it| !it.is_done(ledger) && !can_wait(it))
    {
        let action = match ledger.get(&planned.resource.key()).filter(exists) {
            Some(_) => PlanAction::Update,
            None => PlanAction::Create,
        };
        changes.push(Change::new(action, &planned.resource));
    }
    let wanted: BTreeSet<_> = wanted.iter().map(|it| it.resource.key()).collect();
    let unwanted = ledger
        .iter()
        .filter(|(key, it)| it.is_live() && !wanted.contains(key));
    changes.extend(unwanted.map(|(_, it)| Change::new(PlanAction::Delete, &it.resource)));
    let upgrading = deployment.regions.iter();
    let upgrading = upgrading.filter(|it| it.is_desired() && it.upgrade.is_some());
    changes.extend(upgrading.map(|it| Change::inside(ResourceKind::K3s, &it.key)));
    for region in deployment.regions.iter().filter(|it| it.is_desired()) {
        let relabelled = region.nodes.iter().filter(|it| it.awaits_scheduling());
        changes.extend(relabelled.map(|node| Change {
            name: node.name.clone(),
            ..Change::inside(ResourceKind::Node, &region.key)
        }));
    }
    changes
}

/// Each change, and each node and region that is on its way in or out. A region that has been left
/// behind does not count.
pub fn steps_left(deployment: &Deployment, ledger: &Ledger) -> usize {
    let is_left_behind =
        |key: &RegionKey| deployment.region(key).is_some_and(|it| it.is_left_behind);
    let mut changes = changes(deployment, ledger);
    changes.retain(|change| !change.region.as_ref().is_some_and(is_left_behind));
    let regions = deployment.regions.iter().filter(|it| !it.is_left_behind);
    let nodes = regions.clone().flat_map(|it| &it.nodes);
    changes.len()
        + regions.filter(|it| !it.is_settled()).count()
        + nodes.filter(|node| node.is_changing()).count()
}

/// Returns a test for what must be deleted now: everything in a region that is being removed,
/// nothing in one that is only leaving, and otherwise whatever is no longer planned. A rebuild also
/// takes what the old cluster had made for itself.
pub fn surplus_filter(
    deployment: &Deployment,
    ledger: &Ledger,
) -> impl Fn(&Resource) -> bool + use<> {
    let regions_that = |are: fn(&Region) -> bool| -> BTreeSet<RegionKey> {
        let regions = deployment.regions.iter().filter(|region| are(region));
        regions.map(|region| region.key.clone()).collect()
    };
    let (leaving, removing) = (
        regions_that(Region::is_leaving),
        regions_that(Region::is_removing),
    );
    let live = ledger.iter().filter(|(_, entry)| entry.is_live());
    let mut unplanned: BTreeSet<ResourceKey> = live.map(|(key, _)| key.clone()).collect();
    let planned = resources(deployment);
    let was_made_by_old_cluster = made_by_old_clusters(deployment, &planned);
    for PlannedResource { resource, .. } in planned {
        // A name that has moved to another region leaves the old resource of that name behind.
        if ledger
            .get(&resource.key())
            .is_some_and(|it| it.resource.region == resource.region)
        {
            unplanned.remove(&resource.key());
        }
    }
    move |resource| match &resource.region {
        Some(key) if removing.contains(key) => true,
        Some(key) if leaving.contains(key) => false,
        _ if was_made_by_old_cluster(resource) => true,
        // A seed image has no row of its own, and goes with its VM.
        _ if resource.kind() == ResourceKind::Iso
            && unplanned.contains(&ResourceKey::new(ResourceKind::Vm, &resource.name)) =>
        {
            true
        }
        _ => unplanned.contains(&resource.key()),
    }
}

/// The ledger may never have heard of these. A restored cluster takes its load balancers back.
fn made_by_old_clusters(
    deployment: &Deployment,
    planned: &[PlannedResource],
) -> impl Fn(&Resource) -> bool + use<> {
    let mut kinds = BTreeSet::new();
    for region in deployment
        .regions
        .iter()
        .filter(|it| !it.kubeconfig_received)
    {
        if let Some(rebuild) = &region.rebuild {
            kinds.insert((region.key.clone(), ResourceKind::Server));
            if rebuild.snapshot.is_none() {
                kinds.insert((region.key.clone(), ResourceKind::LoadBalancer));
            }
        }
    }
    let planned: BTreeSet<_> = planned.iter().map(|it| it.resource.key()).collect();
    move |resource| {
        let place = resource.region.clone().map(|key| (key, resource.kind()));
        place.is_some_and(|place| kinds.contains(&place)) && !planned.contains(&resource.key())
    }
}

/// Shows in a running update how much is left, and returns that. The update's end is one more step.
pub fn record_steps_left(deployment: &mut Deployment, ledger: &Ledger) -> usize {
    let left = steps_left(deployment, ledger);
    deployment.lifecycle.set_steps_left(left + 1);
    left
}

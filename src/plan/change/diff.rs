//! How the ledger differs from what a deployment should become. A preview lists it, and an update
//! has ended when nothing is left of it.

use std::collections::BTreeSet;

use serde::Serialize;
use utoipa::ToSchema;

use crate::domain::{
    Deployment, Entry, Ledger, Node, Passage, RegionKey, Resource, ResourceKey, ResourceKind,
    ResourceState, states,
};
use crate::plan::{Planned, hosts, resources};

states!(
    /// What would be done to a resource.
    PlanAction {
        Create,
        Update,
        Delete,
    }
);

#[derive(Serialize, ToSchema)]
#[schema(as = PlannedChange)]
pub struct Change {
    pub action: PlanAction,
    pub kind: ResourceKind,
    /// In the plan of a create, the id inside a name is not yet the deployment's own.
    pub name: String,
    pub region: Option<RegionKey>,
}

impl Change {
    pub fn new(action: PlanAction, resource: &Resource) -> Self {
        Self {
            action,
            kind: resource.kind(),
            name: resource.name.clone(),
            region: resource.region.clone(),
        }
    }

    /// To what runs inside a region's cluster.
    pub fn inside(kind: ResourceKind, region: &RegionKey) -> Self {
        Self {
            action: PlanAction::Update,
            kind,
            name: region.to_string(),
            region: Some(region.clone()),
        }
    }
}

/// All but changes to the platform, whose objects hold secrets and are not the planner's.
pub fn changes(deployment: &Deployment, ledger: &Ledger) -> Vec<Change> {
    let wanted = resources(&deployment.settled());
    let exists = |entry: &&Entry| {
        let facts = &entry.facts;
        entry.is_live()
            && (entry.state == ResourceState::Created
                || facts.revisit
                || facts.provider_id.is_some())
    };
    let mut changes = Vec::new();
    // The labels of a host that the region can do without are set whenever it comes.
    let can_wait =
        |it: &Planned| hosts::awaited_by(&it.resource, deployment).is_some_and(Node::is_optional);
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
    let upgrading = upgrading.filter(|it| it.stays() && it.change.upgrade.is_some());
    changes.extend(upgrading.map(|it| Change::inside(ResourceKind::K3s, &it.key)));
    changes
}

/// Each change, and each node and region that is on its way in or out.
pub fn steps_left(deployment: &Deployment, ledger: &Ledger) -> usize {
    let regions = deployment.regions.iter();
    let nodes = regions.clone().flat_map(|it| &it.nodes);
    changes(deployment, ledger).len()
        + regions.filter(|it| !it.takes_traffic()).count()
        + (nodes.filter(|it| it.change.passage.is_some() || it.change.cordoned)).count()
}

/// Tells the resources whose time to be removed has come, among all that are the deployment's.
pub fn is_surplus(deployment: &Deployment, ledger: &Ledger) -> impl Fn(&Resource) -> bool + use<> {
    let regions_that_are = |passage| -> BTreeSet<RegionKey> {
        let regions = deployment.regions.iter().filter(|it| it.is(passage));
        regions.map(|it| it.key.clone()).collect()
    };
    let (spared, doomed) = (
        regions_that_are(Passage::Leaving),
        regions_that_are(Passage::Removing),
    );
    let live = ledger.iter().filter(|(_, entry)| entry.is_live());
    let mut unplanned: BTreeSet<ResourceKey> = live.map(|(key, _)| key.clone()).collect();
    for Planned { resource, .. } in resources(deployment) {
        // A name that has moved to another region leaves its old bearer behind.
        if ledger
            .get(&resource.key())
            .is_some_and(|it| it.resource.region == resource.region)
        {
            unplanned.remove(&resource.key());
        }
    }
    move |resource| match &resource.region {
        Some(key) if doomed.contains(key) => true,
        Some(key) if spared.contains(key) => false,
        // A seed image has no row of its own, and goes with its VM.
        _ if resource.kind() == ResourceKind::Iso
            && unplanned.contains(&ResourceKey::new(ResourceKind::Vm, &resource.name)) =>
        {
            true
        }
        _ => unplanned.contains(&resource.key()),
    }
}

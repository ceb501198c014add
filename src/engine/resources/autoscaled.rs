//! Keeps the record of the nodes that the cluster autoscaler adds and deletes.
//!
//! Once recorded they are nodes like any other, so an update can drain and delete them. In the
//! cluster this does what the autoscaler leaves undone: it deletes the Nodes of its deleted
//! machines, and spares those that hold data.

use std::collections::BTreeSet;

use super::ResourceReconciler;
use super::retry::with_retries;
use crate::engine::context::ReconcileContext;
use crate::engine::scheduling;
use crate::integrations::WriteGate;
use crate::integrations::kubernetes::Cluster;
use crate::model::rollout::{ObservedNodes, record_readiness};
use crate::model::{
    BootStage, Deployment, Ledger, LedgerEntry, Node, NodeEvent, NodeStatus, Note, Region,
    RegionKey, RegionSpec, ResourceState, StepError, lost_claims,
};
use crate::plan;
use crate::providers::AutoscaledMachine;
use crate::store::Locked;

/// What has been seen and done in one region's cluster.
#[derive(Default)]
struct Visit {
    observed: Option<ObservedNodes>,
    scheduling: scheduling::Applied,
}

/// Returns whether there are other nodes now, or other work for them. If a provider has to be called,
/// this commits `locked` and returns a new lock.
pub async fn track_autoscaled(
    context: &ReconcileContext,
    mut locked: Locked,
) -> Result<(Locked, bool), StepError> {
    let Locked { tx, deployment, .. } = &mut locked;
    let mut clusters = Vec::new();
    for region in &deployment.regions {
        if region.has_had_autoscaler && region.is_desired() {
            let cluster = context.backends.cluster(tx, deployment.id, region).await?;
            clusters.extend(cluster.map(|cluster| (region.clone(), cluster)));
        }
    }
    if clusters.is_empty() {
        return Ok((locked, false));
    }
    let ledger = locked.ledger().await?;
    let reconciler = ResourceReconciler::commit_for_sweep(context, locked, ledger).await?;

    // The Nodes are read first, so one whose machine the listing lacks has really lost it.
    let mut visits = Vec::new();
    for (_, cluster) in &clusters {
        let observed = cluster.observe_nodes().await.ok();
        visits.push(Visit {
            observed,
            ..Visit::default()
        });
    }
    let machines = list_machines(&reconciler).await?;
    for ((region, cluster), visit) in clusters.iter().zip(&mut visits) {
        if let Err(error) = tend(&context.gate, cluster, region, &machines, visit).await {
            tracing::debug!(%error, "the next look at the autoscaler's nodes makes up for this");
        }
    }

    let mut locked = context.lock().await?;
    let mut has_changed = false;
    for ((region, _), visit) in clusters.iter().zip(&visits) {
        has_changed |= record(&mut locked, &region.key, &machines, visit).await?;
    }
    Ok((locked, has_changed))
}

/// An update cannot end without the listing, and so tries again.
async fn list_machines(
    reconciler: &ResourceReconciler<'_>,
) -> Result<Vec<AutoscaledMachine>, StepError> {
    let mut machines = Vec::new();
    for account in &reconciler.accounts {
        let listing = || account.autoscaled_machines();
        machines.extend(match reconciler.deployment.operation().is_running() {
            true => {
                with_retries(
                    &reconciler.ledger,
                    "Listing the autoscaler's machines",
                    None,
                    listing,
                )
                .await?
            }
            false => listing().await?,
        });
    }
    Ok(machines)
}

async fn tend(
    gate: &WriteGate,
    cluster: &Cluster,
    region: &Region,
    machines: &[AutoscaledMachine],
    visit: &mut Visit,
) -> Result<(), StepError> {
    let Some(observed) = &visit.observed else {
        return Ok(());
    };
    let autoscaled = Vec::from_iter(observed.0.iter().filter(|(_, seen)| seen.is_autoscaled));
    if autoscaled.is_empty() {
        return Ok(());
    }
    let volumes = cluster.bound_volumes().await?;
    for (name, seen) in autoscaled {
        let holds_data = !lost_claims(&volumes, &BTreeSet::from([&**name])).is_empty();
        if !seen.is_ready && machines.iter().all(|it| it.node.name != *name) {
            gate.pass(cluster.delete_node(name)).await?;
        } else if holds_data != seen.is_kept_for_data {
            gate.pass(cluster.keep_node_for_data(name, holds_data))
                .await?;
        }
    }
    let mut stale = scheduling::stale_nodes(region);
    stale.retain(|node| node.is_autoscaled);
    visit.scheduling = scheduling::apply(gate, cluster, region, &stale, observed).await?;
    Ok(())
}

/// Nodes and their rows in the ledger change together, or a sweep would take a machine for surplus.
async fn record(
    locked: &mut Locked,
    key: &RegionKey,
    machines: &[AutoscaledMachine],
    visit: &Visit,
) -> Result<bool, StepError> {
    let mut ledger = locked.ledger().await?;
    let is_updating = locked.deployment.operation().is_running();
    let Deployment { spec, regions, .. } = &mut locked.deployment;
    let (Some(spec), Some(region)) = (
        spec.region(key),
        regions.iter_mut().find(|it| it.key == *key),
    ) else {
        return Ok(false);
    };
    let outline = |region: &Region| {
        let nodes = region.autoscaled_nodes();
        Vec::from_iter(nodes.map(|it| (it.name.clone(), it.private_ip, it.phase)))
    };
    let before = outline(region);
    let machines: Vec<_> = machines.iter().filter(|it| it.region == *key).collect();
    let (mut entries, mut notes) = (Ledger::new(), Vec::new());
    forget_deleted(region, &machines, &ledger, &mut entries, &mut notes);
    for machine in machines {
        match region.node_mut(&machine.node.name) {
            Some(known) if known.is_autoscaled => known.private_ip = machine.node.private_ip,
            Some(_) => {}
            None => {
                notes.push(Note::info(format!(
                    "The autoscaler has added {}",
                    machine.node.name
                )));
                entries.insert(machine.entry.resource.key(), machine.entry.clone());
                region.nodes.push(new_node(machine, spec));
            }
        }
    }
    scheduling::record(region, &visit.scheduling);
    if let Some(observed) = &visit.observed {
        notes.extend(record_readiness(region, observed));
    }
    if is_updating {
        region.fit_autoscaled_nodes();
    }
    let has_changed = outline(region) != before;

    for note in notes {
        locked.note(note.in_region(key));
    }
    if !entries.is_empty() {
        locked.write_ledger(&entries);
        ledger.extend(entries);
        plan::sync_from_ledger(&mut locked.deployment, &ledger);
    }
    Ok(has_changed)
}

fn forget_deleted(
    region: &mut Region,
    machines: &[&AutoscaledMachine],
    ledger: &Ledger,
    entries: &mut Ledger,
    notes: &mut Vec<Note>,
) {
    let is_gone =
        |node: &Node| node.is_autoscaled && machines.iter().all(|it| it.node.name != node.name);
    // A node that an update has begun to remove stays that update's to finish.
    for node in region
        .nodes
        .iter_mut()
        .filter(|it| is_gone(it) && it.is_leaving())
    {
        node.apply(NodeEvent::SafeToDelete);
    }
    for node in region
        .nodes
        .extract_if(.., |it| is_gone(it) && !it.is_removing())
    {
        notes.push(Note::info(format!(
            "The autoscaler has deleted {}",
            node.name
        )));
        for (key, entry) in ledger.iter().filter(|(key, _)| key.name == node.name) {
            let state = ResourceState::Deleted;
            entries.insert(
                key.clone(),
                LedgerEntry {
                    state,
                    ..entry.clone()
                },
            );
        }
    }
}

/// It boots without Landfall, and no operation waits for it.
fn new_node(machine: &AutoscaledMachine, region: &RegionSpec) -> Node {
    let mut node = Node {
        is_autoscaled: true,
        is_optional: true,
        status: NodeStatus::Booting,
        ..machine.node.clone()
    };
    node.boot.reach(BootStage::Finished);
    if let Some(pool) = region.pool(&node.pool) {
        node.set_scheduling(&pool.scheduling);
    }
    node
}

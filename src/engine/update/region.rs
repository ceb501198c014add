//! One round's work inside one region's cluster.
//!
//! An update waits only for what it has changed. A cluster with nothing to do is not called, and a
//! node or a release that was broken before holds nothing up.

use super::{data_guard, upgrade};
use crate::backends::Backends;
use crate::engine::context::ReconcileContext;
use crate::engine::observe;
use crate::engine::observe::{RegionObservation, RegionTarget};
use crate::integrations::WriteGate;
use crate::integrations::kubernetes::{Cluster, Verdict};
use crate::model::rollout::{NodeAction, RoundResult, UpgradeProgress};
use crate::model::{ErrorCode, K3sVersion, Node, Region, StepError, rollout};
use crate::store::Locked;

/// What a round has to do in one cluster.
pub struct RegionUpdate {
    /// It lists only the new nodes, so its verdict waits for no others.
    target: RegionTarget,
    /// With all of its nodes.
    region: Region,
    /// Set when it is this region's turn to be upgraded.
    upgrade_to: Option<K3sVersion>,
    accepts_data_loss: bool,
}

/// What a round has seen and done in one cluster.
pub struct RegionOutcome {
    pub observation: RegionObservation,
    pub nodes: RoundResult,
    pub upgrade: Option<UpgradeProgress>,
    pub is_draining: bool,
    /// That of the node actions or the upgrade. The observation has that of the platform and the new nodes.
    work: Verdict,
}

impl RegionOutcome {
    /// The worse of the two verdicts.
    pub fn verdict(&self) -> &Verdict {
        match (&self.observation.verdict, &self.work) {
            (observed @ Verdict::Failed(_), _) | (observed, Verdict::Ready) => observed,
            (_, work) => work,
        }
    }

    /// An upgrade would wait for ever for a Node whose machine the autoscaler has deleted.
    pub fn may_wait_for_deleted_node(&self) -> bool {
        let mut nodes = self.nodes.observed.iter().flat_map(|it| it.0.values());
        self.upgrade.is_some() && nodes.any(|node| node.is_autoscaled && !node.is_ready)
    }

    pub fn has_stalled_release(&self) -> bool {
        let RegionObservation {
            cluster, verdict, ..
        } = &self.observation;
        cluster.is_some()
            && matches!(verdict, Verdict::Failed(error) if error.code == ErrorCode::PlatformFailed)
    }
}

/// The regions that have anything to do. What this marks in `locked` must be committed before they run.
pub async fn pending_updates(
    backends: &Backends,
    locked: &mut Locked,
) -> Result<Vec<RegionUpdate>, StepError> {
    let mut targets = observe::targets(backends, locked).await?;
    let awaits_flux = locked.deployment.operation().options.await_flux;
    for target in &mut targets {
        // The verdict waits only for what this update changes.
        target.with_flux &= target.region.is_arriving() || awaits_flux;
        target.forget_outdated_platform(&mut locked.deployment);
        if has_work(target) || target.region.upgrade.is_some() {
            let (key, now) = (&target.region.key, locked.now);
            if let Some(news) =
                rollout::leave_behind_if_unreachable(&mut locked.deployment, key, now)
            {
                locked.note(news);
            }
        }
    }

    let deployment = &mut locked.deployment;
    let upgrading = rollout::begin_next_upgrade(deployment);
    let mut updates = Vec::new();
    for mut target in targets {
        let is_upgrading = upgrading.as_ref() == Some(&target.region.key);
        let region = deployment.region(&target.region.key);
        let Some(region) =
            region.filter(|it| !it.is_left_behind && (is_upgrading || has_work(&target)))
        else {
            continue;
        };
        // A new region also counts its optional nodes, since etcd's quorum may need them.
        let is_new_optional =
            |node: &Node| region.is_arriving() && node.is_optional && node.is_desired();
        target
            .region
            .nodes
            .retain(|node| node.is_arriving() || is_new_optional(node));
        updates.push(RegionUpdate {
            target,
            region: region.clone(),
            upgrade_to: is_upgrading.then(|| deployment.spec.k3s_version.clone()),
            accepts_data_loss: deployment.operation().options.accept_data_loss,
        });
    }
    Ok(updates)
}

/// Apart from an upgrade, which waits for its turn.
fn has_work(target: &RegionTarget) -> bool {
    !target.is_platform_current()
        || target.with_flux
        || target.region.is_arriving()
        || target.region.has_changing_nodes()
}

pub async fn run(context: &ReconcileContext, update: &RegionUpdate) -> RegionOutcome {
    let observation = observe::apply_and_observe(context, &update.target).await;
    let mut outcome = RegionOutcome {
        nodes: RoundResult {
            observed: observation.nodes(),
            done: Vec::new(),
        },
        observation,
        upgrade: None,
        is_draining: update.region.nodes.iter().any(Node::is_draining),
        work: Verdict::Ready,
    };
    outcome.work = do_work(context, update, &mut outcome)
        .await
        .unwrap_or_else(Verdict::from);
    outcome
}

/// It adds to `outcome` as it goes, so that what was done before an error still counts.
async fn do_work(
    context: &ReconcileContext,
    update: &RegionUpdate,
    outcome: &mut RegionOutcome,
) -> Result<Verdict, StepError> {
    let cluster = update.target.connect(&context.egress())?;
    let (Some(cluster), Some(seen)) = (cluster, &outcome.observation.cluster) else {
        return Ok(Verdict::Ready);
    };
    if let Some(version) = &update.upgrade_to {
        return upgrade::advance(context, &cluster, seen, version, &mut outcome.upgrade).await;
    }

    let observed = seen.nodes();
    let next = rollout::node_actions(&update.region, &observed);
    let mut awaited = Vec::new();
    // No drain counts as done, and so no machine is deleted, but after this check in the same round.
    if !update.accepts_data_loss && update.region.nodes.iter().any(Node::is_leaving) {
        data_guard::check_leaving_nodes(&cluster, &update.region).await?;
    }
    for (name, action) in next.actions {
        let node = observed.0.get(&name).copied();
        match perform(&context.gate, &cluster, &name, node, action).await? {
            Verdict::Waiting(what) => awaited.push(what),
            _ => outcome.nodes.done.push((name, action)),
        }
    }
    if let Some(name) = next.held_for_quorum {
        awaited.push(format!(
            "the other control planes to be Ready: without {name}, etcd would lose its quorum"
        ));
    }
    awaited.extend(
        next.held_while_joining
            .map(|name| format!("{name} to join etcd or to fail, before it can go")),
    );
    Ok(awaited
        .into_iter()
        .next()
        .map_or(Verdict::Ready, Verdict::Waiting))
}

/// `node` is how the cluster has just shown the node, if it has it.
async fn perform(
    gate: &WriteGate,
    cluster: &Cluster,
    name: &str,
    node: Option<rollout::ObservedNode>,
    action: NodeAction,
) -> Result<Verdict, StepError> {
    match action {
        NodeAction::Cordon => gate.pass(cluster.cordon(name, true)).await?,
        NodeAction::Uncordon => {
            if node.is_some_and(|node| node.is_cordoned) {
                gate.pass(cluster.cordon(name, false)).await?;
            }
        }
        NodeAction::Drain { await_stop } => {
            let is_ready = node.is_some_and(|node| node.is_ready);
            if let Some(pods) = gate.pass(cluster.evict_pods(name, is_ready)).await? {
                return Ok(Verdict::Waiting(pods));
            }
            if await_stop && cluster.is_kubelet_running(name).await? {
                let awaited =
                    format!("k3s to stop on {name}: run `systemctl disable --now k3s` there");
                return Ok(Verdict::Waiting(awaited));
            }
        }
        NodeAction::LeaveEtcd => {
            if !gate.pass(cluster.leave_etcd(name)).await? {
                return Ok(Verdict::Waiting(format!("{name} to leave etcd")));
            }
        }
        NodeAction::DeleteNode => {
            let is_gone = gate.pass(cluster.delete_node(name)).await?;
            if !is_gone {
                return Ok(Verdict::Waiting(format!("the cluster to let go of {name}")));
            }
        }
    }
    Ok(Verdict::Ready)
}

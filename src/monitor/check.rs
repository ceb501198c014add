//! One check of one deployment: it asks, writes what is news, and then acts.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, Utc};
use futures_util::future::join_all;

use super::drift::DriftReport;
use super::findings::Findings;
use super::probe::{ClusterReport, SnapshotReport};
use super::{Monitor, drift, lock, probe};
use crate::model::{
    ClusterSight, ComponentSource, Deployment, Health, HealthCode, HealthProblem, Kubeconfig,
    NodeStatus, Note, OperationState, Region, RegionKey, RepairRefusal, StepError,
};
use crate::service::ProblemCode;
use crate::store::{DueCheck, Locked};
use crate::wire::Message;

/// How long auto-repair waits after a refusal, since each attempt asks the provider.
const REPAIR_RETRY_MINUTES: u64 = 10;

/// All that a check has learned.
struct Check {
    now: DateTime<Utc>,
    problems: Vec<HealthProblem>,
    regions: Vec<RegionReport>,
    drift: Option<DriftReport>,
}

struct RegionReport {
    key: RegionKey,
    cluster: Result<ClusterReport, StepError>,
    snapshots: Option<SnapshotReport>,
}

/// What a check leads to, besides the changes to the record.
struct Outcome {
    is_conclusive: bool,
    node_to_replace: Option<String>,
}

/// What few checks do is boxed, or each of the hundreds under way would hold room for it.
pub async fn run(monitor: &Monitor, due: DueCheck) -> Result<(), StepError> {
    let now = due.now;
    let (seen, access) = monitor.backends.store.open_check(due)?;
    let check = ask(monitor, &seen, &access, now).await;

    // It is tried on a copy, since most checks find nothing and then need no lock.
    let mut checked = seen.clone();
    let mut outcome = check.apply(monitor, &mut checked);
    if checked != seen {
        let Some(stored) = Box::pin(write(monitor, &seen, &check)).await? else {
            return Ok(());
        };
        (checked, outcome) = stored;
    } else if outcome.is_conclusive && is_checked_at_due(monitor, &seen, now) {
        lock(&monitor.quiet).push((seen.id, seen.updated_at));
    }

    let answering = check.regions_to_catch_up(&checked);
    if !answering.is_empty() {
        if let Err(error) = Box::pin(monitor.service.catch_up(&checked, answering)).await {
            tracing::warn!(%error, deployment_id = %seen.id, "cannot apply the changes that a region is owed");
        }
    } else if let Some(name) = outcome.node_to_replace {
        Box::pin(repair(monitor, &checked, &name)).await?;
    }
    Ok(())
}

async fn ask(
    monitor: &Monitor,
    deployment: &Deployment,
    access: &BTreeMap<RegionKey, Kubeconfig>,
    now: DateTime<Utc>,
) -> Check {
    let settled: Vec<_> = deployment
        .regions
        .iter()
        .filter(|it| it.is_settled())
        .collect();
    let mut reports = Vec::new();
    for &region in &settled {
        reports.push(async move {
            let (cluster, snapshots) = tokio::join!(
                probe::cluster(monitor, deployment, region, access.get(&region.key), now),
                probe::snapshots(monitor, deployment, region, now),
            );
            RegionReport {
                key: region.key.clone(),
                cluster,
                snapshots,
            }
        });
    }
    let regions = join_all(reports).await;

    let mut findings = Findings::new(now);
    findings.add_unfinished_work(deployment);
    for (region, report) in settled.into_iter().zip(&regions) {
        findings.add_cluster(region, &report.cluster);
        if let Some(access) = access.get(&region.key) {
            findings.add_access(&region.key, access);
        }
        if let Some(snapshots) = &report.snapshots {
            findings.add_snapshots(&region.key, snapshots);
        }
    }
    let drift = match drift::is_due(monitor, deployment, &findings.problems, now) {
        true => Box::pin(drift::ask(monitor, deployment)).await,
        false => None,
    };
    findings.add_drift(deployment, drift.as_ref());
    Check {
        now,
        problems: findings.problems,
        regions,
        drift,
    }
}

impl Check {
    fn apply(&self, monitor: &Monitor, deployment: &mut Deployment) -> Outcome {
        let now = self.now;
        deployment.health.drift_due_at =
            drift::next_due(monitor, deployment, self.drift.as_ref(), now);
        if self.drift.is_some() {
            deployment.health.drift_operation = Some(deployment.operation().id);
        }

        let Deployment {
            health, regions, ..
        } = deployment;
        let watches = self
            .regions
            .iter()
            .filter_map(|it| Some((it.key.clone(), it.snapshots.as_ref()?.watch)));
        health.snapshots = watches.collect();
        if health.stale_at.is_some() && !health.is_current(now) {
            health.restart_clocks(now);
        }
        let watched = regions
            .iter()
            .filter(|it| it.is_settled() || it.rebuild.is_some());
        let watched: Vec<_> = watched.map(|region| &region.key).collect();
        let is_conclusive = health.record_check(self.problems.clone(), &watched, now);

        // A running operation keeps the regions' records itself.
        if !deployment.operation().is_running() {
            let Deployment {
                health, regions, ..
            } = deployment;
            for region in regions {
                if let Some(report) = self.regions.iter().find(|it| it.key == region.key) {
                    record_cluster(region, report.cluster.as_ref().ok(), health);
                }
            }
        }
        let node_to_replace = deployment.choose_repair(&self.sights(), now, monitor.backends.pace);
        Outcome {
            is_conclusive,
            node_to_replace,
        }
    }

    fn sights(&self) -> BTreeMap<RegionKey, ClusterSight> {
        let sight = |report: &RegionReport| {
            let cluster = report.cluster.as_ref().ok()?;
            let sight = ClusterSight {
                volumes: cluster.volumes.clone()?,
                nodes: cluster.observation.nodes(),
            };
            Some((report.key.clone(), sight))
        };
        self.regions.iter().filter_map(sight).collect()
    }

    /// After an update that did not succeed, nothing is made until the tenant asks again.
    fn regions_to_catch_up(&self, deployment: &Deployment) -> BTreeSet<RegionKey> {
        let may_act = deployment.operation().state == OperationState::Succeeded;
        let answering = self
            .regions
            .iter()
            .filter(|it| may_act && it.cluster.is_ok());
        let is_owed = |key: &RegionKey| deployment.region(key).is_some_and(|it| it.is_left_behind);
        answering.map(|it| it.key.clone()).filter(is_owed).collect()
    }
}

/// A node's status turns bad only along with a problem, so that it too is forgiven one check.
fn record_cluster(region: &mut Region, report: Option<&ClusterReport>, health: &Health) {
    let is_silent = health.has_problem(HealthCode::ApiUnreachable, &region.key);
    let has_dead_node = health.has_problem(HealthCode::NodeNotReady, &region.key);
    for node in &mut region.nodes {
        let has_been_up =
            [NodeStatus::Ready, NodeStatus::NotReady, NodeStatus::Unknown].contains(&node.status);
        let is_ready = report.map(|it| it.observation.node_ready(&node.name) == Some(true));
        node.status = match is_ready {
            _ if !has_been_up => continue,
            None if is_silent => NodeStatus::Unknown,
            Some(true) => NodeStatus::Ready,
            Some(false) if has_dead_node => NodeStatus::NotReady,
            _ => continue,
        };
    }
    if let Some(ClusterReport { observation, .. }) = report {
        observation.record_k3s_versions(region);
        if observation.has_flux() {
            region.record_components(ComponentSource::Git, observation.components());
        }
    }
}

/// Someone who waits for the first check after an operation must be able to tell when it has come.
fn is_checked_at_due(monitor: &Monitor, deployment: &Deployment, now: DateTime<Utc>) -> bool {
    deployment.health.checked_at.is_none_or(|checked_at| {
        checked_at + monitor.settings.quiet_period() <= now
            || Some(checked_at) < deployment.operation().finished_at
    })
}

/// Returns the deployment as it was stored, or nothing if it has moved on since it was `seen`.
async fn write(
    monitor: &Monitor,
    seen: &Deployment,
    check: &Check,
) -> Result<Option<(Deployment, Outcome)>, StepError> {
    let _turn = monitor.transactions.acquire().await;
    let Some(mut locked) = lock_if_unchanged(monitor, seen).await? else {
        return Ok(None);
    };
    let (before, now) = (locked.deployment.health.clone(), locked.now);
    let outcome = check.apply(monitor, &mut locked.deployment);

    let health = &mut locked.deployment.health;
    let notes = news(&before.problems, &health.problems);
    let is_same_problem = |(old, new): (&HealthProblem, &HealthProblem)| old.is_same(new);
    let has_changed = before.problems.len() != health.problems.len()
        || !before
            .problems
            .iter()
            .zip(&health.problems)
            .all(is_same_problem)
        || before
            .state
            .is_some_and(|state| Some(state) != health.state);
    if outcome.is_conclusive || has_changed {
        health.checked_at = Some(now);
        health.stale_at = Some(now + monitor.settings.lifetime());
    }
    let (previous, state) = (before.state_at(now), health.state_at(now));
    for note in notes {
        locked.note(note);
    }
    if has_changed {
        if state != previous {
            locked.note(Note::info(format!("The deployment is {state}")));
        }
        let message = Message::health_changed(&locked.deployment, previous, now);
        locked.tx.announce(&message).await?;
    }
    Ok(Some((locked.commit().await?, outcome)))
}

/// What the check has seen says nothing once another operation or another check has come between.
async fn lock_if_unchanged(
    monitor: &Monitor,
    seen: &Deployment,
) -> Result<Option<Locked>, StepError> {
    let locked = monitor
        .backends
        .store
        .tenant(seen.tenant_id)
        .await?
        .lock(seen.id)
        .await?;
    let basis = |it: &Deployment| {
        let health = Health {
            checked_at: None,
            stale_at: None,
            ..it.health.clone()
        };
        (it.operation().id, it.operation().state, health)
    };
    Ok(locked.filter(|locked| basis(&locked.deployment) == basis(seen)))
}

fn news(before: &[HealthProblem], after: &[HealthProblem]) -> Vec<Note> {
    let mut notes = Vec::new();
    for problem in after {
        let earlier = before.iter().find(|it| it.is_same(problem));
        if earlier.is_none() {
            notes.push(Note::warn(&problem.detail).in_region(&problem.region));
        }
        if let Some(why) = &problem.repair_held_back
            && earlier.is_none_or(|it| it.repair_held_back.as_ref() != Some(why))
        {
            notes.push(
                Note::warn(format!("Auto-repair holds back: {why}")).in_region(&problem.region),
            );
        }
    }
    for problem in before.iter().filter(|it| !it.is_among(after)) {
        notes.push(
            Note::info(format!("No longer seen: {}", problem.detail)).in_region(&problem.region),
        );
    }
    notes
}

/// A refusal is kept, and the next check shows it as the reason for holding back.
async fn repair(monitor: &Monitor, seen: &Deployment, name: &str) -> Result<(), StepError> {
    let asked = Box::pin(monitor.service.auto_repair(seen, name)).await;
    let outcome = if asked.is_ok() { "begun" } else { "refused" };
    metrics::counter!("landfall_auto_repairs_total", "outcome" => outcome).increment(1);
    let Some(refusal) = asked
        .err()
        .filter(|it| it.code != ProblemCode::OperationInProgress)
    else {
        return Ok(());
    };
    let _turn = monitor.transactions.acquire().await;
    if let Some(mut locked) = lock_if_unchanged(monitor, seen).await? {
        locked.deployment.health.repair_refusal = Some(RepairRefusal {
            reason: refusal.detail,
            retry_at: locked.now + monitor.backends.pace.minutes(REPAIR_RETRY_MINUTES),
        });
        locked.commit().await?;
    }
    Ok(())
}

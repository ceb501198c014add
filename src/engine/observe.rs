//! Applies the platform to a region's cluster if it has changed, and reads the cluster's state.
//!
//! No transaction stays open across a call to a cluster, so it takes three steps: [`targets`] reads
//! the database, [`apply_and_observe`] calls the cluster, and [`RegionObservation::record`] writes.

use super::context::ReconcileContext;
use crate::backends::{Backends, PlatformKeys};
use crate::integrations::WriteGate;
use crate::integrations::egress::TenantEgress;
use crate::integrations::kubernetes::{Applied, ChartProgress, Cluster, Observation, Verdict};
use crate::model::platform_digest;
use crate::model::{
    Component, ComponentState, ErrorCode, Kind, Kubeconfig, Note, Region, RegionKey, Stage,
    StepError, rollout,
};
use crate::store::{Locked, Slot};
use std::collections::HashMap;

/// A region, and all that it takes to call its cluster.
pub struct RegionTarget {
    /// The verdict waits for the nodes that this copy lists.
    pub region: Region,
    /// Whether the verdict also waits for Flux.
    pub with_flux: bool,
    /// Not there until the region has sent its kubeconfig.
    access: Option<ClusterAccess>,
}

struct ClusterAccess {
    kubeconfig: Kubeconfig,
    platform: Vec<Stage>,
    platform_digest: String,
}

pub struct RegionObservation {
    pub region: RegionKey,
    pub verdict: Verdict,
    /// Not set if the cluster did not answer, or does not exist yet.
    pub cluster: Option<Observation>,
    /// The platform's digest, if all of it has just been applied and its charts are installed.
    applied_platform: Option<String>,
}

/// One for each region that is not being removed.
pub async fn targets(
    backends: &Backends,
    locked: &mut Locked,
) -> Result<Vec<RegionTarget>, StepError> {
    let Locked { tx, deployment, .. } = locked;
    let keys = match deployment
        .regions
        .iter()
        .any(|region| region.kubeconfig_received)
    {
        true => backends.platform_keys(tx, deployment.id).await?,
        false => PlatformKeys::default(),
    };
    let mut targets = Vec::new();
    for region in deployment
        .regions
        .iter()
        .filter(|region| region.is_desired())
    {
        let mut access = None;
        if region.kubeconfig_received {
            let stored = tx
                .secret(deployment.id, &Slot::kubeconfig(&region.key))
                .await?;
            let secrets = backends.region_secrets(tx, deployment, region).await?;
            let platform = keys.render(&secrets.inputs(deployment, region, &backends.platform))?;
            access = Some(ClusterAccess {
                kubeconfig: stored.access,
                platform_digest: platform_digest(&platform),
                platform,
            });
        }
        targets.push(RegionTarget {
            region: region.clone(),
            // An adopted cluster's Flux is its owner's to watch.
            with_flux: deployment.spec.gitops_repo_url.is_some() && !region.is_adopted(),
            access,
        });
    }
    Ok(targets)
}

impl RegionTarget {
    pub fn is_platform_current(&self) -> bool {
        self.platform_digest() == self.region.applied_platform
    }

    /// Makes [`apply_and_observe`] only observe.
    pub fn skip_apply(&mut self) {
        self.region.applied_platform = self.platform_digest();
    }

    fn platform_digest(&self) -> Option<String> {
        self.access
            .as_ref()
            .map(|access| access.platform_digest.clone())
    }

    /// Nothing, until the region has sent its kubeconfig.
    pub fn connect(&self, egress: &TenantEgress) -> Result<Option<Cluster>, StepError> {
        let access = self.access.as_ref();
        access
            .map(|access| Cluster::reach(&access.kubeconfig, &self.region, egress))
            .transpose()
    }
}

/// It cannot fail: an error becomes the verdict.
pub async fn apply_and_observe(
    context: &ReconcileContext,
    target: &RegionTarget,
) -> RegionObservation {
    let mut observation = RegionObservation {
        region: target.region.key.clone(),
        verdict: Verdict::Waiting(describe_missing_kubeconfig(&target.region)),
        cluster: None,
        applied_platform: None,
    };
    if let Err(error) = call_cluster(context, target, &mut observation).await {
        observation.verdict = error.into();
    }
    if !observation.verdict.is_ready()
        && let Some(error) = boot_failure(&target.region, &observation.nodes().unwrap_or_default())
    {
        observation.verdict = Verdict::Failed(error);
    }
    observation
}

/// It fills in `observation` as it goes, so that an apply counts even if the read after it fails.
async fn call_cluster(
    context: &ReconcileContext,
    target: &RegionTarget,
    observation: &mut RegionObservation,
) -> Result<(), StepError> {
    let (Some(cluster), Some(access)) = (target.connect(&context.egress())?, &target.access) else {
        return Ok(());
    };
    let (mut applied, mut chart) = (Applied::All, None);
    if !target.is_platform_current() {
        applied = context.gate.pass(cluster.apply(&access.platform)).await?;
        chart = retry_and_check_charts(&context.gate, &cluster, &access.platform).await?;
        // Until its charts are installed the platform counts as not applied, so a retry waits for them too.
        if applied == Applied::All && chart.is_none() {
            observation.applied_platform = target.platform_digest();
        }
    }
    let seen = cluster.observe(target.with_flux).await?;
    observation.verdict = decide(&target.region, &seen, applied, chart);
    observation.cluster = Some(seen);
    Ok(())
}

/// Of the reasons why a region is not ready, picks the one that causes the others. In order: a
/// stalled Flux object, a chart that gave up, a failing chart, an unfinished install (once the nodes
/// are Ready, since it may be waiting for them), and a node that still has its boot image.
fn decide(
    region: &Region,
    seen: &Observation,
    applied: Applied,
    chart: Option<ChartProgress>,
) -> Verdict {
    let nodes = seen.nodes();
    let needed = region.needed_nodes(|node| nodes.is_ready(node));
    let are_nodes_ready = needed.iter().all(|node| nodes.is_ready(node));
    let names: Vec<_> = needed.iter().map(|node| node.name.as_str()).collect();
    let still_booting = region.nodes.iter().find(|node| region.has_boot_image(node));
    match (seen.verdict(&names), chart, applied, still_booting) {
        (failed @ Verdict::Failed(_), ..) => failed,
        (_, Some(ChartProgress::GaveUp(detail)), ..) => {
            StepError::permanent(ErrorCode::PlatformFailed, detail).into()
        }
        (_, Some(ChartProgress::Failing(awaited)), ..) => Verdict::Waiting(awaited),
        (_, Some(ChartProgress::Running(awaited)), ..)
        | (_, _, Applied::WaitingFor(awaited), _)
            if are_nodes_ready =>
        {
            Verdict::Waiting(awaited)
        }
        (Verdict::Ready, _, _, Some(node)) => {
            Verdict::Waiting(format!("{} to finish booting", node.name))
        }
        (verdict, ..) => verdict,
    }
}

/// Restarts aborted chart installs, and returns the progress of the chart that is furthest from
/// installed.
async fn retry_and_check_charts(
    gate: &WriteGate,
    cluster: &Cluster,
    platform: &[Stage],
) -> Result<Option<ChartProgress>, StepError> {
    let mut states = Vec::new();
    for object in platform.iter().flat_map(|stage| &stage.objects) {
        if object.kind() == Kind::HELM_CHART.name
            && let Some(pending) = cluster.pending_chart(object).await?
        {
            gate.pass(cluster.retry_aborted_chart(&pending)).await?;
            states.push(pending.progress);
        }
    }
    Ok(states.into_iter().min())
}

/// The words follow "waiting for".
fn describe_missing_kubeconfig(region: &Region) -> String {
    let Some(founder) = region.founder.as_ref().and_then(|name| region.node(name)) else {
        return "a control plane to be enrolled".into();
    };
    match founder.boot.step_name() {
        Some(step) => format!(
            "the kubeconfig from {}, whose last step was {step}",
            founder.name
        ),
        None => format!("{} to call Landfall at its public URL", founder.name),
    }
}

/// A node that is Ready has not failed, whatever it last said: its next report may have been lost.
fn boot_failure(region: &Region, observed: &rollout::ObservedNodes) -> Option<StepError> {
    let needed = region.needed_nodes(|node| observed.is_ready(node));
    let mut unready = needed.into_iter().filter(|node| !observed.is_ready(node));
    let (name, failure) =
        unready.find_map(|node| Some((&node.name, node.boot.failure.as_ref()?)))?;
    let detail = format!(
        "{name} failed at the step {}:\n{}",
        failure.step, failure.log
    );
    Some(StepError::permanent(
        ErrorCode::BootFailed,
        detail.trim_end(),
    ))
}

impl RegionObservation {
    pub fn nodes(&self) -> Option<rollout::ObservedNodes> {
        self.cluster.as_ref().map(Observation::nodes)
    }

    /// Writes what was seen into the region, and returns what is news.
    pub fn record(&self, region: &mut Region) -> Vec<Note> {
        let mut notes = Vec::new();
        if self.applied_platform.is_some() {
            region.applied_platform.clone_from(&self.applied_platform);
            if !region.is_adopted() {
                notes.push(Note::info("Applied the platform"));
            }
        }
        if let Some(cluster) = &self.cluster {
            notes.extend(rollout::record_readiness(region, &cluster.nodes()));
            if cluster.has_flux() {
                notes.extend(record_components(region, cluster.components()));
            }
        }
        notes
    }
}

fn record_components(region: &mut Region, components: Vec<Component>) -> Vec<Note> {
    let before = std::mem::replace(&mut region.components, components);
    let before: HashMap<_, _> = before
        .into_iter()
        .map(|old| (old.name, old.state))
        .collect();
    let mut notes = Vec::new();
    for Component {
        name,
        state,
        message,
    } in &region.components
    {
        if before.get(name) == Some(state) {
            continue;
        }
        let cause = message
            .as_ref()
            .map(|message| format!(": {message}"))
            .unwrap_or_default();
        notes.push(match state {
            ComponentState::Failed => Note::error(format!("Component {name} has failed{cause}")),
            _ => Note::info(format!("Component {name} is {state}{cause}")),
        });
    }
    notes
}

//! Applies the platform to a region's cluster if it has changed, and reads the cluster's state.
//!
//! No transaction stays open across a call to a cluster, so it takes three steps: [`targets`] reads
//! the database, [`apply_and_observe`] calls the cluster, and [`RegionObservation::record`] writes.

use super::context::ReconcileContext;
use super::install::Installation;
use super::scheduling;
use crate::backends::{Backends, PlatformKeys, running_versions};
use crate::integrations::egress::TenantEgress;
use crate::integrations::kubernetes::{Cluster, Observation, Severity, Unfinished, Verdict};
use crate::model::{
    ComponentSource, Deployment, ErrorCode, Kubeconfig, Node, Note, OperationId, PlatformChart,
    PlatformObjects, PlatformVersions, Region, RegionKey, StepError, rollout,
};
use crate::store::{Locked, Slot};

/// A region, and all that it takes to call its cluster.
pub struct RegionTarget {
    /// The verdict waits for the nodes that this copy lists.
    pub region: Region,
    /// Whether the verdict also waits for Flux.
    pub with_flux: bool,
    /// The operation that is running, if one is.
    operation: Option<OperationId>,
    /// Whether this operation may have changed the credentials for the repository.
    may_have_new_git_auth: bool,
    wanted_charts: Vec<PlatformChart>,
    /// The nodes whose labels and taints may have to be set.
    stale_nodes: Vec<Node>,
    /// Not there until the region has sent its kubeconfig.
    access: Option<ClusterAccess>,
}

struct ClusterAccess {
    kubeconfig: Kubeconfig,
    api_urls: Vec<String>,
    platform: PlatformObjects,
    platform_digest: String,
}

pub struct RegionObservation {
    pub region: RegionKey,
    pub verdict: Verdict,
    /// Not set if the cluster did not answer, or does not exist yet.
    pub cluster: Option<Observation>,
    /// Its cluster was called, and has not answered.
    pub is_silent: bool,
    /// Set if the platform has had to be applied.
    installation: Option<Installation>,
    /// The platform's digest and its charts, if all of it has just been installed.
    applied_platform: Option<(String, Vec<PlatformChart>)>,
    /// What the cluster runs, if the region had no record of that.
    found_versions: Option<PlatformVersions>,
    scheduling: scheduling::Applied,
}

/// One for each region that is not being removed.
pub async fn targets(
    backends: &Backends,
    locked: &mut Locked,
) -> Result<Vec<RegionTarget>, StepError> {
    let Locked { tx, deployment, .. } = locked;
    pin_versions(deployment, &backends.platform.offered_versions());
    let (operation, spec) = (deployment.operation(), &deployment.spec);
    let with_cluster = deployment
        .regions
        .iter()
        .filter(|it| it.kubeconfig_received);
    let with_cluster: Vec<_> = with_cluster.map(|region| &region.key).collect();
    let sealed = tx.cluster_secrets(deployment.id, &with_cluster).await?;
    let keys = PlatformKeys::open(&sealed)?;
    let mut targets = Vec::new();
    for region in deployment
        .regions
        .iter()
        .filter(|region| region.is_desired())
    {
        let mut access = None;
        if region.kubeconfig_received {
            let stored = sealed.get(&Slot::kubeconfig(&region.key))?;
            let secrets = backends.region_secrets(&sealed, deployment, region)?;
            let platform = keys.render(&secrets.inputs(deployment, region, &backends.platform))?;
            access = Some(ClusterAccess {
                kubeconfig: stored.access,
                api_urls: region.api_urls(),
                platform_digest: platform.digest(),
                platform,
            });
        }
        targets.push(RegionTarget {
            region: region.clone(),
            // An adopted cluster's Flux is its owner's to watch.
            with_flux: spec.gitops_repo_url.is_some() && !region.is_adopted(),
            operation: operation.is_running().then_some(operation.id),
            may_have_new_git_auth: operation.options.await_flux
                && spec.gitops_auth_method.is_some(),
            wanted_charts: region.wanted_charts(spec),
            stale_nodes: scheduling::stale_nodes(region),
            access,
        });
    }
    Ok(targets)
}

/// A chart's version is recorded before it is first applied, and then moves only on request.
fn pin_versions(deployment: &mut Deployment, offered: &PlatformVersions) {
    let regions = deployment.regions.iter_mut();
    for region in regions.filter(|region| region.kubeconfig_received) {
        let wanted = region.wanted_charts(&deployment.spec);
        if let Some(versions) = &mut region.platform_versions {
            versions.pin(&wanted, offered);
        }
    }
}

impl RegionTarget {
    pub fn is_platform_current(&self) -> bool {
        self.platform_digest() == self.region.applied_platform
    }

    /// If an apply is cut off, even a patch back to the old platform has to apply it again.
    pub fn forget_outdated_platform(&self, deployment: &mut Deployment) {
        if let Some(region) = deployment.region_mut(&self.region.key)
            && !self.is_platform_current()
        {
            region.applied_platform = None;
        }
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
            .map(|access| {
                Cluster::reach_at(
                    access.api_urls.clone(),
                    &access.kubeconfig,
                    &self.region,
                    egress,
                )
            })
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
        is_silent: false,
        installation: None,
        applied_platform: None,
        found_versions: None,
        scheduling: Vec::new(),
    };
    if let Err(error) = call_cluster(context, target, &mut observation).await {
        observation.is_silent = error.code == ErrorCode::ClusterUnreachable;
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
    let mut with_flux = target.with_flux;
    if !target.is_platform_current() {
        if target.region.platform_versions.is_none() && !target.region.is_adopted() {
            observation.found_versions = Some(running_versions(&cluster).await?);
            observation.verdict = Verdict::Waiting("the platform to be applied".into());
            return Ok(());
        }
        let installation = Installation::new(&access.platform, &target.region.components);
        let installation = observation.installation.insert(installation);
        installation
            .run(&context.gate, &cluster, &access.platform)
            .await?;
        // Until all is installed the platform counts as not applied, so a retry waits for it too.
        observation.applied_platform = (installation.is_complete)
            .then(|| (access.platform_digest.clone(), target.wanted_charts.clone()));
        // Before that, Flux speaks of the earlier repository and credentials.
        with_flux &= installation.has_applied_repository;
    }
    let mut seen = cluster.observe(with_flux).await?;
    observation.scheduling = scheduling::apply(
        &context.gate,
        &cluster,
        &target.region,
        &target.stale_nodes,
        &seen.nodes(),
    )
    .await?;
    if let Some(operation) = target.operation
        && seen.needs_fetch(operation, target.may_have_new_git_auth)
    {
        let request = cluster.request_fetch(operation, &mut seen);
        context.gate.pass(request).await?;
    }
    let unfinished = observation
        .installation
        .as_ref()
        .and_then(Installation::worst);
    observation.verdict = decide(&target.region, &seen, unfinished);
    observation.cluster = Some(seen);
    Ok(())
}

/// Of the reasons why a region is not ready, picks the one that causes the others. In order: a
/// failure of Flux's, a component that gave up, one that is failing, one that is being installed
/// (once the nodes are Ready, since it may be waiting for them), and a node that still has its boot
/// image.
fn decide(region: &Region, seen: &Observation, unfinished: Option<&Unfinished>) -> Verdict {
    let nodes = seen.nodes();
    let needed = region.needed_nodes(|node| nodes.is_ready(node));
    let are_nodes_ready = needed.iter().all(|node| nodes.is_ready(node));
    let names: Vec<_> = needed.iter().map(|node| node.name.as_str()).collect();
    let still_booting = region.nodes.iter().find(|node| region.has_boot_image(node));
    let unfinished = unfinished.map(|it| (it.severity, it.summary.clone()));
    match (seen.verdict(&names), unfinished, still_booting) {
        (failed @ Verdict::Failed(_), ..) => failed,
        (_, Some((Severity::GaveUp, detail)), _) => {
            StepError::permanent(ErrorCode::PlatformFailed, detail).into()
        }
        (_, Some((Severity::Failing, awaited)), _) => Verdict::Waiting(awaited),
        (_, Some((Severity::Running, awaited)), _) if are_nodes_ready => Verdict::Waiting(awaited),
        (Verdict::Ready, _, Some(node)) => {
            Verdict::Waiting(format!("{} to finish booting", node.name))
        }
        (verdict, ..) => verdict,
    }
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
        scheduling::record(region, &self.scheduling);
        if self.found_versions.is_some() {
            region.platform_versions.clone_from(&self.found_versions);
        }
        if let Some(installation) = &self.installation {
            let seen = installation.components.clone();
            notes.extend(region.record_components(ComponentSource::Landfall, seen));
        }
        if let Some((digest, charts)) = &self.applied_platform {
            region.applied_platform = Some(digest.clone());
            if let Some(versions) = &mut region.platform_versions {
                versions.retain(charts);
            }
            if !region.is_adopted() {
                notes.push(Note::info("Applied the platform"));
            }
        }
        if let Some(cluster) = &self.cluster {
            notes.extend(rollout::record_readiness(region, &cluster.nodes()));
            cluster.record_k3s_versions(region);
            if cluster.has_flux() {
                let seen = cluster.components();
                notes.extend(region.record_components(ComponentSource::Git, seen));
            }
        }
        notes
    }
}

//! One look at one region's cluster: applies the platform if it has changed, and reads the state.

use super::run::Run;
use crate::backends::PlatformKeys;
use crate::cluster::{Applied, ChartProgress, Cluster, Observation, Verdict};
use crate::domain::{
    ComponentState, ErrorCode, Fault, Kind, Kubeconfig, NodeStatus, Note, Region, RegionKey, Stage,
    platform_digest,
};
use crate::egress::Egress;
use crate::store::{Locked, Slot};

/// All that a look needs from the database.
pub struct Lookout {
    pub region: Region,
    pub with_flux: bool,
    /// Not there until the kubeconfig is.
    cluster: Option<(Kubeconfig, Vec<Stage>)>,
}

pub struct Sighting {
    pub region: RegionKey,
    pub verdict: Verdict,
    pub observation: Option<Observation>,
    /// The digest of the platform, if this look has applied all of it and its charts are installed.
    applied: Option<String>,
}

impl Lookout {
    /// For a look that applies nothing.
    pub fn hands_off(mut self) -> Self {
        self.region.applied_platform = self.digest();
        self
    }

    pub fn is_platform_current(&self) -> bool {
        self.digest() == self.region.applied_platform
    }

    fn digest(&self) -> Option<String> {
        self.cluster
            .as_ref()
            .map(|(_, stages)| platform_digest(stages))
    }

    pub fn connect(&self, egress: &Egress) -> Result<Option<Cluster>, Fault> {
        let cluster = self.cluster.as_ref();
        cluster
            .map(|(access, _)| Cluster::reach(access, &self.region, egress))
            .transpose()
    }
}

impl Run {
    pub async fn lookouts(&self, locked: &mut Locked) -> Result<Vec<Lookout>, Fault> {
        let Locked { tx, deployment, .. } = locked;
        let with_flux = deployment.spec.gitops_repo_url.is_some();
        let mut regions = deployment.regions.iter();
        let keys = match regions.any(|region| region.kubeconfig_received) {
            true => self.backends.platform_keys(tx, deployment.id).await?,
            false => PlatformKeys::default(),
        };
        let mut lookouts = Vec::new();
        for region in deployment.regions.iter().filter(|it| it.stays()) {
            let mut cluster = None;
            if region.kubeconfig_received {
                let put_back = tx
                    .secret(deployment.id, &Slot::kubeconfig(&region.key))
                    .await?;
                let secrets = self.backends.region_secrets(tx, deployment, region).await?;
                let inputs = secrets.inputs(deployment, region, &self.backends.platform);
                cluster = Some((put_back.access, keys.render(&inputs)?));
            }
            lookouts.push(Lookout {
                region: region.clone(),
                // An adopted cluster's Flux is its owner's to watch.
                with_flux: with_flux && !region.is_adopted(),
                cluster,
            });
        }
        Ok(lookouts)
    }

    pub async fn look(&self, lookout: Lookout) -> Sighting {
        let region = &lookout.region;
        let mut sighting = Sighting {
            region: region.key.clone(),
            verdict: Verdict::Waiting(awaited_founder(region)),
            observation: None,
            applied: None,
        };
        if let Err(fault) = self.visit(&lookout, &mut sighting).await {
            sighting.verdict = fault.into();
        }
        if !matches!(sighting.verdict, Verdict::Ready)
            && let Some(fault) = boot_failure(region, &sighting)
        {
            sighting.verdict = Verdict::Failed(fault);
        }
        sighting
    }

    async fn visit(&self, lookout: &Lookout, sighting: &mut Sighting) -> Result<(), Fault> {
        let region = &lookout.region;
        let (Some(cluster), Some((_, stages))) =
            (lookout.connect(&self.backends.egress)?, &lookout.cluster)
        else {
            return Ok(());
        };
        let (digest, mut unapplied) = (Some(platform_digest(stages)), None);
        let mut chart = None;
        if region.applied_platform != digest {
            let applied = self.gate.pass(cluster.apply(stages)).await?;
            chart = self.follow_charts(&cluster, stages).await?;
            match applied {
                // Until then the platform counts as not applied, so a retry waits for it too.
                Applied::All if chart.is_none() => sighting.applied = digest,
                Applied::All => {}
                Applied::WaitingFor(words) => unapplied = Some(words),
            }
        }
        let observation = cluster.observe(lookout.with_flux).await?;
        let needed = region.needed_nodes(|node| observation.node_ready(&node.name) == Some(true));
        let nodes: Vec<_> = needed.iter().map(|node| node.name.as_str()).collect();
        let nodes_are_ready = nodes
            .iter()
            .all(|name| observation.node_ready(name) == Some(true));
        sighting.verdict = match (observation.verdict(&nodes), unapplied) {
            (Verdict::Ready | Verdict::Waiting(_), Some(words)) if nodes_are_ready => {
                Verdict::Waiting(words)
            }
            (Verdict::Ready, _) if let Some(node) = region.still_seeded() => {
                Verdict::Waiting(format!("{} to finish booting", node.name))
            }
            (verdict, _) => verdict,
        };
        // A chart that fails is the cause of whatever else is awaited.
        match (&sighting.verdict, chart) {
            (Verdict::Failed(_), _) | (_, None) => {}
            (_, Some(ChartProgress::GaveUp(detail))) => {
                sighting.verdict = Fault::permanent(ErrorCode::PlatformFailed, detail).into();
            }
            (_, Some(ChartProgress::Running(_))) if !nodes_are_ready => {}
            (_, Some(ChartProgress::Failing(words) | ChartProgress::Running(words))) => {
                sighting.verdict = Verdict::Waiting(words);
            }
        }
        sighting.observation = Some(observation);
        Ok(())
    }

    /// Has failed charts tried again, and returns the state of the one that is worst off.
    async fn follow_charts(
        &self,
        cluster: &Cluster,
        stages: &[Stage],
    ) -> Result<Option<ChartProgress>, Fault> {
        let objects = stages.iter().flat_map(|stage| &stage.objects);
        let mut states = Vec::new();
        for chart in objects {
            if chart.kind() == Kind::HELM_CHART.name
                && let Some(pending) = cluster.pending_chart(chart).await?
            {
                self.gate
                    .pass(cluster.retry_aborted_chart(&pending))
                    .await?;
                states.push(pending.progress);
            }
        }
        Ok(states.into_iter().min())
    }
}

impl Sighting {
    /// Writes what was seen into the region's record, and returns the news.
    pub fn enter(&self, region: &mut Region) -> Vec<Note> {
        let mut notes = Vec::new();
        if self.applied.is_some() {
            region.applied_platform.clone_from(&self.applied);
            notes.extend((!region.is_adopted()).then(|| Note::info("Applied the platform")));
        }
        let Some(observation) = &self.observation else {
            return notes;
        };
        for node in region.nodes.iter_mut().filter(|it| it.stands()) {
            node.boot.registered |= observation.node_ready(&node.name).is_some();
            match (
                observation.node_ready(&node.name) == Some(true),
                node.status == NodeStatus::Ready,
            ) {
                (true, false) => {
                    node.status = NodeStatus::Ready;
                    notes.push(Note::info(format!("Node {} is Ready", node.name)));
                }
                (false, true) => {
                    node.status = NodeStatus::Booting;
                    notes.push(Note::warn(format!("Node {} is no longer Ready", node.name)));
                }
                _ => {}
            }
        }
        if !observation.has_flux() {
            return notes;
        }
        let before = std::mem::replace(&mut region.components, observation.components());
        for component in &region.components {
            let (name, state) = (&component.name, component.state);
            if before
                .iter()
                .any(|it| it.name == *name && it.state == state)
            {
                continue;
            }
            let cause = component
                .message
                .as_ref()
                .map(|it| format!(": {it}"))
                .unwrap_or_default();
            notes.push(match state {
                ComponentState::Failed => {
                    Note::error(format!("Component {name} has failed{cause}"))
                }
                _ => Note::info(format!("Component {name} is {state}{cause}")),
            });
        }
        notes
    }
}

fn awaited_founder(region: &Region) -> String {
    let Some(founder) = region.founder.as_ref().and_then(|name| region.node(name)) else {
        return "a control plane to be enrolled".into();
    };
    match &founder.boot.step {
        Some(step) => format!(
            "the kubeconfig from {}, whose last step was {step}",
            founder.name
        ),
        None => format!("{} to call Landfall at its public URL", founder.name),
    }
}

/// The cluster's word beats a node's own: the report that it recovered may have been lost.
fn boot_failure(region: &Region, sighting: &Sighting) -> Option<Fault> {
    let is_ready = |name: &str| {
        sighting
            .observation
            .as_ref()
            .is_some_and(|it| it.node_ready(name) == Some(true))
    };
    let needed = region.needed_nodes(|node| is_ready(&node.name));
    let mut unready = needed.into_iter().filter(|node| !is_ready(&node.name));
    let (name, failure) =
        unready.find_map(|node| Some((&node.name, node.boot.failure.as_ref()?)))?;
    let detail = format!(
        "{name} failed at the step {}:\n{}",
        failure.step, failure.log
    );
    Some(Fault::permanent(ErrorCode::BootFailed, detail.trim_end()))
}

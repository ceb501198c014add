//! Applies a region's platform stage by stage, and follows each component until it is installed.

use crate::integrations::WriteGate;
use crate::integrations::kubernetes::{Cluster, Severity, Unfinished};
use crate::model::rollout::ObservedNodes;
use crate::model::{
    Component, ComponentSource, ComponentState, Kind, Manifest, PlatformObjects, Stage, StepError,
};

/// The kinds of object that take a while to come into effect, and so are components.
const FOLLOWED: [Kind; 3] = [Kind::HELM_CHART, Kind::JOB, Kind::CLUSTER_ISSUER];

/// How far one round has come with the platform.
pub struct Installation {
    pub components: Vec<Component>,
    /// In the order of the objects.
    unfinished: Vec<Unfinished>,
    pub has_applied_repository: bool,
    pub is_complete: bool,
}

impl Installation {
    /// Starts from what was `recorded` of the components that the platform still has.
    pub fn new(platform: &PlatformObjects, recorded: &[Component]) -> Self {
        let component = |object: &Manifest| {
            let version = object.body["spec"]["version"].as_str().map(Into::into);
            let fresh = Component::new(object.name().into(), ComponentSource::Landfall, version);
            let is_same = |old: &&Component| {
                (old.source, &old.name, &old.version) == (fresh.source, &fresh.name, &fresh.version)
            };
            recorded.iter().find(is_same).cloned().unwrap_or(fresh)
        };
        Self {
            components: platform
                .objects()
                .filter(is_followed)
                .map(component)
                .collect(),
            unfinished: Vec::new(),
            has_applied_repository: false,
            is_complete: false,
        }
    }

    /// It keeps what it has learned, even if a later call fails.
    pub async fn run(
        &mut self,
        gate: &WriteGate,
        cluster: &Cluster,
        platform: &PlatformObjects,
    ) -> Result<(), StepError> {
        let mut nodes = None;
        for stage in &platform.stages {
            if !self.has_what_is_needed_by(stage) {
                return Ok(());
            }
            if let Some(obstacle) = gate.pass(cluster.apply(stage)).await? {
                self.unfinished.push(obstacle);
                return Ok(());
            }
            self.has_applied_repository |=
                stage.objects.iter().any(|it| it.is(Kind::GIT_REPOSITORY));
            for object in stage.objects.iter().filter(is_followed) {
                let unfinished = self.check(gate, cluster, object, &mut nodes).await?;
                self.record(object, unfinished);
            }
        }
        let leftover = gate.pass(cluster.withdraw(&platform.withdrawn)).await?;
        self.unfinished.extend(leftover);
        self.is_complete = self.unfinished.is_empty();
        Ok(())
    }

    /// Of equally bad ones the first, since it may cause the others.
    pub fn worst(&self) -> Option<&Unfinished> {
        self.unfinished.iter().min_by_key(|it| it.severity)
    }

    fn has_what_is_needed_by(&self, stage: &Stage) -> bool {
        let mut components = self.components.iter();
        components.all(|it| it.is_installed() || !stage.needs.contains(&it.name))
    }

    /// `nodes` are read once, and only if they are needed.
    async fn check(
        &self,
        gate: &WriteGate,
        cluster: &Cluster,
        object: &Manifest,
        nodes: &mut Option<ObservedNodes>,
    ) -> Result<Option<Unfinished>, StepError> {
        if object.is(Kind::HELM_CHART)
            && let Some(pending) = cluster.pending_chart(object).await?
        {
            gate.pass(cluster.retry_aborted_chart(&pending)).await?;
            return Ok(Some(pending.progress));
        }
        // What has broken since it was installed must not hold up a change to something else.
        let digest = Some(object.digest());
        if self
            .components
            .iter()
            .any(|it| it.installed_digest == digest)
        {
            Ok(None)
        } else if object.is(Kind::JOB) {
            cluster.unfinished_job(object).await
        } else if object.is(Kind::CLUSTER_ISSUER) {
            cluster.unfinished_issuer(object).await
        } else {
            let nodes = match nodes {
                Some(nodes) => nodes,
                None => nodes.insert(cluster.observe_nodes().await?),
            };
            cluster.unfinished_workload(object, nodes).await
        }
    }

    fn record(&mut self, object: &Manifest, unfinished: Option<Unfinished>) {
        let mut components = self.components.iter_mut();
        if let Some(component) = components.find(|it| it.name == object.name()) {
            component.state = match unfinished.as_ref().map(|it| it.severity) {
                None => ComponentState::Installed,
                Some(Severity::Running) => ComponentState::Installing,
                Some(Severity::Failing | Severity::GaveUp) => ComponentState::Failed,
            };
            component.message = unfinished.as_ref().and_then(|it| it.words.clone());
            component.installed_digest = unfinished.is_none().then(|| object.digest());
        }
        self.unfinished.extend(unfinished);
    }
}

fn is_followed(object: &&Manifest) -> bool {
    FOLLOWED.iter().any(|kind| object.is(*kind))
}

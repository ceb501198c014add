//! Turns what a check has seen into problems, each in a sentence for the tenant.

use chrono::{DateTime, SecondsFormat, Utc};

use super::drift::DriftReport;
use super::probe::{ClusterReport, SnapshotReport, is_near_its_end};
use crate::model::{
    Deployment, ErrorCode, HealthCode, HealthProblem, Kubeconfig, OperationKind, OperationState,
    Region, RegionKey, StepError,
};

/// Of one code in one region. More would tell nobody anything new.
const MOST_ALIKE: usize = 20;

pub struct Findings {
    pub problems: Vec<HealthProblem>,
    now: DateTime<Utc>,
}

impl Findings {
    pub fn new(now: DateTime<Utc>) -> Self {
        Self {
            problems: Vec::new(),
            now,
        }
    }

    fn add(
        &mut self,
        code: HealthCode,
        region: Option<&RegionKey>,
        subject: Option<&str>,
        detail: String,
    ) {
        let problem = HealthProblem {
            code,
            region: region.cloned(),
            subject: subject.map(Into::into),
            detail,
            since: self.now,
            repair_held_back: None,
        };
        let alike = self
            .problems
            .iter()
            .filter(|it| it.code == code && it.region == problem.region);
        if alike.count() < MOST_ALIKE && !problem.is_among(&self.problems) {
            self.problems.push(problem);
        }
    }

    /// What follows from the record alone.
    pub fn add_unfinished_work(&mut self, deployment: &Deployment) {
        let operation = deployment.operation();
        if let (OperationKind::Update, OperationState::Failed | OperationState::Cancelled) =
            (operation.kind, operation.state)
        {
            let outcome = match &operation.error {
                Some(error) => format!("has failed ({})", error.code),
                None => "was cancelled".into(),
            };
            let detail =
                format!("The last update {outcome}. Retry it, or patch the deployment back");
            self.add(HealthCode::UpdateUnfinished, None, None, detail);
        }
        for region @ Region { key, .. } in &deployment.regions {
            if region.rebuild.is_some() {
                let detail = format!("Region {key} has not finished its rebuild");
                self.add(HealthCode::Rebuilding, Some(key), None, detail);
            } else if region.is_left_behind {
                let detail =
                    format!("Region {key} has missed an update, which it gets when it answers");
                self.add(HealthCode::ChangesOwed, Some(key), None, detail);
            }
        }
    }

    pub fn add_cluster(&mut self, region: &Region, report: &Result<ClusterReport, StepError>) {
        let key = Some(&region.key);
        let report = match report {
            Ok(report) => report,
            Err(error) => {
                let detail = format!("The cluster of {} cannot be asked: {error}", region.key);
                return self.add(HealthCode::ApiUnreachable, key, None, detail);
            }
        };
        for name in region.watched_nodes().map(|node| &node.name) {
            let trouble = match report.observation.node_ready(name) {
                Some(true) => continue,
                Some(false) => "is not Ready",
                None => "is no longer in its cluster",
            };
            self.add(
                HealthCode::NodeNotReady,
                key,
                Some(name),
                format!("Node {name} {trouble}"),
            );
        }
        for object in report.observation.failing_flux_objects() {
            let detail = format!("{} has failed{}", object.name, object.cause());
            self.add(HealthCode::ComponentFailed, key, Some(&object.name), detail);
        }
        for name in &report.dead_workloads {
            self.add(
                HealthCode::ComponentFailed,
                key,
                Some(name),
                format!("{name} has no pod available"),
            );
        }
        for (name, end) in &report.expiring_certificates {
            let detail = format!(
                "Certificate {name} ends at {}, and has not been renewed",
                time(*end)
            );
            self.add(HealthCode::CertificateExpiring, key, Some(name), detail);
        }
    }

    pub fn add_access(&mut self, key: &RegionKey, access: &Kubeconfig) {
        let life = access.identity.validity();
        if let Some(life) = life.filter(|life| is_near_its_end(life, self.now)) {
            let detail = format!(
                "Landfall's own certificate for {key} ends at {}",
                time(life.end)
            );
            self.add(HealthCode::CertificateExpiring, Some(key), None, detail);
        }
    }

    pub fn add_snapshots(&mut self, key: &RegionKey, report: &SnapshotReport) {
        let detail = match (&report.error, report.watch.newest) {
            _ if !report.is_overdue => return,
            (Some(error), _) => format!("The snapshots of {key} cannot be listed: {error}"),
            (None, Some(newest)) => {
                format!("The newest snapshot of {key} is from {}", time(newest))
            }
            (None, None) => format!("The bucket has no snapshot of {key}"),
        };
        self.add(HealthCode::SnapshotOld, Some(key), None, detail);
    }

    /// Without an answer from the providers, what they said last is kept.
    pub fn add_drift(&mut self, deployment: &Deployment, report: Option<&DriftReport>) {
        match report {
            Some(Ok(drift)) => {
                for (region, item) in drift {
                    let (subject, detail) = (
                        item.key.to_string(),
                        format!("The {} {}", item.key, item.problem),
                    );
                    self.add(HealthCode::Drift, region.as_ref(), Some(&subject), detail);
                }
            }
            Some(Err(error)) if error.code == ErrorCode::CredentialsRefused => {
                let detail = format!("The deployment's credentials were refused: {error}");
                self.add(HealthCode::CredentialsRefused, None, None, detail);
            }
            Some(Err(_)) | None => {
                let known = deployment.health.problems.iter();
                self.problems
                    .extend(known.filter(|it| it.code.comes_from_drift_check()).cloned());
            }
        }
    }
}

fn time(time: DateTime<Utc>) -> String {
    time.to_rfc3339_opts(SecondsFormat::Secs, true)
}

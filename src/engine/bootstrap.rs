//! A create's second phase: looks at every region until all are ready.
//!
//! Each look is a run of its own, so waiting holds nothing. The looks go on after a failure, and a
//! deployment whose clusters recover turns ready.

use std::time::Duration;

use futures_util::future::join_all;

use super::follow_up::is_anything_due;
use super::region_watch::Sighting;
use super::run::{Next, Run, time_in_phase};
use super::time_out::timed_out;
use crate::cluster::Verdict;
use crate::domain::{Deployment, Fault, NodeStatus, Note, OperationState, RegionStatus, Status};
use crate::plan;
use crate::secrets::HandoverKey;
use crate::store::{Locked, Slot};

/// However fast the pace, a look takes real work.
const LEAST_PAUSE: Duration = Duration::from_millis(100);

impl Run {
    pub async fn bootstrap(&self, mut locked: Locked) -> Result<Next, Fault> {
        if needs_handover_key(&mut locked).await? {
            drop(locked);
            return self.make_handover_key().await;
        }
        let lookouts = self.lookouts(&mut locked).await?;
        locked.commit().await?;
        let sightings = join_all(lookouts.into_iter().map(|it| self.look(it))).await;

        let mut locked = self.lock().await?;
        enter(&mut locked, &sightings);
        let is_due = is_anything_due(&mut locked).await?;
        if !is_due
            && sightings
                .iter()
                .all(|it| matches!(it.verdict, Verdict::Ready))
        {
            locked.deployment.status = Status::Ready;
            locked
                .deployment
                .operation
                .finish(OperationState::Succeeded, locked.now);
            locked.note(Note::info(format!(
                "{} is ready",
                locked.deployment.spec.fqdn
            )));
            self.conclude(locked).await?;
            return Ok(Next::NOW);
        }
        let (waited, next) = (time_in_phase(&locked), self.next_look(&locked));
        let deployment = locked.commit().await?;
        let is_running = deployment.operation.is_running();
        let failure = self.failure(&deployment, sightings, waited);
        match failure.filter(|_| is_running) {
            Some(fault) => Err(fault),
            None if is_due => match self.follow_up().await {
                Ok(()) => Ok(Next::NOW),
                Err(fault) if is_running => Err(fault),
                Err(_) => Ok(next),
            },
            None => Ok(next),
        }
    }

    /// Outside a transaction, since the search for primes takes a while.
    pub async fn make_handover_key(&self) -> Result<Next, Fault> {
        let key = HandoverKey::generate().await;
        let mut locked = self.lock().await?;
        if needs_handover_key(&mut locked).await? {
            locked.seal(&Slot::handover_key(), &key).await?;
        }
        locked.commit().await?;
        Ok(Next::NOW)
    }

    /// Nodes wake the deployment with their news. Only clusters have to be polled.
    pub fn next_look(&self, locked: &Locked) -> Next {
        let (pace, waited) = (self.backends.pace, time_in_phase(locked));
        let deployment = &locked.deployment;
        let pause = if !deployment.operation.is_running() {
            (waited / 60).clamp(pace.seconds(10), pace.minutes(15))
        } else if deployment
            .regions
            .iter()
            .any(|region| region.kubeconfig_received)
        {
            (waited / 90).clamp(pace.seconds(1), pace.seconds(15))
        } else {
            self.bootstrap_deadline().saturating_sub(waited)
        };
        Next::after(pause.max(LEAST_PAUSE))
    }

    fn bootstrap_deadline(&self) -> Duration {
        Duration::from_secs(self.settings.bootstrap_seconds.into())
    }

    fn failure(
        &self,
        deployment: &Deployment,
        sightings: Vec<Sighting>,
        waited: Duration,
    ) -> Option<Fault> {
        let mut overdue = None;
        for Sighting {
            region, verdict, ..
        } in sightings
        {
            match verdict {
                Verdict::Failed(fault) => return Some(fault.in_region(Some(&region))),
                Verdict::Waiting(what)
                    if waited >= self.bootstrap_deadline() && overdue.is_none() =>
                {
                    let seconds = self.settings.bootstrap_seconds;
                    overdue = deployment
                        .region(&region)
                        .map(|region| timed_out(seconds, &what, region));
                }
                _ => {}
            }
        }
        overdue
    }
}

/// The platform that Flux installs reads the key's public half from the start.
pub async fn needs_handover_key(locked: &mut Locked) -> Result<bool, Fault> {
    let Locked { tx, deployment, .. } = locked;
    Ok(deployment.spec.gitops_repo_url.is_some()
        && tx
            .find_secret(deployment.id, &Slot::handover_key())
            .await?
            .is_none())
}

fn enter(locked: &mut Locked, sightings: &[Sighting]) {
    for sighting in sightings {
        let Some(region) = locked.deployment.region_mut(&sighting.region) else {
            continue;
        };
        let mut notes = sighting.enter(region);
        let status = match (&sighting.verdict, region.status) {
            (Verdict::Ready, _) => RegionStatus::Ready,
            (Verdict::Failed(_), _) | (_, RegionStatus::Failed) => RegionStatus::Failed,
            (Verdict::Waiting(_), _) => RegionStatus::Bootstrapping,
        };
        if std::mem::replace(&mut region.status, status) != status && status == RegionStatus::Ready
        {
            notes.push(Note::info(format!("Region {} is ready", region.key)));
        }
        for note in notes {
            locked.note(note.in_region(&sighting.region));
        }
    }
    let deployment = &mut locked.deployment;
    let regions = deployment.regions.iter();
    let open_nodes = regions
        .clone()
        .flat_map(|it| &it.nodes)
        .filter(|it| it.status != NodeStatus::Ready);
    let open = open_nodes.count()
        + regions
            .filter(|it| it.status != RegionStatus::Ready)
            .count();
    let total = plan::step_count(deployment);
    deployment.operation.set_steps(total - open, total);
}

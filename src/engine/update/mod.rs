//! An update: takes a running deployment, round by round, to what its record has been marked for.
//!
//! A round removes what is surplus, makes what is missing, visits the clusters that have anything
//! to do, and moves the marks on. Each mark is committed before the step that it allows. Deadlines
//! count from the last round that got anywhere, so a long roll has as much time as a short one.

mod late_sweep;
mod marks;
mod upgrade;
mod visit;
mod wind_down;

use std::time::Duration;

use futures_util::future::join_all;

use super::bootstrap::needs_handover_key;
use super::provision::{DEADLINE, make_cluster_secrets};
use super::run::{Next, Run, time_in_phase};
use super::time_out::timed_out;
use crate::cluster::Verdict;
use crate::domain::{Deployment, ErrorCode, Fault, Note, OperationState, Phase, Status};
use crate::plan;
use crate::store::Locked;
use visit::Visit;

/// A release that had stalled before the update shows so until Flux has fetched the fix.
const FLUX_GRACE_MINUTES: u64 = 5;

impl Run {
    pub async fn update(&self, mut locked: Locked) -> Result<Next, Fault> {
        if needs_handover_key(&mut locked).await? {
            drop(locked);
            return self.make_handover_key().await;
        }
        let mut locked = self.adjust_resources(locked).await?;
        let errands = self.errands(&mut locked).await?;
        locked.commit().await?;
        let visits = join_all(errands.into_iter().map(|it| self.run_errand(it))).await;

        let mut locked = self.lock().await?;
        let has_moved = self.move_marks(&mut locked, &visits).await?;
        let ledger = locked.tx.ledger(locked.deployment.id).await?;
        let left = plan::steps_left(&locked.deployment, &ledger);
        locked.deployment.operation.set_steps_left(left + 1);
        if has_moved {
            self.restart_clock(&mut locked).await?;
            locked.commit().await?;
            return Ok(Next::NOW);
        }
        if left == 0
            && visits
                .iter()
                .all(|it| matches!(it.verdict(), Verdict::Ready))
        {
            let (deployment, now) = (&mut locked.deployment, locked.now);
            deployment.status = Status::Ready;
            deployment.operation.finish(OperationState::Succeeded, now);
            locked.note(Note::info("The update is complete"));
            self.conclude(locked).await?;
            return Ok(Next::NOW);
        }
        let (waited, next) = (time_in_phase(&locked), self.next_look(&locked));
        let deployment = locked.commit().await?;
        let is_stuck =
            visits.is_empty() && waited.as_secs() >= self.settings.bootstrap_seconds.into();
        let stuck = || {
            Fault::permanent(
                ErrorCode::TimedOut,
                format!("{left} steps are left, and none can begin"),
            )
        };
        let failure = visits
            .iter()
            .find_map(|it| self.stall(&deployment, it, waited));
        let failure = failure.or_else(|| is_stuck.then(stuck));
        failure.map_or(Ok(next), Err)
    }

    /// Removal goes first, since it frees quota and must not wait for a create that keeps failing.
    async fn adjust_resources(&self, mut locked: Locked) -> Result<Locked, Fault> {
        let regions = locked.deployment.regions.iter_mut();
        for region in regions.filter(|it| it.stays()) {
            plan::release_queued(region);
        }
        let ledger = locked.tx.ledger(locked.deployment.id).await?;
        plan::absorb(&mut locked.deployment, &ledger);
        let plan = plan::due(&locked.deployment);
        let is_surplus = plan::is_surplus(&locked.deployment, &ledger);
        let has_surplus = (ledger.values()).any(|it| it.is_live() && is_surplus(&it.resource));
        make_cluster_secrets(&mut locked).await?;
        if !has_surplus && plan.iter().all(|it| it.is_done(&ledger)) {
            return Ok(locked);
        }
        let workshop = self.workshop_for(&plan, locked, ledger).await?;
        if has_surplus {
            workshop.sweep_only(&is_surplus).await?;
        }
        workshop.converge(&plan, DEADLINE).await?;
        let mut locked = self.lock().await?;
        self.restart_clock(&mut locked).await?;
        Ok(locked)
    }

    async fn restart_clock(&self, locked: &mut Locked) -> Result<(), Fault> {
        locked.deployment.operation.enter(Phase::Update, locked.now);
        self.note_progress(locked).await
    }

    /// Why the update cannot go on in this region, if it cannot.
    fn stall(&self, deployment: &Deployment, visit: &Visit, waited: Duration) -> Option<Fault> {
        let seconds = match visit.is_draining {
            true => self.settings.drain_seconds,
            false => self.settings.bootstrap_seconds,
        };
        let fault = match visit.verdict() {
            Verdict::Failed(fault) if visit.has_stalled_release() => {
                (waited >= self.backends.pace.minutes(FLUX_GRACE_MINUTES)).then(|| fault.clone())?
            }
            Verdict::Failed(fault) => fault.clone(),
            Verdict::Waiting(what) if waited.as_secs() >= seconds.into() => {
                timed_out(seconds, what, deployment.region(&visit.sighting.region)?)
            }
            _ => return None,
        };
        Some(fault.in_region(Some(&visit.sighting.region)))
    }
}

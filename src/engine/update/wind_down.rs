//! Ends an update that has failed or was cancelled, so that the clusters serve as well as they can:
//! drained nodes take pods again, and no upgrade goes on unwatched. The marks stay for the next one.

use backon::{ConstantBuilder, Retryable};
use futures_util::future::join_all;

use crate::boot;
use crate::domain::{
    Failure, Fault, K3sVersion, Node, Note, OperationState, Passage, Phase, RegionStatus, Status,
};
use crate::engine::region_watch::Lookout;
use crate::engine::run::{Next, Run};
use crate::store::Locked;

const ATTEMPTS: usize = 5;

fn is_held(node: &Node) -> bool {
    node.change.cordoned && node.stands()
}

impl Run {
    pub async fn fail_update(&self, mut locked: Locked, fault: Fault) -> Result<Next, Fault> {
        let deployment = &mut locked.deployment;
        if deployment.operation.phase == Phase::WindDown {
            return self.end_update(locked).await;
        }
        let region = fault
            .region
            .as_ref()
            .and_then(|key| deployment.region_mut(key));
        if let Some(region) = region.filter(|it| it.is(Passage::Arriving)) {
            region.status = RegionStatus::Failed;
        }
        deployment.operation.error = Some(Failure::new(fault, true));
        deployment.operation.enter(Phase::WindDown, locked.now);
        self.conclude(locked).await?;
        Ok(Next::NOW)
    }

    pub async fn wind_down(&self, mut locked: Locked) -> Result<Next, Fault> {
        let mut lookouts = self.lookouts(&mut locked).await?;
        lookouts.retain(|Lookout { region, .. }| {
            region.nodes.iter().any(is_held)
                || region.change.upgrade.as_ref().is_some_and(|it| it.begun)
        });
        let version = &locked.commit().await?.spec.k3s_version;
        let outcomes = join_all(lookouts.iter().map(|it| self.keep_freeing(it, version))).await;

        let mut locked = self.lock().await?;
        for (lookout, outcome) in lookouts.iter().zip(outcomes) {
            let key = &lookout.region.key;
            match (outcome, locked.deployment.region_mut(key)) {
                (Ok(range), Some(region)) => {
                    for node in region.nodes.iter_mut().filter(|it| it.stands()) {
                        node.change.cordoned = false;
                    }
                    if let Some(upgrade) = &mut region.change.upgrade {
                        (upgrade.begun, upgrade.nodes_done) = (false, 0);
                        if let Some(range) = range {
                            (upgrade.oldest, upgrade.newest) = range;
                        }
                    }
                }
                (Err(fault), _) => {
                    let news = format!("Nodes may stay cordoned, or go on upgrading: {fault}");
                    locked.note(Note::warn(news).in_region(key));
                }
                (Ok(_), None) => {}
            }
        }
        self.end_update(locked).await
    }

    async fn keep_freeing(
        &self,
        lookout: &Lookout,
        version: &K3sVersion,
    ) -> Result<Option<(K3sVersion, K3sVersion)>, Fault> {
        let pause = ConstantBuilder::new().with_delay(self.backends.pace.seconds(5));
        let free = || self.free(lookout, version);
        free.retry(pause.with_max_times(ATTEMPTS - 1)).await
    }

    /// Returns the oldest and the newest version that a node runs.
    async fn free(
        &self,
        lookout: &Lookout,
        version: &K3sVersion,
    ) -> Result<Option<(K3sVersion, K3sVersion)>, Fault> {
        let (Some(cluster), region) = (lookout.connect(&self.backends.egress)?, &lookout.region)
        else {
            return Ok(None);
        };
        for node in region.nodes.iter().filter(|it| is_held(it)) {
            self.gate.pass(cluster.cordon(&node.name, false)).await?;
        }
        if region.change.upgrade.is_some() {
            let objects = boot::upgrade(&self.backends.platform.k3s, version);
            self.gate.pass(cluster.withdraw_upgrade(&objects)).await?;
        }
        Ok(cluster.observe(false).await?.k3s_range())
    }

    async fn end_update(&self, mut locked: Locked) -> Result<Next, Fault> {
        let (deployment, now) = (&mut locked.deployment, locked.now);
        let (state, news) = match deployment.operation.error {
            Some(_) => (OperationState::Failed, "has failed"),
            None => (OperationState::Cancelled, "was cancelled"),
        };
        deployment.status = Status::Ready;
        deployment.operation.finish(state, now);
        for region in &mut deployment.regions {
            region.change.waiting_for = None;
        }
        locked.note(Note::warn(format!(
            "The update {news}. Retry it, or patch the deployment back"
        )));
        self.conclude(locked).await?;
        Ok(Next::NOW)
    }
}

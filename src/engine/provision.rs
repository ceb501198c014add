//! A create's first phase: the cloud resources and the name.

use std::time::Duration;

use super::follow_up::commit_name;
use super::run::{Next, Run, time_in_phase};
use crate::domain::{Fault, JoinTokens, MeshCa, Note, Phase, RegionStatus, Status};
use crate::plan;
use crate::secrets::TokenKind;
use crate::store::{Locked, Slot};

/// The largest deployment needs over an hour's worth of a provider's request limit.
pub const DEADLINE: Duration = Duration::from_hours(2);

impl Run {
    pub async fn provision(&self, mut locked: Locked) -> Result<Next, Fault> {
        let ledger = locked.tx.ledger(locked.deployment.id).await?;
        if ledger.is_empty() {
            // The wait in the queue does not count.
            locked
                .deployment
                .operation
                .enter(Phase::Provision, locked.now);
        }
        let time_left = DEADLINE.saturating_sub(time_in_phase(&locked));
        let plan = plan::due(&locked.deployment);
        make_cluster_secrets(&mut locked).await?;
        plan::absorb(&mut locked.deployment, &ledger);
        let workshop = self.workshop_for(&plan, locked, ledger).await?;
        workshop.converge(&plan, time_left).await?;

        let mut locked = self.lock().await?;
        let deployment = &mut locked.deployment;
        deployment.status = Status::Bootstrapping;
        deployment.operation.enter(Phase::Bootstrap, locked.now);
        commit_name(deployment, &workshop.recorder.ledger());
        for region in &mut deployment.regions {
            region.status = RegionStatus::Bootstrapping;
        }
        locked.note(Note::info(
            "The cloud resources stand; waiting for the nodes and the platform",
        ));
        self.conclude(locked).await?;
        Ok(Next::NOW)
    }
}

/// Makes what the regions lack, and replaces nothing.
pub async fn make_cluster_secrets(locked: &mut Locked) -> Result<(), Fault> {
    let (id, regions) = (locked.deployment.id, &locked.deployment.regions);
    let meshed = regions.iter().any(|region| region.meshed);
    let slots: Vec<_> = regions
        .iter()
        .map(|region| Slot::join_tokens(&region.key))
        .collect();
    for slot in slots {
        if locked.tx.find_secret(id, &slot).await?.is_none() {
            let (server, agent) = (TokenKind::Join.generate(), TokenKind::Join.generate());
            locked.seal(&slot, &JoinTokens { server, agent }).await?;
        }
    }
    if meshed && locked.tx.find_secret(id, &Slot::mesh_ca()).await?.is_none() {
        locked.seal(&Slot::mesh_ca(), &MeshCa::generate()).await?;
    }
    Ok(())
}

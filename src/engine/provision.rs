//! A create's first phase: the cloud resources and the name.

use std::collections::HashMap;
use std::time::Duration;

use super::converge::Workshop;
use super::follow_up::commit_name;
use super::recorder::Recorder;
use super::run::{Next, Run, time_in_phase};
use crate::domain::{
    Fault, JoinTokens, Ledger, MeshCa, Note, Phase, RegionStatus, ResourceKey, Secret, Status,
};
use crate::plan::{self, Planned};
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
        let node_tokens = node_tokens(&mut locked, &plan, &ledger).await?;
        let workshop = Workshop {
            node_tokens,
            ..self.workshop(locked, ledger).await?
        };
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

    /// Commits `locked`, since no transaction stays open across a call to a provider.
    pub async fn workshop(
        &self,
        mut locked: Locked,
        ledger: Ledger,
    ) -> Result<Workshop<'_>, Fault> {
        let credentials = locked.tx.credentials(&locked.deployment).await?;
        let deployment = locked.commit().await?;
        let providers = &self.backends.providers;
        Ok(Workshop {
            accounts: providers
                .accounts(&deployment, &ledger, &credentials, &self.gate)
                .await?,
            recorder: Recorder::new(self, ledger),
            deployment,
            credentials,
            node_tokens: HashMap::new(),
        })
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

pub async fn node_tokens(
    locked: &mut Locked,
    plan: &[Planned],
    ledger: &Ledger,
) -> Result<HashMap<ResourceKey, Secret>, Fault> {
    let mut tokens = HashMap::new();
    for Planned { resource, .. } in plan.iter().filter(|it| !it.is_done(ledger)) {
        let Some(key) = resource
            .region
            .as_ref()
            .filter(|_| resource.node_role().is_some())
        else {
            continue;
        };
        let node = locked
            .deployment
            .region(key)
            .and_then(|region| region.node(&resource.name));
        if node.is_some_and(|node| !node.boot.finished) {
            tokens.insert(
                resource.key(),
                locked.node_token(key, &resource.name).await?,
            );
        }
    }
    Ok(tokens)
}

//! What a run holds while it calls providers: their accounts, the credentials and the ledger.

use std::collections::HashMap;

use super::recorder::Recorder;
use super::run::Run;
use crate::domain::{Credentials, Deployment, ErrorCode, Fault, Ledger, ResourceKey, Secret};
use crate::plan::Planned;
use crate::provider::Provider;
use crate::store::Locked;

/// All that a run needs to make or remove a deployment's resources.
pub struct Workshop<'a> {
    pub recorder: Recorder<'a>,
    /// As it was when the run began.
    pub deployment: Deployment,
    pub credentials: Credentials,
    pub accounts: Vec<Box<dyn Provider>>,
    /// By resource, for the machines that have yet to be made.
    pub node_tokens: HashMap<ResourceKey, Secret>,
}

impl Run {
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

    /// A workshop that can also make the machines of `plan`.
    pub async fn workshop_for(
        &self,
        plan: &[Planned],
        mut locked: Locked,
        ledger: Ledger,
    ) -> Result<Workshop<'_>, Fault> {
        let node_tokens = node_tokens(&mut locked, plan, &ledger).await?;
        Ok(Workshop {
            node_tokens,
            ..self.workshop(locked, ledger).await?
        })
    }
}

async fn node_tokens(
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

pub fn missing(what: impl std::fmt::Display) -> Fault {
    Fault::permanent(
        ErrorCode::Internal,
        format!("{what} is missing from the deployment's record"),
    )
}

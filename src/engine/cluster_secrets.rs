//! Generates the secrets that Landfall gives to a deployment's clusters. None is ever replaced.

use super::context::ReconcileContext;
use crate::model::{JoinTokens, MeshCa, StepError};
use crate::secrets::{HandoverKey, TokenKind};
use crate::store::{Locked, Slot};

/// Makes each region's k3s tokens, and the mesh's authority.
pub async fn generate_missing(locked: &mut Locked) -> Result<(), StepError> {
    let (id, regions) = (locked.deployment.id, &locked.deployment.regions);
    let is_meshed = regions.iter().any(|region| region.meshed);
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
    if is_meshed && locked.tx.find_secret(id, &Slot::mesh_ca()).await?.is_none() {
        locked.seal(&Slot::mesh_ca(), &MeshCa::generate()).await?;
    }
    Ok(())
}

/// Makes the key that signs handover tokens, whose public half goes to the platform that Flux
/// installs. The lock is given up meanwhile, since the search for primes takes a while.
pub async fn ensure_handover_key(
    context: &ReconcileContext,
    mut locked: Locked,
) -> Result<Locked, StepError> {
    if !lacks_handover_key(&mut locked).await? {
        return Ok(locked);
    }
    locked.commit().await?;
    let key = HandoverKey::generate().await;
    let mut locked = context.lock().await?;
    if lacks_handover_key(&mut locked).await? {
        locked.seal(&Slot::handover_key(), &key).await?;
    }
    locked.commit().await?;
    context.lock().await
}

async fn lacks_handover_key(locked: &mut Locked) -> Result<bool, StepError> {
    let Locked { tx, deployment, .. } = locked;
    let has_flux = deployment.spec.gitops_repo_url.is_some();
    Ok(has_flux
        && tx
            .find_secret(deployment.id, &Slot::handover_key())
            .await?
            .is_none())
}

//! Receiving a region's kubeconfig from its first control plane. It can be stored only once.

use super::{NodeCaller, unknown_node};
use crate::input::ValidationErrors;
use crate::model::{Kubeconfig, Note, RegionKey, StoredKubeconfig};
use crate::secrets::digest;
use crate::service::{ProblemCode, Result, Service};
use crate::store::Slot;

impl Service {
    pub async fn put_kubeconfig(
        &self,
        caller: &NodeCaller,
        key: &RegionKey,
        file: &[u8],
    ) -> Result<()> {
        let (_turn, mut locked) = self.lock_for_node(caller).await?;
        let digest = digest(file);
        let (region, node) = caller.record(&locked.deployment)?;
        let entitled = region.key == *key && region.is_founder(node);
        let slot = Slot::kubeconfig(key);
        let stored = locked.tx.find_secret(locked.deployment.id, &slot).await?;
        if entitled
            && stored
                .as_ref()
                .is_some_and(|stored| stored.digest == digest)
        {
            return Ok(());
        } else if node.boot.is_finished() {
            return Err(unknown_node());
        } else if !entitled {
            let detail =
                format!("Only the first control plane of `{key}` may send its kubeconfig.");
            return Err(ProblemCode::Forbidden.because(detail));
        }
        let access = Kubeconfig::parse(file)
            .map_err(|why| ValidationErrors::one("", format!("the file {why}")))?;
        if stored.is_some() {
            let detail = "The region already has another kubeconfig, which stays.";
            return Err(ProblemCode::KubeconfigConflict.because(detail));
        }

        locked
            .seal(&slot, &StoredKubeconfig { access, digest })
            .await?;
        caller
            .region_mut(&mut locked.deployment)?
            .kubeconfig_received = true;
        locked.note(Note::info("Received the kubeconfig").in_region(key));
        caller.audit(&mut locked, "kubeconfig.upload").await?;
        locked.wake().await?;
        locked.commit().await?;
        Ok(())
    }
}

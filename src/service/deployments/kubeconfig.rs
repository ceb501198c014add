//! Downloading a kubeconfig for a deployment's clusters.

use super::{ensure_exists, find};
use crate::model::{DeploymentId, Kubeconfig, KubeconfigAuth, RegionKey, Role, Secret};
use crate::service::{Caller, Error, ProblemCode, Result, Service};
use crate::store::Slot;

impl Service {
    /// One region's kubeconfig, or those of all regions that have one.
    pub async fn kubeconfig(
        &self,
        caller: &Caller,
        id: DeploymentId,
        only: Option<&RegionKey>,
        auth: KubeconfigAuth,
        has_full_names: bool,
    ) -> Result<Secret> {
        let role = match auth {
            KubeconfigAuth::Admin => Role::Operator,
            KubeconfigAuth::Oidc => Role::Viewer,
        };
        let mut tx = self.begin(caller, role).await?;
        let deployment = find(&mut tx, id).await?;
        ensure_exists(&deployment)?;
        if only.is_some_and(|key| deployment.region(key).is_none()) {
            return Err(Error::not_found("region in this deployment"));
        }
        let oidc = deployment.spec.node_settings.oidc.as_ref();
        if auth == KubeconfigAuth::Oidc && oidc.is_none() {
            return Err(
                ProblemCode::InvalidState.because("The deployment has no `oidc` to sign in with.")
            );
        }
        let mut found = Vec::new();
        for region in &deployment.regions {
            if only.is_none_or(|key| *key == region.key)
                && (auth == KubeconfigAuth::Admin || !region.is_adopted())
                && let Some(stored) = tx.find_secret(id, &Slot::kubeconfig(&region.key)).await?
            {
                let mut contexts = deployment.contexts(region, &stored.access);
                for (position, (name, _)) in
                    contexts.iter_mut().enumerate().filter(|_| has_full_names)
                {
                    let end = if position == 0 {
                        region.key.as_str()
                    } else {
                        name.as_str()
                    };
                    *name = format!("{}-{end}", deployment.spec.fqdn);
                }
                found.extend(contexts);
            }
        }
        if found.is_empty() {
            let detail = "No control plane has sent its kubeconfig yet. Try again later.";
            return Err(ProblemCode::KubeconfigPending.because(detail));
        }
        if let Some(oidc) = oidc.filter(|_| auth == KubeconfigAuth::Oidc) {
            return Ok(Kubeconfig::render_for_oidc(&found, oidc).into());
        }
        let target = only.map_or_else(|| id.to_string(), |key| format!("{id}/{key}"));
        tx.audit(caller.actor(), "kubeconfig.download", target)
            .await?;
        tx.commit().await?;
        Ok(Kubeconfig::render(&found).into())
    }
}

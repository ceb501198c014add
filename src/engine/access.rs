//! Keeps access to a deployment's clusters in order: renews Landfall's own certificates, and removes
//! the grants that have expired. Both times are known in advance, so nothing is polled.

use std::time::Duration;

use chrono::{DateTime, Utc};

use super::run::{Next, Run};
use crate::cluster::Cluster;
use crate::domain::{AccessGrant, Fault, Note, RegionKey, Retry};
use crate::store::{Locked, Slot};

impl Run {
    pub async fn keep_access(&self, mut locked: Locked) -> Result<Next, Fault> {
        let now = locked.now;
        let Locked { tx, deployment, .. } = &mut locked;
        let mut regions = Vec::new();
        for region in &deployment.regions {
            if let Some(cluster) = self.backends.cluster(tx, deployment.id, region).await? {
                let grant = tx.next_grant_to_clear(deployment.id, &region.key).await?;
                // An adopted cluster's credentials are its owner's to renew.
                let renewal = cluster
                    .access()
                    .identity
                    .renewal_time()
                    .filter(|_| !region.is_adopted());
                regions.push((region.key.clone(), cluster, renewal, grant));
            }
        }
        locked.commit().await?;

        let mut delays = Vec::new();
        for (region, cluster, renewal, grant) in &regions {
            if let Some(due) = *renewal {
                delays.push(self.when_due(due, now, self.renew(region, cluster)).await?);
            }
            if let Some(grant) = grant {
                let clear = self.clear(cluster, grant);
                delays.push(self.when_due(grant.expires_at, now, clear).await?);
            }
        }
        Ok(Next(delays.into_iter().min()))
    }

    /// Does the chore if its time has come, and says when to look again.
    async fn when_due(
        &self,
        due: DateTime<Utc>,
        now: DateTime<Utc>,
        chore: impl Future<Output = Result<(), Fault>>,
    ) -> Result<Duration, Fault> {
        let pace = self.backends.pace;
        let Ok(overdue) = (now - due).to_std() else {
            return Ok((due - now).to_std().unwrap_or_default());
        };
        match chore.await {
            // Not at once, or a cluster that signs for seconds would keep a worker busy.
            Ok(()) => Ok(pace.seconds(5)),
            Err(fault) if fault.retry == Retry::NextRun => Err(fault),
            Err(fault) => {
                tracing::warn!(%fault, "a cluster's access could not be kept in order");
                Ok((overdue / 10).clamp(pace.minutes(1), pace.minutes(6 * 60)))
            }
        }
    }

    async fn renew(&self, region: &RegionKey, cluster: &Cluster) -> Result<(), Fault> {
        let renewed = self.gate.pass(cluster.renew()).await;
        let warning = format!(
            "Landfall cannot renew its certificate for the region {region}, and will lose access when that runs out."
        );
        let mut locked = self.lock().await?;
        match &renewed {
            Ok(identity) => {
                let slot = Slot::kubeconfig(region);
                let mut stored = locked.tx.secret(locked.deployment.id, &slot).await?;
                stored.access.identity = identity.clone();
                locked.seal(&slot, &stored).await?;
                locked.deployment.warnings.retain(|it| *it != warning);
                locked.note(Note::info("Renewed Landfall's certificate").in_region(region));
            }
            Err(fault) if !locked.deployment.warnings.contains(&warning) => {
                locked.deployment.warn(warning);
                let news = format!("Renewing Landfall's certificate: {fault}. Trying again");
                locked.note(Note::warn(news).in_region(region));
            }
            Err(_) => {}
        }
        locked.commit().await?;
        renewed.map(drop)
    }

    async fn clear(&self, cluster: &Cluster, grant: &AccessGrant) -> Result<(), Fault> {
        self.gate.pass(cluster.revoke(grant.id, grant.role)).await?;
        let mut locked = self.lock().await?;
        locked.clear_grant(grant.id).await?;
        locked.commit().await?;
        Ok(())
    }
}

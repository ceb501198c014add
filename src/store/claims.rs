//! Claims on the memory of Proxmox hosts. They are the deployments' own records, so none can leak.

use super::{Result, TenantTx};
use crate::domain::DeploymentId;
use crate::domain::proxmox::{Claim, ClusterId};

impl TenantTx {
    /// Keeps everyone else who would place a guest waiting until this transaction ends. It is the
    /// last lock that a transaction takes.
    pub async fn lock_placement(&mut self) -> Result<()> {
        let lock = sqlx::query("SELECT pg_advisory_xact_lock(hashtextextended('placement', 0))");
        lock.execute(&mut *self.tx).await?;
        Ok(())
    }

    pub async fn claims(
        &mut self,
        cluster: &ClusterId,
        except: DeploymentId,
    ) -> Result<Vec<Claim>> {
        Ok(sqlx::query_as(
            "SELECT deployment, machine FROM claims_on_cluster($1, $2) WHERE deployment <> $3",
        )
        .bind(&cluster.origin)
        .bind(&cluster.fingerprints)
        .bind(except)
        .fetch_all(&mut *self.tx)
        .await?)
    }
}

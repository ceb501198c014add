//! Claims on the memory of shared hosts. They are the deployments' own records, so none can leak.

use serde_json::Value;

use super::{Result, TenantTx};
use crate::model::DeploymentId;
use crate::providers::ClusterId;

impl TenantTx {
    /// Keeps everyone else who would place a guest waiting until this transaction ends. It is the
    /// last lock that a transaction takes.
    pub async fn lock_placement(&mut self) -> Result<()> {
        let lock = sqlx::query!("SELECT pg_advisory_xact_lock(hashtextextended('placement', 0))");
        lock.execute(&mut *self.tx).await?;
        Ok(())
    }

    /// The stored machines that other deployments have placed on the cluster.
    pub async fn claims(
        &mut self,
        cluster: &ClusterId,
        except: DeploymentId,
    ) -> Result<Vec<(DeploymentId, Value)>> {
        Ok(sqlx::query!(
            r#"SELECT deployment AS "deployment!", machine AS "machine!"
               FROM claims_on_cluster($1, $2) WHERE deployment <> $3"#,
            cluster.origin,
            &cluster.fingerprints,
            except.0
        )
        .map(|row| (row.deployment.into(), row.machine))
        .fetch_all(&mut *self.tx)
        .await?)
    }
}

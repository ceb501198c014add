//! Claims on the memory of shared hosts, and on the room in a pool domain.
//!
//! They are the deployments' own records, so none can leak.

use serde_json::Value;

use super::{Result, TenantTx};
use crate::model::{DeploymentId, Fqdn};
use crate::providers::ClusterId;

impl TenantTx {
    /// Keeps everyone else who would place a guest waiting until this transaction ends. It is the
    /// last lock that a transaction takes.
    pub async fn lock_placement(&mut self) -> Result<()> {
        let lock = sqlx::query!("SELECT pg_advisory_xact_lock(hashtextextended('placement', 0))");
        lock.execute(&mut self.tx).await?;
        Ok(())
    }

    /// How many addresses the pool's other deployments have, or have been promised. Nobody can add to
    /// them until this transaction ends.
    pub async fn addresses_in_pool(&mut self, pool: &Fqdn, except: DeploymentId) -> Result<usize> {
        self.lock_placement().await?;
        let count = sqlx::query_scalar!(
            r#"SELECT addresses_in_pool($1, $2) AS "count!""#,
            pool.as_str(),
            except.0
        );
        Ok(count
            .fetch_one(&mut self.tx)
            .await?
            .try_into()
            .unwrap_or_default())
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
        .fetch_all(&mut self.tx)
        .await?)
    }
}

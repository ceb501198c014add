//! Sharing health checks between replicas, and what a check reads and writes without a lock.

use std::collections::BTreeMap;
use std::time::Duration;

use chrono::{DateTime, Utc};

use super::format::read_deployment;
use super::{Result, Slot, Store};
use crate::model::{Deployment, DeploymentId, Kubeconfig, RegionKey};
use crate::secrets::Sealed;

/// As `health_group` in the database has it.
pub const HEALTH_GROUPS: u32 = 64;

/// A deployment that is due for a check. It is decoded by itself, so a bad record stops no other.
pub struct DueCheck {
    pub id: DeploymentId,
    /// The database's time when it was read.
    pub now: DateTime<Utc>,
    record: String,
    nodes: Option<String>,
    secret_names: Vec<String>,
    key_ids: Vec<String>,
    sealed: Vec<Vec<u8>>,
}

pub struct DeploymentCount {
    pub status: String,
    pub health: String,
    pub count: i64,
}

impl Store {
    /// Takes at most `limit` of the groups that are due, and returns their deployments. Each group
    /// has its own moment within the `interval`, to which it returns after a delay.
    pub async fn claim_health_checks(
        &self,
        interval: Duration,
        limit: u32,
    ) -> Result<Vec<DueCheck>> {
        let groups = sqlx::query_scalar!(
            "UPDATE health_groups
             SET due_at = $1::interval + date_bin(
                 $1, now() + $1 / 2, 'epoch'::timestamptz + $1 * (number / $3::float8))
             WHERE number IN (
                 SELECT number FROM health_groups WHERE due_at <= now()
                 ORDER BY due_at LIMIT $2 FOR UPDATE SKIP LOCKED)
             RETURNING number",
            interval as _,
            i64::from(limit),
            f64::from(HEALTH_GROUPS)
        )
        .fetch_all(&self.pool)
        .await?;
        if groups.is_empty() {
            return Ok(Vec::new());
        }
        Ok(sqlx::query_as!(
            DueCheck,
            r#"SELECT id AS "id!", clock_timestamp() AS "now!", record AS "record!", nodes,
                      coalesce(names, '{}') AS "secret_names!", coalesce(key_ids, '{}') AS "key_ids!",
                      coalesce(sealed, '{}') AS "sealed!"
               FROM deployment_records d, LATERAL (
                   SELECT array_agg(name) AS names, array_agg(key_id) AS key_ids, array_agg(sealed) AS sealed
                   FROM secrets WHERE owner_id = d.id AND name LIKE 'region/%/kubeconfig'
               ) kubeconfigs
               WHERE health_group(id) = ANY($1) AND status IN ('ready', 'updating')"#,
            &groups
        )
        .fetch_all(&self.pool)
        .await?)
    }

    /// The deployment, and the access to each of its regions that has sent a kubeconfig.
    pub fn open_check(
        &self,
        due: DueCheck,
    ) -> Result<(Deployment, BTreeMap<RegionKey, Kubeconfig>)> {
        let deployment = read_deployment(&due.record, due.nodes.as_deref())?;
        let sealed = due.key_ids.into_iter().zip(due.sealed);
        let sealed = sealed.map(|(key_id, sealed)| Sealed { key_id, sealed });
        let sealed: BTreeMap<_, _> = due.secret_names.into_iter().zip(sealed).collect();
        let mut access = BTreeMap::new();
        for region in &deployment.regions {
            let slot = Slot::kubeconfig(&region.key);
            if let Some(sealed) = sealed.get(slot.name()) {
                let stored =
                    slot.open(&self.keys, deployment.tenant_id, deployment.id.0, sealed)?;
                access.insert(region.key.clone(), stored.access);
            }
        }
        Ok((deployment, access))
    }

    /// Notes that these deployments were checked with nothing new, each as it was at the given
    /// `updated_at`. One that has changed since is left to its next check.
    pub async fn record_quiet_checks(
        &self,
        checked: &[(DeploymentId, DateTime<Utc>)],
        lifetime: Duration,
    ) -> Result<()> {
        let (ids, seen): (Vec<_>, Vec<_>) = checked.iter().map(|(id, seen)| (id.0, *seen)).unzip();
        sqlx::query!(
            "UPDATE deployments SET checked_at = clock_timestamp(), stale_at = now() + $3::interval
             WHERE id IN (
                 SELECT id FROM deployments
                 JOIN unnest($1::uuid[], $2::timestamptz[]) AS checked (id, updated_at) USING (id, updated_at)
                 FOR NO KEY UPDATE OF deployments SKIP LOCKED)",
            &ids,
            &seen,
            lifetime as _
        )
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    /// Of those that have not ended.
    pub async fn count_deployments(&self) -> Result<Vec<DeploymentCount>> {
        Ok(sqlx::query_as!(
            DeploymentCount,
            r#"SELECT status, health_state(health, stale_at) AS "health!", count(*) AS "count!"
               FROM deployments WHERE ended_at IS NULL GROUP BY 1, 2"#
        )
        .fetch_all(&self.pool)
        .await?)
    }

    /// By code.
    pub async fn count_health_problems(&self) -> Result<BTreeMap<String, i64>> {
        let rows = sqlx::query!(
            r#"SELECT problem ->> 'code' AS "code!", count(*) AS "count!"
               FROM deployments, jsonb_array_elements(health -> 'problems') AS problem
               WHERE stale_at > now() GROUP BY 1"#
        );
        let rows = rows.fetch_all(&self.pool).await?;
        Ok(rows.into_iter().map(|row| (row.code, row.count)).collect())
    }
}

//! The work queue: leases on deployments, with fencing.
//!
//! All times are the database's. A claim raises the row's epoch, and [`Store::fenced`] is a worker's
//! only way to write, so a worker whose lease has run out or was taken over changes nothing.

use std::time::Duration;

use super::format::read_deployment;
use super::{Error, Locked, Result, Store, signals};
use crate::model::{DeploymentId, TenantId};

#[derive(Clone, Copy, Debug)]
pub struct Lease {
    pub deployment_id: DeploymentId,
    pub tenant_id: TenantId,
    pub epoch: i64,
    /// How many workers in a row died or failed on it with nothing achieved.
    pub crashes: i32,
    /// How long it had been due, and without a worker, when it was claimed.
    pub overdue_seconds: f64,
}

pub struct Claim {
    pub limit: usize,
    /// The most leases that one tenant may have, over all replicas.
    pub per_tenant: i64,
    /// Only deployments with a crash count in this range are taken.
    pub crashes: std::ops::RangeInclusive<i32>,
    pub lease: Duration,
}

pub struct QueueDepth {
    pub waiting: i64,
    pub leased: i64,
    pub oldest_seconds: f64,
}

impl Store {
    /// Takes due deployments, tenants in turn, and within a tenant begun work before new work.
    pub async fn claim(&self, claim: &Claim) -> Result<Vec<Lease>> {
        Ok(sqlx::query_as!(
            Lease,
            r#"WITH busy AS (
                 SELECT tenant_id, count(*) AS leases FROM queue WHERE lease_until > now() GROUP BY 1
             ), due AS (
                 SELECT deployment_id, coalesce(leases, 0)
                     + row_number() OVER (PARTITION BY tenant_id ORDER BY epoch = 0, due_at) AS turn
                 FROM queue LEFT JOIN busy USING (tenant_id)
                 WHERE due_at <= now() AND crashes + (lease_until IS NOT NULL)::int BETWEEN $3 AND $4
             ), picked AS (
                 SELECT deployment_id, due_at FROM queue JOIN due USING (deployment_id)
                 WHERE turn <= $2 AND due_at <= now()
                 ORDER BY turn, due_at LIMIT $1 FOR UPDATE OF queue SKIP LOCKED
             )
             UPDATE queue SET crashes = crashes + (lease_until IS NOT NULL)::int, epoch = epoch + 1,
                 lease_until = clock_timestamp() + $5::interval, run_at = NULL, interrupted = false
             FROM picked WHERE queue.deployment_id = picked.deployment_id
             RETURNING queue.deployment_id, tenant_id, epoch, crashes,
                 extract(epoch FROM now() - picked.due_at)::float8 AS "overdue_seconds!""#,
            i64::try_from(claim.limit).unwrap_or(i64::MAX),
            claim.per_tenant,
            *claim.crashes.start(),
            *claim.crashes.end(),
            claim.lease as _
        )
        .fetch_all(&self.control)
        .await?)
    }

    /// Extends the leases that still hold, and says of each whether it has been interrupted. A
    /// lease whose row is locked just now is left for the next beat, so that it delays no other.
    pub async fn heartbeat(
        &self,
        leases: &[Lease],
        time: Duration,
    ) -> Result<Vec<(DeploymentId, i64, bool)>> {
        let (ids, epochs): (Vec<_>, Vec<_>) =
            leases.iter().map(|l| (l.deployment_id.0, l.epoch)).unzip();
        Ok(sqlx::query!(
            "WITH held AS (
                 SELECT deployment_id FROM queue
                 JOIN unnest($1::uuid[], $2::bigint[]) AS lease (deployment_id, epoch) USING (deployment_id, epoch)
                 WHERE lease_until > clock_timestamp() FOR NO KEY UPDATE OF queue SKIP LOCKED
             )
             UPDATE queue SET lease_until = clock_timestamp() + $3::interval
             FROM held WHERE queue.deployment_id = held.deployment_id
             RETURNING queue.deployment_id, epoch, interrupted",
            &ids,
            &epochs,
            time as _
        )
        .map(|row| (row.deployment_id.into(), row.epoch, row.interrupted)).fetch_all(&self.control)
        .await?)
    }

    /// Ends a lease. The deployment is next due after `delay`, or at once if it was woken meanwhile.
    ///
    /// A successor that found the lease run out has counted a crash, which this takes back.
    pub async fn release(
        &self,
        lease: &Lease,
        delay: Option<Duration>,
        crashed: bool,
    ) -> Result<()> {
        sqlx::query!(
            "WITH released AS (
                 UPDATE queue SET lease_until = NULL,
                     run_at = least(now(), lease_until) + CASE WHEN run_at IS NULL THEN $3::interval ELSE '0' END,
                     crashes = CASE WHEN $4 THEN crashes + 1 ELSE 0 END
                 WHERE deployment_id = $1 AND epoch = $2 AND lease_until IS NOT NULL
                 RETURNING run_at
             ), acquitted AS (
                 UPDATE queue SET crashes = crashes - 1
                 WHERE deployment_id = $1 AND epoch > $2 AND crashes > 0 AND NOT $4
             )
             SELECT pg_notify($5, '') FROM released WHERE run_at <= now()",
            lease.deployment_id.0,
            lease.epoch,
            delay.map(whole_microseconds) as _,
            crashed,
            signals::WORK
        )
        .execute(&self.pool)
        .await?;
        Ok(())
    }

    /// Locks the deployment for the holder of `lease`.
    pub async fn fenced(&self, lease: &Lease) -> Result<Locked> {
        let mut tx = self
            .begin_unconfined(lease.tenant_id, "BEGIN".into())
            .await?;
        // The key-share lock holds off a claim until this transaction ends, but not a heartbeat.
        let confined = sqlx::query!(
            "SELECT set_config('role', 'landfall_tenant', true) AS role, set_config('landfall.tenant', d.tenant_id::text, true)
             FROM deployments d, queue q WHERE d.tenant_id = $1 AND d.id = $2 AND q.deployment_id = $2
             FOR NO KEY UPDATE OF d FOR KEY SHARE OF q",
            lease.tenant_id.0,
            lease.deployment_id.0
        );
        confined
            .fetch_optional(&mut tx.tx)
            .await?
            .ok_or(Error::Fenced)?;
        // Only a statement begun after the wait for the locks sees what was committed during it.
        let row = sqlx::query!(
            r#"SELECT record AS "record!", nodes, clock_timestamp() AS "now!"
               FROM deployment_records d JOIN queue q ON q.deployment_id = d.id
               WHERE d.id = $1 AND epoch = $2 AND NOT interrupted AND lease_until > clock_timestamp()"#,
            lease.deployment_id.0,
            lease.epoch
        );
        let row = row.fetch_optional(&mut tx.tx).await?.ok_or(Error::Fenced)?;
        let deployment = read_deployment(&row.record, row.nodes.as_deref())?;
        Ok(Locked::new(tx, deployment, row.now))
    }

    pub async fn queue_depth(&self) -> Result<QueueDepth> {
        Ok(sqlx::query_as!(
            QueueDepth,
            r#"SELECT count(*) AS "waiting!",
                    (SELECT count(*) FROM queue WHERE lease_until > now()) AS "leased!",
                 coalesce(extract(epoch FROM now() - min(due_at)), 0)::float8 AS "oldest_seconds!"
             FROM queue WHERE due_at <= now()"#
        )
        .fetch_one(&self.pool)
        .await?)
    }
}

impl Locked {
    /// Has a worker look at the deployment as soon as one can.
    pub async fn wake(&mut self) -> Result<()> {
        self.enqueue(false).await
    }

    /// As [`Locked::wake`], and fences off the worker that has it now.
    pub async fn interrupt(&mut self) -> Result<()> {
        self.enqueue(true).await
    }

    async fn enqueue(&mut self, interrupt: bool) -> Result<()> {
        sqlx::query!(
            "WITH queued AS (
                 INSERT INTO queue (tenant_id, deployment_id, run_at) VALUES ($1, $2, now())
                 ON CONFLICT (deployment_id) DO UPDATE SET run_at = least(queue.run_at, now()),
                     interrupted = queue.interrupted OR $3,
                     crashes = CASE WHEN $3 THEN 0 ELSE queue.crashes END
             ) SELECT pg_notify($4, CASE WHEN $3 THEN $2::text ELSE '' END)",
            self.tx.tenant.0,
            self.deployment.id.0,
            interrupt,
            signals::WORK
        )
        .execute(&mut self.tx.tx)
        .await?;
        Ok(())
    }

    /// Notes that the deployment is getting somewhere, whatever became of earlier workers.
    pub async fn reset_crash_count(&mut self) -> Result<()> {
        sqlx::query!(
            "UPDATE queue SET crashes = 0 WHERE tenant_id = $1 AND deployment_id = $2",
            self.tx.tenant.0,
            self.deployment.id.0
        )
        .execute(&mut self.tx.tx)
        .await?;
        Ok(())
    }
}

/// Postgres's intervals have no finer unit, and sqlx refuses to round.
fn whole_microseconds(time: Duration) -> Duration {
    Duration::new(time.as_secs(), time.subsec_micros() * 1000)
}

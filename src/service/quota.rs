//! Per-tenant quotas. The check keeps the tenant's other takers waiting until its transaction ends.

use super::{ProblemCode, Result};
use crate::store::TenantTx;

/// What a request would add.
#[derive(Default)]
pub struct Demand {
    pub deployments: usize,
    pub servers: usize,
    pub reservations: usize,
}

pub async fn check(tx: &mut TenantTx, demand: Demand) -> Result<()> {
    let quota = tx.lock_quota().await?;
    let usage = tx.quota_use().await?;
    for (what, limit, used, wanted) in [
        (
            "deployments",
            quota.deployments,
            usage.deployments,
            demand.deployments,
        ),
        ("servers", quota.servers, usage.servers, demand.servers),
        (
            "reservations",
            quota.reservations,
            usage.reservations,
            demand.reservations,
        ),
    ] {
        let total = used.unsigned_abs() + wanted as u64;
        if let Some(limit) = limit.filter(|limit| wanted > 0 && total > u64::from(*limit)) {
            return Err(ProblemCode::QuotaExceeded.because(format!(
                "The quota of {what} is {limit}; {used} are in use and this needs {wanted} more. \
                 Free some, or ask this service's operator."
            )));
        }
    }
    Ok(())
}

//! The issuer's groups, and the tenants and roles that the operator has given them.

use sqlx::types::Json;

use super::{Result, Store, TenantTx};
use crate::model::{Line, Role, TenantId};
use crate::wire::GroupRoles;

pub struct Membership {
    pub tenant_id: TenantId,
    pub tenant_name: Line,
    pub suspended: bool,
    pub role: Role,
}

/// Lets a query put its groups into a [`Tenant`](crate::wire::Tenant).
impl From<Json<GroupRoles>> for GroupRoles {
    fn from(groups: Json<GroupRoles>) -> Self {
        groups.0
    }
}

impl Store {
    /// One for each tenant that any of `groups` belongs to, with the highest of their roles.
    pub async fn memberships(&self, groups: &[String]) -> Result<Vec<Membership>> {
        let mut all = sqlx::query_as!(
            Membership,
            r#"SELECT tenant_id, t.name AS "tenant_name: Line", suspended, role AS "role: Role"
               FROM tenant_groups g JOIN tenants t ON t.id = tenant_id WHERE g.name = ANY($1)"#,
            groups
        )
        .fetch_all(&self.pool)
        .await?;
        all.sort_by_key(|it| (it.tenant_id.0, std::cmp::Reverse(it.role)));
        all.dedup_by_key(|it| it.tenant_id);
        Ok(all)
    }
}

/// Only for a transaction of the operator's.
impl TenantTx {
    /// Returns false, and changes nothing, if the group is another tenant's.
    pub async fn map_group(&mut self, name: &str, role: Role) -> Result<bool> {
        let done = sqlx::query!(
            "INSERT INTO tenant_groups AS g (name, tenant_id, role) VALUES ($1, $2, $3)
             ON CONFLICT (name) DO UPDATE SET role = $3 WHERE g.tenant_id = $2",
            name,
            self.tenant.0,
            role.as_str()
        )
        .execute(&mut self.tx)
        .await?;
        Ok(done.rows_affected() > 0)
    }

    pub async fn unmap_group(&mut self, name: &str) -> Result<()> {
        sqlx::query!(
            "DELETE FROM tenant_groups WHERE name = $1 AND tenant_id = $2",
            name,
            self.tenant.0
        )
        .execute(&mut self.tx)
        .await?;
        Ok(())
    }
}

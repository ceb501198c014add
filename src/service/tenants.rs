//! What the service's operator does: tenants, their quotas, and a view across them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::api_keys::{issue, issue_as_asked};
use super::oidc::group_name;
use super::{
    Admin, Caller, DeploymentFilter, Error, IssuedKey, Listing, PageRequest, ProblemCode, Result,
    Service,
};
use crate::input;
use crate::input::{ValidationErrors, below};
use crate::model::{Deployment, Line, Role, Secret, TenantId};
use crate::store::TenantTx;
use crate::wire::{KeyLabels, OwnTenant, Quota, Tenant};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"name": "Acme", "quota": {"deployments": 5, "servers": 50}}))]
pub struct TenantRequest {
    #[schema(value_type = Line, required)]
    name: Option<Line>,
    quota: Option<Quota>,
}

/// Changes only what it names. Inside `quota`, `null` lifts a limit.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"quota": {"servers": 100}}))]
pub struct TenantPatch {
    name: Option<Line>,
    quota: Option<Quota>,
    suspended: Option<bool>,
    /// Gives the members of the issuer's groups the role `viewer`, `operator` or `admin` here. Merged
    /// by name; `null` removes one.
    #[schema(value_type = BTreeMap<String, Option<String>>, required = false)]
    groups: Option<BTreeMap<String, Role>>,
}

/// A new tenant.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct NewTenant {
    id: TenantId,
    name: Line,
    quota: Quota,
    /// Its first key, with the role `admin`. Shown only here.
    #[schema(value_type = String, example = "lfk_3f1c…")]
    api_key: Secret,
}

impl Service {
    pub async fn create_tenant(&self, admin: &Admin, body: Value) -> Result<NewTenant> {
        let (request, mut errors) = input::read::<TenantRequest>(body)?;
        let name = errors.require("/name", request.name);
        let name = errors.finish(name)?;
        let (id, quota) = (TenantId::generate(), request.quota.unwrap_or_default());

        let mut tx = self.backends.store.insert_tenant(id, &name, quota).await?;
        tx.audit(admin.actor(), "tenant.create", id).await?;
        let key_name = "first key".parse().map_err(Error::internal)?;
        let key = issue(
            &mut tx,
            admin.actor(),
            key_name,
            Role::Admin,
            None,
            &KeyLabels::default(),
        )
        .await?;
        tx.commit().await?;
        Ok(NewTenant {
            id,
            name,
            quota,
            api_key: key.api_key,
        })
    }

    pub async fn tenants(&self, _: &Admin, page: &PageRequest) -> Result<Listing<Tenant>> {
        let page = page.page()?;
        let tenants = self.backends.store.tenants(page).await?;
        Ok(Listing::new(tenants, page.limit, |tenant| tenant.id))
    }

    pub async fn tenant(&self, _: &Admin, id: TenantId) -> Result<Tenant> {
        let tenant = self.backends.store.find_tenant(id).await?;
        tenant.ok_or_else(|| Error::not_found("tenant"))
    }

    pub async fn own_tenant(&self, caller: &Caller) -> Result<OwnTenant> {
        let used = self.begin(caller, Role::Viewer).await?.quota_use().await?;
        let tenant = self.backends.store.find_tenant(caller.tenant()).await?;
        let Tenant {
            id, name, quota, ..
        } = tenant.ok_or_else(|| Error::not_found("tenant"))?;
        Ok(OwnTenant {
            id,
            name,
            quota,
            used,
        })
    }

    pub async fn update_tenant(&self, admin: &Admin, id: TenantId, body: Value) -> Result<Tenant> {
        let named = body["quota"].as_object().cloned().unwrap_or_default();
        let groups = body["groups"].as_object().cloned().unwrap_or_default();
        let (patch, errors) = input::read::<TenantPatch>(body)?;
        let patch = errors.finish(Some(patch))?;
        let checked = json!(patch.quota.unwrap_or_default());
        let mut limits: Map<_, _> = checked.as_object().cloned().unwrap_or_default();
        limits.retain(|name, _| named.contains_key(name));

        let updated =
            (self.backends.store).update_tenant(id, patch.name.as_ref(), &limits, patch.suspended);
        let (mut tx, mut tenant) = updated.await?.ok_or_else(|| Error::not_found("tenant"))?;
        if patch.name.is_some() {
            tx.audit(admin.actor(), "tenant.rename", id).await?;
        }
        if !limits.is_empty() {
            tx.audit(admin.actor(), "tenant.set-quota", id).await?;
        }
        for group in groups.keys() {
            let role = patch.groups.as_ref().and_then(|roles| roles.get(group));
            set_group(&mut tx, admin, &mut tenant, group, role.copied()).await?;
        }
        match patch.suspended {
            Some(true) => tx.audit(admin.actor(), "tenant.suspend", id).await?,
            Some(false) => tx.audit(admin.actor(), "tenant.resume", id).await?,
            None => {}
        }
        tx.commit().await?;
        Ok(tenant)
    }

    /// The tenant's audit log goes with it, so the service's own log records this.
    pub async fn delete_tenant(&self, admin: &Admin, id: TenantId) -> Result<()> {
        self.tenant(admin, id).await?;
        let remaining = self.backends.store.delete_tenant_if_empty(id).await?;
        if remaining > 0 {
            return Err(ProblemCode::TenantNotEmpty.because(format!(
                "{remaining} of the tenant's deployments still exist, or await their last sweep."
            )));
        }
        tracing::info!(tenant_id = %id, "deleted a tenant");
        Ok(())
    }

    /// For a tenant that has lost its keys.
    pub async fn issue_tenant_key(
        &self,
        admin: &Admin,
        id: TenantId,
        body: Value,
    ) -> Result<IssuedKey> {
        self.tenant(admin, id).await?;
        let mut tx = self.backends.store.tenant(id).await?;
        let key = issue_as_asked(&mut tx, admin.actor(), body).await?;
        tx.commit().await?;
        Ok(key)
    }

    pub async fn deployments_of_all_tenants(
        &self,
        _: &Admin,
        filter: &DeploymentFilter,
        page: &PageRequest,
    ) -> Result<Listing<Deployment>> {
        let page = page.page()?;
        let all = self.backends.store.deployments_of_all_tenants(filter, page);
        Ok(Listing::new(all.await?, page.limit, |found| found.id))
    }
}

async fn set_group(
    tx: &mut TenantTx,
    admin: &Admin,
    tenant: &mut Tenant,
    typed: &str,
    role: Option<Role>,
) -> Result<()> {
    let group = group_name(typed.trim())
        .map_err(|why| ValidationErrors::one(&below("/groups", typed), why))?;
    match role {
        Some(role) if tx.map_group(&group, role).await? => {
            tenant.groups.0.insert(group.clone(), role)
        }
        Some(_) => {
            let detail =
                format!("The group `{group}` belongs to another tenant. Remove it there first.");
            return Err(ProblemCode::NameTaken.because(detail));
        }
        None => {
            tx.unmap_group(&group).await?;
            tenant.groups.0.remove(&group)
        }
    };
    let detail = format!("{group}: {}", role.map_or("none", Role::as_str));
    Ok(tx
        .audit_in_detail(admin.actor(), "tenant.set-group", tenant.id, Some(&detail))
        .await?)
}

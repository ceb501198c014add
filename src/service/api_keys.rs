//! A tenant's API keys.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::auth::key_actor;
use super::{Caller, Error, Listing, PageRequest, Result, Service};
use crate::input;
use crate::model::{Actor, ApiKeyId, Line, Role, Secret};
use crate::secrets::{TokenHash, TokenKind};
use crate::store::TenantTx;
use crate::wire::request::{Deadline, check_labels};
use crate::wire::{ApiKey, KeyLabels};

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schema(example = json!({"name": "ci", "role": "operator"}))]
pub struct KeyRequest {
    #[schema(value_type = Line, required)]
    name: Option<Line>,
    #[schema(value_type = Role, required)]
    role: Option<Role>,
    /// Default: never.
    expires_at: Option<Deadline>,
    /// Limits the key to the deployments that have all of these. Not for the role `admin`.
    labels: Option<BTreeMap<String, String>>,
}

/// A new API key.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct IssuedKey {
    id: ApiKeyId,
    name: Line,
    role: Role,
    expires_at: Option<DateTime<Utc>>,
    /// Shown only here: Landfall keeps nothing but its hash.
    #[schema(value_type = String, example = "lfk_3f1c…")]
    pub(super) api_key: Secret,
}

impl Service {
    pub async fn create_api_key(&self, caller: &Caller, body: Value) -> Result<IssuedKey> {
        let mut tx = self.begin(caller, Role::Admin).await?;
        let key = issue_as_asked(&mut tx, caller.actor(), body).await?;
        tx.commit().await?;
        Ok(key)
    }

    pub async fn api_keys(&self, caller: &Caller, page: &PageRequest) -> Result<Listing<ApiKey>> {
        let mut tx = self.begin(caller, Role::Admin).await?;
        let page = page.page()?;
        let keys = tx.api_keys(page).await?;
        Ok(Listing::new(keys, page.limit, |key| key.id))
    }

    pub async fn revoke_api_key(
        &self,
        caller: &Caller,
        id: ApiKeyId,
        with_grants: bool,
    ) -> Result<()> {
        let mut tx = self.begin(caller, Role::Admin).await?;
        if !tx.revoke_api_key(id).await? {
            return Err(Error::not_found("API key"));
        }
        tx.audit(caller.actor(), "api-key.revoke", id).await?;
        if with_grants {
            tx.revoke_grants_by(&key_actor(id)).await?;
            tx.audit(caller.actor(), "api-key.revoke-grants", id)
                .await?;
        }
        Ok(tx.commit().await?)
    }
}

pub(super) async fn issue_as_asked(
    tx: &mut TenantTx,
    actor: &Actor,
    body: Value,
) -> Result<IssuedKey> {
    let (request, mut errors) = input::read::<KeyRequest>(body)?;
    let name = errors.require("/name", request.name);
    let role = errors.require("/role", request.role);
    let expires_at =
        (request.expires_at).and_then(|time| errors.check("/expiresAt", time.after(Utc::now())));
    let labels = request.labels.unwrap_or_default();
    check_labels(&labels, &mut errors);
    if role == Some(Role::Admin) && !labels.is_empty() {
        errors.add(
            "/labels",
            "cannot limit an admin, who could make another key without them",
        );
    }
    let (name, role) = errors.finish(name.zip(role))?;
    issue(tx, actor, name, role, expires_at, &KeyLabels(labels)).await
}

pub(super) async fn issue(
    tx: &mut TenantTx,
    actor: &Actor,
    name: Line,
    role: Role,
    expires_at: Option<DateTime<Utc>>,
    labels: &KeyLabels,
) -> Result<IssuedKey> {
    let api_key = TokenKind::ApiKey.generate();
    let hash = TokenHash::of(&api_key);
    let key = tx
        .insert_api_key(&name, role, expires_at, labels, &hash)
        .await?;
    tx.audit(actor, "api-key.create", key.id).await?;
    Ok(IssuedKey {
        id: key.id,
        name,
        role,
        expires_at: key.expires_at,
        api_key,
    })
}

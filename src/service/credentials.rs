//! Trying a tenant's credentials before a deployment depends on them. Nothing is stored.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::{Caller, Result, Service};
use crate::domain::input::{self, Faults};
use crate::domain::request::{storage_location, token};
use crate::domain::{Catalog, Credentials, ErrorCode, Fault, Location, ProviderKind, Role, Secret};

/// How long a request waits for an outside service.
const PATIENCE: Duration = Duration::from_secs(25);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"provider": "hetzner", "token": format!("example{:057}", 0)}))]
pub struct ProviderAccess {
    /// Default: `hetzner`.
    provider: Option<ProviderKind>,
    #[schema(value_type = String, required)]
    token: Option<Secret>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schema(example = json!({
    "region": "fsn1",
    "accessKey": "EXAMPLEACCESSKEY0001",
    "secretKey": "exampleSecretKey000000000000000000000001",
}))]
pub struct StorageAccess {
    #[schema(value_type = Location, required)]
    region: Option<Location>,
    #[schema(value_type = String, required)]
    access_key: Option<Secret>,
    #[schema(value_type = String, required)]
    secret_key: Option<Secret>,
}

/// Whether credentials would do for a deployment.
#[derive(Serialize, ToSchema)]
pub struct Verdict {
    valid: bool,
    #[schema(example = "The token can read and write.")]
    message: String,
}

impl Verdict {
    fn of(answer: Result<(), String>, praise: &str) -> Self {
        Self {
            valid: answer.is_ok(),
            message: answer.err().unwrap_or_else(|| praise.into()),
        }
    }
}

/// Calls an outside service with a tenant's credentials. The inner error says why they were refused.
pub(super) async fn ask<T>(
    call: impl Future<Output = Result<T, Fault>>,
) -> Result<Result<T, String>> {
    let late = |_| Fault::transient(ErrorCode::ProviderUnavailable, "no answer came in time");
    match tokio::time::timeout(PATIENCE, call).await.map_err(late)? {
        Err(fault) if fault.code == ErrorCode::CredentialsRefused => Ok(Err(fault.detail)),
        answer => Ok(Ok(answer?)),
    }
}

fn provider_access(body: Value) -> Result<(ProviderKind, Credentials), Faults> {
    let (access, mut faults) = input::read::<ProviderAccess>(body)?;
    if access
        .provider
        .is_some_and(|kind| kind != ProviderKind::Hetzner)
    {
        faults.add(
            "/provider",
            "must be `hetzner`; try another provider's region with `POST /v1/plans`",
        );
    }
    let token = token("/token", &access.token, &mut faults);
    let credentials = Credentials {
        hetzner_token: Some(faults.finish(token)?),
        ..Credentials::default()
    };
    Ok((
        access.provider.unwrap_or(ProviderKind::Hetzner),
        credentials,
    ))
}

impl Service {
    pub async fn check_provider_token(&self, caller: &Caller, body: Value) -> Result<Verdict> {
        caller.require(Role::Operator)?;
        let (kind, credentials) = provider_access(body)?;
        let providers = &self.backends.providers;
        let answer = ask(providers.check_write_access(kind, &credentials)).await?;
        Ok(Verdict::of(answer, "The token can read and write."))
    }

    pub async fn check_storage_keys(&self, caller: &Caller, body: Value) -> Result<Verdict> {
        caller.require(Role::Operator)?;
        let (access, mut faults) = input::read::<StorageAccess>(body)?;
        let region = faults.require("/region", access.region);
        if let Some(region) = &region {
            faults.check("/region", storage_location(region));
        }
        let access_key = token("/accessKey", &access.access_key, &mut faults);
        let secret_key = token("/secretKey", &access.secret_key, &mut faults);
        let (region, (access_key, secret_key)) =
            faults.finish(region.zip(access_key.zip(secret_key)))?;
        let account = (self.backends.storage).account(&region, &access_key, &secret_key);
        let answer = ask(account.check()).await?;
        Ok(Verdict::of(answer, "The object storage accepts the keys."))
    }

    pub async fn catalog(&self, caller: &Caller, body: Value) -> Result<Arc<Catalog>> {
        caller.require(Role::Viewer)?;
        let (kind, credentials) = provider_access(body)?;
        let answer = ask(self.backends.providers.catalog(kind, &credentials)).await?;
        Ok(answer.map_err(|why| Faults::one("/token", why))?)
    }
}

//! Trying a tenant's credentials before a deployment depends on them. Nothing is stored.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::{Caller, Result, Service};
use crate::input;
use crate::input::{ValidationErrors, header_token};
use crate::model::{
    Credentials, ErrorCode, Location, ObjectName, ProviderKind, Role, Secret, StepError,
    StorageEndpoint, StorageKeys,
};
use crate::providers::{Catalog, DEFAULT_PROVIDER, PROVIDERS};
use crate::wire::request::{storage_region, token_pointer};

/// How long a request waits for an outside service.
const PATIENCE: Duration = Duration::from_secs(25);

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"provider": "hetzner", "token": format!("example{:057}", 0)}))]
pub struct ProviderAccess {
    /// Default: `hetzner`.
    provider: Option<ProviderKind>,
    /// Empty if `credentials` is given.
    #[schema(value_type = String, required)]
    token: Option<Secret>,
    /// The name of saved credentials that have the token. It needs the role `operator`.
    credentials: Option<ObjectName>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schema(example = json!({
    "region": "fsn1",
    "accessKey": "EXAMPLEACCESSKEY0001",
    "secretKey": "exampleSecretKey000000000000000000000001",
}))]
pub struct StorageAccess {
    /// Default: Hetzner's Object Storage.
    endpoint: Option<StorageEndpoint>,
    /// For a service that has no regions, `us-east-1`.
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
pub(super) async fn call_as_tenant<T>(
    call: impl Future<Output = Result<T, StepError>>,
) -> Result<Result<T, String>> {
    let late = |_| StepError::transient(ErrorCode::ProviderUnavailable, "no answer came in time");
    match tokio::time::timeout(PATIENCE, call).await.map_err(late)? {
        Err(error) if error.code == ErrorCode::CredentialsRefused => Ok(Err(error.detail)),
        answer => Ok(Ok(answer?)),
    }
}

/// The providers for which `credentials` has a token.
pub(super) fn token_providers(credentials: &Credentials) -> Vec<ProviderKind> {
    let kinds = PROVIDERS.iter().map(|provider| provider.kind());
    kinds
        .filter(|kind| credentials.token(*kind).is_some())
        .collect()
}

impl Service {
    async fn provider_access(
        &self,
        caller: &Caller,
        body: Value,
    ) -> Result<(ProviderKind, Secret)> {
        let (mut access, mut errors) = input::read::<ProviderAccess>(body)?;
        let provider = access.provider.unwrap_or(DEFAULT_PROVIDER);
        if !provider.capabilities.takes_token {
            let why = format!(
                "must be `{DEFAULT_PROVIDER}`; try another provider's region with `POST /v1/plans`"
            );
            errors.add("/provider", why);
        } else if let Some(name) = access.credentials.filter(|_| access.token.is_none()) {
            let saved = self
                .begin(caller, Role::Operator)
                .await?
                .saved_secrets(&name)
                .await?
                .unwrap_or_default();
            let token = saved
                .pointer(&token_pointer(provider))
                .and_then(Value::as_str);
            let unknown = || {
                ValidationErrors::one(
                    "/credentials",
                    "must name saved credentials that have a token",
                )
            };
            access.token = Some(token.ok_or_else(unknown)?.into());
        }
        let token = header_token("/token", &access.token, &mut errors);
        Ok((provider, errors.finish(token)?))
    }

    pub async fn check_provider_token(&self, caller: &Caller, body: Value) -> Result<Verdict> {
        caller.require(Role::Operator)?;
        let (provider, token) = self.provider_access(caller, body).await?;
        let providers = &self.backends.providers;
        let answer = call_as_tenant(providers.of(provider).check_write_access(&token)).await?;
        Ok(Verdict::of(answer, "The token can read and write."))
    }

    pub async fn check_storage_keys(&self, caller: &Caller, body: Value) -> Result<Verdict> {
        caller.require(Role::Operator)?;
        let (access, mut errors) = input::read::<StorageAccess>(body)?;
        let endpoint = access.endpoint.as_ref();
        let region = errors.check("/region", storage_region(endpoint, access.region.as_ref()));
        self.check_storage_endpoint(endpoint, "/endpoint", &mut errors)
            .await;
        let access_key = header_token("/accessKey", &access.access_key, &mut errors);
        let secret_key = header_token("/secretKey", &access.secret_key, &mut errors);
        let (region, (access_key, secret_key)) =
            errors.finish(region.zip(access_key.zip(secret_key)))?;
        let (keys, egress) = (
            StorageKeys {
                access_key,
                secret_key,
            },
            self.backends.egress.for_tenant(caller.tenant()),
        );
        let account = (self.backends.storage).account(endpoint, &region, &keys, egress);
        let answer = call_as_tenant(account.check()).await?;
        Ok(Verdict::of(answer, "The object storage accepts the keys."))
    }

    /// The egress policy holds for every call anyway. This says at once why it would refuse them.
    pub(super) async fn check_storage_endpoint(
        &self,
        endpoint: Option<&StorageEndpoint>,
        pointer: &str,
        errors: &mut ValidationErrors,
    ) {
        if let Some(Ok(url)) = endpoint.map(|endpoint| endpoint.parse())
            && let Err(refused) = self.backends.egress.client_for(&url).await
        {
            errors.add(pointer, refused.to_string());
        }
    }

    pub async fn catalog(&self, caller: &Caller, body: Value) -> Result<Arc<Catalog>> {
        caller.require(Role::Viewer)?;
        let (provider, token) = self.provider_access(caller, body).await?;
        let answer = call_as_tenant(self.backends.providers.of(provider).catalog(&token)).await?;
        Ok(answer.map_err(|why| ValidationErrors::one("/token", why))?)
    }
}

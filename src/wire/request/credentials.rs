//! The credentials that a request must bring, and their form.

use serde::Deserialize;

use super::CreateRequest;
use super::registries::Registries;
use crate::input::{ValidationErrors, header_token};
use crate::model::{Credentials, GitAuth, ProviderKind, Secret, StorageKeys};
use crate::providers::hetzner::HETZNER;
use crate::providers::{DEFAULT_PROVIDER, RegionDraft};

pub(super) const STORAGE_KEYS: [&str; 2] = ["objectStorageAccessKey", "objectStorageSecretKey"];

impl CreateRequest {
    pub fn credentials(
        &self,
        regions: &[RegionDraft],
        errors: &mut ValidationErrors,
    ) -> Credentials {
        let mut credentials = Credentials::default();
        let mut used: Vec<_> = regions.iter().map(|draft| draft.spec.provider).collect();
        if used.is_empty() {
            // With no valid region at all, the first one may still say what it is on.
            let named = self
                .regions
                .iter()
                .flatten()
                .next()
                .map(|it| ProviderKind::deserialize(&it["provider"]));
            used.push(named.and_then(Result::ok).unwrap_or(DEFAULT_PROVIDER));
        }
        if used.contains(&HETZNER) {
            let token = header_token(&token_pointer(HETZNER), &self.hetzner_token, errors);
            credentials
                .tokens
                .extend(token.map(|token| (HETZNER.name, token)));
        }
        if used
            .iter()
            .any(|provider| provider.capabilities.makes_machines)
        {
            errors.require("/sshPublicKey", self.ssh_public_key.as_ref());
        }
        for draft in regions {
            draft.add_credentials(&mut credentials);
        }
        credentials.git = self.git_auth(errors);
        credentials.registries = self.registries(errors).logins;
        if self.wants_bucket() {
            let keys = storage_keys(
                &self.object_storage_access_key,
                &self.object_storage_secret_key,
                errors,
            );
            credentials.object_storage = self.bucket_fields().check(errors).and(keys);
        }
        credentials
    }

    pub(super) fn git_auth(&self, errors: &mut ValidationErrors) -> Option<GitAuth> {
        self.gitops_auth.as_ref()?.checked(errors)
    }

    pub(super) fn registries(&self, errors: &mut ValidationErrors) -> Registries {
        let mut registries = Registries::default();
        if let Some(sent) = &self.registries {
            registries.merge(sent, 0, errors);
        }
        registries
    }

    fn wants_bucket(&self) -> bool {
        self.bucket_fields().are_set()
            || self.object_storage_access_key.is_some()
            || self.object_storage_secret_key.is_some()
    }
}

/// Each of the two keys needs the other.
pub(super) fn storage_keys(
    access: &Option<Secret>,
    secret: &Option<Secret>,
    errors: &mut ValidationErrors,
) -> Option<StorageKeys> {
    let access = header_token("/objectStorageAccessKey", access, errors);
    let secret = header_token("/objectStorageSecretKey", secret, errors);
    Some(StorageKeys {
        access_key: access?,
        secret_key: secret?,
    })
}

/// Where a request has the token of a provider that takes one.
pub fn token_pointer(provider: ProviderKind) -> String {
    format!("/{provider}Token")
}

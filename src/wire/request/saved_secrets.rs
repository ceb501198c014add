//! The secrets that a tenant saves under a name, and how they fill in a request.

use serde::Deserialize;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::credentials::{STORAGE_KEYS, storage_keys, token_pointer};
use super::git_auth::GitAuthRequest;
use crate::input::{ValidationErrors, header_token, is_set};
use crate::model::{Credentials, ObjectName, Secret, Spec};
use crate::providers::DEFAULT_PROVIDER;
use crate::providers::hetzner::HETZNER;
use crate::providers::proxmox::PROXMOX;

const BUCKET_FIELDS: [&str; 3] = [
    "objectStorageEndpoint",
    "objectStorageRegion",
    "objectStorageBucket",
];
const PROXMOX_SECRET: &str = "proxmoxTokenSecret";

/// At least one secret. Each fills in the field of the same name, where a request has a use for it.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schema(as = SavedCredentialsRequest)]
#[schema(example = json!({"name": "production", "hetznerToken": format!("example{:057}", 0)}))]
pub struct SavedSecrets {
    /// Required for new ones.
    pub name: Option<ObjectName>,
    hetzner_token: Option<Secret>,
    object_storage_access_key: Option<Secret>,
    object_storage_secret_key: Option<Secret>,
    gitops_auth: Option<GitAuthRequest>,
    /// For `tokenSecret` in each Proxmox region.
    proxmox_token_secret: Option<Secret>,
}

impl SavedSecrets {
    /// The secrets by their fields' names, and the tokens that a provider can be asked about.
    pub fn checked(
        &self,
        body: &Value,
        errors: &mut ValidationErrors,
    ) -> (Map<String, Value>, Credentials) {
        let (mut saved, mut tokens) = (Map::new(), Credentials::default());
        if self.hetzner_token.is_some() {
            let token = header_token(&token_pointer(HETZNER), &self.hetzner_token, errors);
            saved.insert("hetznerToken".into(), json!(token));
            tokens
                .tokens
                .extend(token.map(|token| (HETZNER.name, token)));
        }
        let keys = [
            &self.object_storage_access_key,
            &self.object_storage_secret_key,
        ];
        if keys.iter().any(|key| key.is_some()) {
            storage_keys(keys[0], keys[1], errors);
            saved.extend(
                STORAGE_KEYS
                    .into_iter()
                    .zip(keys)
                    .map(|(field, key)| (field.into(), json!(key))),
            );
        }
        if self
            .gitops_auth
            .as_ref()
            .is_some_and(|it| it.checked(errors).is_some())
        {
            saved.insert("gitopsAuth".into(), body["gitopsAuth"].clone());
        }
        if self.proxmox_token_secret.is_some() {
            let secret = header_token("/proxmoxTokenSecret", &self.proxmox_token_secret, errors);
            saved.insert(PROXMOX_SECRET.into(), json!(secret));
        }
        if saved.is_empty() {
            errors.add(
                "",
                "the body must have at least one secret, such as hetznerToken",
            );
        }
        (saved, tokens)
    }

    /// Puts into `body` those of the `saved` secrets that it has a use for. A patch comes with the
    /// deployment's `spec`.
    pub fn fill_in(
        saved: &Value,
        body: &mut Value,
        spec: Option<&Spec>,
    ) -> Result<(), ValidationErrors> {
        let mut errors = ValidationErrors::default();
        let mut fill = |object: &mut Value, base: &str, field: &str, secret: &Value| {
            if secret.is_null() || !object.is_object() {
                return;
            } else if is_set(&object[field]) && object[field] != *secret {
                errors.add(
                    &format!("{base}/{field}"),
                    "is in the saved credentials too; leave it out",
                );
            }
            object[field] = secret.clone();
        };

        let list = spec.map_or("regions", |_| "addRegions");
        let new_regions = body[list].as_array().cloned().unwrap_or_default();
        let is_on_hetzner = |region: &Value| {
            let named = region["provider"]
                .as_str()
                .map(str::trim)
                .filter(|it| !it.is_empty());
            named
                .unwrap_or(DEFAULT_PROVIDER.name)
                .eq_ignore_ascii_case(HETZNER.name)
        };
        let stored_regions = spec.into_iter().flat_map(|spec| &spec.regions);
        let mut fields = Vec::new();
        if spec.is_none() && new_regions.is_empty()
            || new_regions.iter().any(is_on_hetzner)
            || stored_regions.clone().any(|it| it.provider == HETZNER)
        {
            fields.push("hetznerToken");
        }
        if BUCKET_FIELDS.iter().any(|field| is_set(&body[field]))
            || spec.is_some_and(|it| it.bucket().is_some())
        {
            fields.extend(STORAGE_KEYS);
        }
        if is_set(&body["gitopsRepoURL"]) || spec.is_some_and(|it| it.gitops_auth_method.is_some())
        {
            fields.push("gitopsAuth");
        }
        for field in fields {
            fill(body, "", field, &saved[field]);
        }

        let mut blocks: Vec<_> = (0..new_regions.len())
            .map(|position| format!("/{list}/{position}/{PROXMOX}"))
            .collect();
        for region in
            stored_regions.filter(|it| it.provider == PROXMOX && is_set(&saved[PROXMOX_SECRET]))
        {
            json_patch::merge(
                body,
                &json!({"regions": {region.key.as_str(): {PROXMOX.name: {}}}}),
            );
            blocks.push(format!("/regions/{}/{PROXMOX}", region.key));
        }
        for base in blocks {
            if let Some(block) = body.pointer_mut(&base) {
                fill(block, &base, "tokenSecret", &saved[PROXMOX_SECRET]);
            }
        }
        errors.finish(Some(()))
    }
}

//! The Secrets that the platform's components read.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, json};

use super::PlatformSecrets;
use super::certificates::CERT_MANAGER;
use crate::boot;
use crate::boot::Inputs;
use crate::model::{FLUX_NAMESPACE, Kind, Manifest, StepError, UpdateKey};
use crate::platform_file::ExtraSecret;

pub const DNS_UPDATE_SECRET: &str = "dns-update";

pub fn all(inputs: &Inputs, keys: &PlatformSecrets) -> Result<Vec<Manifest>, StepError> {
    let mut secrets = Vec::new();
    if let Some(storage) = inputs.storage() {
        let data = [
            ("s3-endpoint", storage.endpoint),
            ("s3-region", storage.region),
            ("s3-bucket", storage.bucket),
            ("s3-access-key", storage.keys.access_key.expose()),
            ("s3-secret-key", storage.keys.secret_key.expose()),
        ];
        secrets.push(secret(FLUX_NAMESPACE, "object-storage", data));
    }
    if let Some(settings) = boot::snapshot_settings(inputs)? {
        let data = settings.iter().map(|(name, value)| (*name, &**value));
        let mut snapshots = secret("kube-system", boot::SNAPSHOT_SECRET, data);
        snapshots.body["type"] = json!("etcd.k3s.cattle.io/s3-config-secret");
        secrets.push(snapshots);
    }
    if let Some(jwk) = keys.handover_jwk {
        let data = [("public.jwk", &*jwk.to_string())];
        secrets.push(secret(FLUX_NAMESPACE, "handover-jwt-public", data));
    }
    if let Some(key) = keys.dns_update {
        let algorithm = tsig_algorithm(key);
        let data = [
            ("nameserver", &*key.nameserver),
            ("tsig-key-name", &key.name),
            ("tsig-algorithm", &algorithm),
            ("tsig-secret", key.secret.expose()),
        ];
        secrets.push(secret(CERT_MANAGER, DNS_UPDATE_SECRET, data));
    }
    secrets.extend(inputs.platform.secrets.iter().map(extra));
    Ok(secrets)
}

/// cert-manager spells the algorithm in capitals and without a hyphen.
pub fn tsig_algorithm(key: &UpdateKey) -> String {
    key.algorithm.replace('-', "").to_uppercase()
}

fn extra(given: &ExtraSecret) -> Manifest {
    let data = given.data.iter().map(|(key, it)| (&**key, it.expose()));
    let mut secret = secret(&given.namespace, &given.name, data);
    secret.body["metadata"]["annotations"] = json!(given.annotations);
    if let Some(kind) = &given.kind {
        secret.body["type"] = json!(kind);
    }
    secret
}

/// The Secret uses `data`, because server-side apply never removes keys that were set by `stringData`.
pub fn secret<'a>(
    namespace: &str,
    name: &str,
    data: impl IntoIterator<Item = (&'a str, &'a str)>,
) -> Manifest {
    let data: Map<_, _> = (data.into_iter())
        .map(|(key, value)| (key.to_owned(), json!(BASE64_STANDARD.encode(value))))
        .collect();
    let body = json!({"type": "Opaque", "data": data});
    Kind::SECRET.object(Some(namespace), name, body)
}

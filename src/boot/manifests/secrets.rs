//! The Secrets that the platform's components read.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, json};

use super::{PlatformSecrets, crossplane};
use crate::boot::user_data::autoscaled_user_data;
use crate::boot::{Inputs, k3s, known};
use crate::domain::platform::ExtraSecret;
use crate::domain::{FLUX_NAMESPACE, Fault, Kind, Manifest, Site, hetzner};

pub fn all(inputs: &Inputs, keys: &PlatformSecrets) -> Result<Vec<Manifest>, Fault> {
    let mut secrets = match &inputs.region.site {
        Site::Hetzner(site) => vec![hetzner_credentials(inputs, site)?],
        Site::Proxmox(_) | Site::Hosts(_) => Vec::new(),
    };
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
    if let Some(settings) = k3s::snapshot_settings(inputs)? {
        let data = settings.iter().map(|(name, value)| (*name, &**value));
        let mut snapshots = secret("kube-system", k3s::SNAPSHOT_SECRET, data);
        snapshots.body["type"] = json!("etcd.k3s.cattle.io/s3-config-secret");
        secrets.push(snapshots);
    }
    if let Some(jwk) = keys.handover_jwk {
        let data = [("public.jwk", &*jwk.to_string())];
        secrets.push(secret(FLUX_NAMESPACE, "handover-jwt-public", data));
    }
    if let Some(key) = keys.dns_update {
        // As cert-manager spells it.
        let algorithm = key.algorithm.replace('-', "").to_uppercase();
        let data = [
            ("nameserver", &*key.nameserver),
            ("tsig-key-name", &key.name),
            ("tsig-algorithm", &algorithm),
            ("tsig-secret", key.secret.expose()),
        ];
        secrets.push(secret("cert-manager", "dns-update", data));
    }
    secrets.extend(inputs.platform.secrets.iter().map(extra));
    Ok(secrets)
}

fn hetzner_credentials(inputs: &Inputs, site: &hetzner::Site) -> Result<Manifest, Fault> {
    let token = inputs.credentials.hetzner_token.as_ref();
    let token = known(token, "the Hetzner token")?.expose();
    let ssh_key = known(site.ssh_key_name.as_deref(), "the SSH key's name")?;
    // The autoscaler wants base64 in its variable, so the Secret holds it encoded twice.
    let cloud_init = BASE64_STANDARD.encode(autoscaled_user_data(inputs)?);
    let as_json = json!({"token": token}).to_string();
    let mut data = vec![
        ("hcloud-token", token),
        ("hcloud-network-name", &site.network_name),
        ("hcloud-firewall-name", &site.firewall_name),
        ("hcloud-ssh-key-name", ssh_key),
        ("hcloud-cloud-init", &cloud_init),
    ];
    if crossplane::wanted(inputs).is_some_and(|provider| provider.json_credentials) {
        data.push(("credentials", &as_json));
    }
    Ok(secret(FLUX_NAMESPACE, "cloud-credentials", data))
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

/// With `data`, not `stringData`, whose keys server-side apply would never remove again.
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

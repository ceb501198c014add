//! Settings that a node reads once, when it first boots. To change them is to replace it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Capabilities, Line, NodeRole, Secret, Spec, checked_text, printable, short_digest};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct NodeSettings {
    pub oidc: Option<Oidc>,
    pub api_server_args: Vec<Argument>,
    pub kubelet_args: Vec<Argument>,
    /// By the name that images give the registry.
    pub registries: BTreeMap<String, Registry>,
    pub packages: Vec<PackageName>,
}

/// The issuer whose ID tokens the API servers accept.
#[derive(Clone, Debug, PartialEq)]
pub struct Oidc {
    /// Exactly as the tokens have it in `iss`.
    pub issuer_url: String,
    pub client_id: Line,
    pub username_claim: Option<Line>,
    pub groups_claim: Option<Line>,
}

impl Oidc {
    /// The API server's flags, and the value of each that is set.
    pub fn flags(&self) -> [(&'static str, Option<&str>); 4] {
        [
            ("oidc-issuer-url", Some(&self.issuer_url)),
            ("oidc-client-id", Some(&self.client_id)),
            ("oidc-username-claim", self.username_claim.as_deref()),
            ("oidc-groups-claim", self.groups_claim.as_deref()),
        ]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Registry {
    pub endpoint: String,
    pub rewrite: BTreeMap<String, String>,
    /// Set if it has a login, which is sealed. The number changes when the login does.
    pub login_revision: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RegistryLogin {
    pub username: Secret,
    pub password: Secret,
}

checked_text!(
    /// A flag as `name=value`. Dashes in front are dropped.
    Argument,
    |text| {
        let is_name = |name: &str| {
            name.starts_with(|c: char| c.is_ascii_lowercase())
                && name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-')
        };
        let clean = text.trim_start_matches('-');
        match clean.split_once('=') {
            Some((name, _)) if is_name(name) => printable(clean, 1024),
            _ => Err("must be a flag as name=value, such as max-pods=200".into()),
        }
    }
);

impl Argument {
    pub fn name(&self) -> &str {
        self.split_once('=').map_or(self, |(name, _)| name)
    }
}

checked_text!(
    /// A Debian package's name.
    PackageName,
    |text| {
        let is_inner = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "+-.".contains(c);
        // apt removes a package whose name is followed by a dash.
        let is_name = (2..=64).contains(&text.len())
            && text.starts_with(|c: char| c.is_ascii_alphanumeric())
            && text.chars().all(is_inner)
            && !text.ends_with('-');
        match is_name {
            true => Ok(text.into()),
            false => Err("must be one Debian package's name, such as open-iscsi".into()),
        }
    }
);

impl Spec {
    /// Tells apart the settings with which a node of this role would be made.
    pub fn settings_digest(&self, role: NodeRole, provider: Capabilities) -> String {
        let settings = &self.node_settings;
        let registries = (settings.registries.iter())
            .map(|(name, it)| json!([name, it.endpoint, it.rewrite, it.login_revision]));
        let mut parts = vec![
            json!(settings.kubelet_args),
            json!(settings.packages),
            registries.collect(),
        ];
        if role == NodeRole::ControlPlane {
            parts.push(json!(settings.oidc.as_ref().map(Oidc::flags)));
            parts.push(json!(settings.api_server_args));
            parts.push(json!(
                self.object_storage_bucket
                    .as_ref()
                    .map(|_| self.snapshot_schedule())
            ));
        }
        if provider.replaces_machines_for_ssh_key {
            parts.push(json!(self.ssh_public_key));
        }
        short_digest(&json!(parts).to_string())
    }
}

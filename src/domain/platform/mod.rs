//! The operator's platform file: what every cluster gets.
//!
//! A file is laid over `examples/platform/default.toml`, the one source of defaults. It may hold
//! secrets, so errors name a key or a line and never show the text around it.

#[cfg(test)]
mod tests;
mod text;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use self::text::{ApiVersion, DataKey, VariableName, VariableValue, WebUrl};
use super::request::{Defaults, SizeDefaults};
use super::{K3sVersion, Line, ObjectName, RepositoryUrl, Secret};

const BUILT_IN: &str = include_str!("../../../examples/platform/default.toml");

/// The Secrets that Landfall writes itself.
const OWN_SECRETS: [(&str, &str); 6] = [
    ("kube-system", "etcd-snapshots"),
    ("kube-system", "cilium-ca"),
    ("flux-system", "cloud-credentials"),
    ("flux-system", "object-storage"),
    ("flux-system", "handover-jwt-public"),
    ("cert-manager", "dns-update"),
];

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Platform {
    pub k3s: K3s,
    pub gateway_api: GatewayApi,
    pub cilium: Chart,
    pub flux: Chart,
    pub kube_vip: KubeVip,
    sizes: SizeDefaults,
    qa_sizes: SizeDefaults,
    pub gitops: GitOps,
    /// By the name of the registry that they stand in for.
    #[serde(default)]
    pub mirrors: BTreeMap<Line, Mirror>,
    pub crossplane: Option<Crossplane>,
    #[serde(default)]
    pub substitutions: BTreeMap<VariableName, VariableValue>,
    #[serde(default)]
    pub secrets: Vec<ExtraSecret>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct K3s {
    version: K3sVersion,
    pub releases_url: WebUrl,
    pub upgrade_image: Line,
    pub upgrade_controller_image: Line,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GatewayApi {
    pub crds_url: WebUrl,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KubeVip {
    pub image: Line,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chart {
    pub chart_repository: WebUrl,
    pub chart_version: Line,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GitOps {
    pub url: Option<RepositoryUrl>,
    branch: Line,
    path: Option<Line>,
    #[serde(default)]
    pub patches: Vec<Patch>,
}

/// An entry of a Flux Kustomization's `patches`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Patch {
    patch: String,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    target: BTreeMap<Selector, String>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all(serialize = "camelCase", deserialize = "snake_case"))]
#[expect(clippy::enum_variant_names, reason = "the names are Kustomize's")]
enum Selector {
    Group,
    Version,
    Kind,
    Name,
    Namespace,
    LabelSelector,
    AnnotationSelector,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mirror {
    pub endpoint: WebUrl,
    /// Regular expressions over image names, and their replacements.
    #[serde(default)]
    pub rewrite: BTreeMap<String, String>,
    pub auth: Option<MirrorAuth>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MirrorAuth {
    pub username: String,
    pub password: Secret,
}

/// A Crossplane provider for Hetzner. There is no official one, and those that exist disagree.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crossplane {
    pub package: Line,
    pub config_api_version: Option<ApiVersion>,
    /// The provider's cluster-wide kind is `ClusterProviderConfig`, as in Crossplane 2.
    #[serde(default)]
    pub cluster_config: bool,
    /// The provider wants `{"token": "…"}`, not the bare token.
    #[serde(default)]
    pub json_credentials: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExtraSecret {
    pub namespace: ObjectName,
    pub name: ObjectName,
    #[serde(rename = "type")]
    pub kind: Option<Line>,
    #[serde(default)]
    pub annotations: BTreeMap<String, String>,
    pub data: BTreeMap<DataKey, Secret>,
}

impl Default for Platform {
    fn default() -> Self {
        Self::parse("").expect("the built-in platform is valid")
    }
}

impl Platform {
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut table = read(BUILT_IN)?;
        overlay(&mut table, read(text.trim_start_matches('\u{feff}'))?);
        let platform: Self = serde_path_to_error::deserialize(table)
            .map_err(|error| format!("`{}`: {}", error.path(), error.inner().message()))?;
        platform.check_secret_names()?;
        Ok(platform)
    }

    pub fn defaults(&self) -> Defaults {
        Defaults {
            k3s_version: self.k3s.version.clone(),
            sizes: self.sizes.clone(),
            qa_sizes: self.qa_sizes.clone(),
            gitops_repo_url: self.gitops.url.clone(),
            gitops_branch: self.gitops.branch.clone(),
            gitops_path: self.gitops.path.clone(),
        }
    }

    fn check_secret_names(&self) -> Result<(), String> {
        let mut taken = OWN_SECRETS.to_vec();
        for (index, secret) in self.secrets.iter().enumerate() {
            let (namespace, name) = (&*secret.namespace, &*secret.name);
            if taken.contains(&(namespace, name)) {
                return Err(format!(
                    "`secrets[{index}].name`: {namespace}/{name} is listed twice, \
                     or is one that Landfall writes itself"
                ));
            }
            taken.push((namespace, name));
        }
        Ok(())
    }
}

fn read(text: &str) -> Result<Table, String> {
    text.parse().map_err(|error: toml::de::Error| {
        let offset = error.span().map_or(0, |span| span.start);
        let breaks = text.bytes().take(offset).filter(|b| *b == b'\n').count();
        format!("line {}: {}", breaks + 1, error.message())
    })
}

fn overlay(base: &mut Table, given: Table) {
    for (key, value) in given {
        match (base.get_mut(&key), value) {
            (Some(Value::Table(base)), Value::Table(given)) => overlay(base, given),
            (_, value) => drop(base.insert(key, value)),
        }
    }
}

//! The operator's platform file, which says what every cluster gets.
//!
//! A file is merged over `examples/platform/default.toml`, the one source of defaults. It may hold
//! secrets, so errors name a key or a line and never show the text around it.

mod addons;
mod charts;
#[cfg(test)]
mod tests;
mod text;

use std::collections::BTreeMap;

use ipnet::IpNet;
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use self::addons::{Acme, AddonSettings};
use self::text::{ApiVersion, DataKey, VariableName, VariableValue, WebUrl};
use crate::model::{
    Addons, Commit, K3sVersion, Line, MinorVersion, NodeRole, ObjectName, PlatformHost,
    PlatformVersions, RepositoryUrl, Secret, Size, SupportedVersions,
};

const BUILT_IN: &str = include_str!("../../examples/platform/default.toml");

/// The Secrets that Landfall writes itself.
const OWN_SECRETS: [(&str, &str); 9] = [
    ("kube-system", "landfall-autoscaler"),
    ("kube-system", "landfall-hcloud"),
    ("flux-system", "landfall-git"),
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
    gateway_api: GatewayApi,
    cilium: Chart,
    flux: Chart,
    addons: AddonSettings,
    pub autoscaler: Autoscaler,
    pub acme: Acme,
    pub kubectl: Kubectl,
    pub kube_vip: KubeVip,
    sizes: SizeDefaults,
    qa_sizes: SizeDefaults,
    pub gitops: GitOps,
    /// The mirrors are keyed by the name of the registry that they replace.
    #[serde(default)]
    pub mirrors: BTreeMap<Line, Mirror>,
    pub crossplane: Option<Crossplane>,
    #[serde(default)]
    pub substitutions: BTreeMap<VariableName, VariableValue>,
    #[serde(default)]
    pub secrets: Vec<ExtraSecret>,
    /// From `LANDFALL_SOURCE_CIDRS`, and not from the file.
    #[serde(skip)]
    pub source_cidrs: Vec<IpNet>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct K3s {
    version: K3sVersion,
    min_version: Option<MinorVersion>,
    max_version: MinorVersion,
    pub releases_url: WebUrl,
    pub upgrade_image: Line,
    pub upgrade_controller_image: Line,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct GatewayApi {
    crds_url: WebUrl,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Autoscaler {
    chart_repository: WebUrl,
    chart_version: Line,
    pub image_repository: Line,
    pub image_tag: Line,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kubectl {
    pub image: Line,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KubeVip {
    pub image: Line,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Chart {
    chart_repository: WebUrl,
    chart_version: Line,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GitOps {
    pub url: Option<RepositoryUrl>,
    branch: Line,
    commit: Option<Commit>,
    path: Option<Line>,
    #[serde(default)]
    pub patches: Vec<Patch>,
    /// The services that the repository runs.
    #[serde(default)]
    hosts: Vec<PlatformHost>,
}

impl GitOps {
    /// Returns the commit that this branch is pinned to. A tenant's own repository or branch has none.
    pub fn commit_of(&self, repository: &RepositoryUrl, branch: &Line) -> Option<&Commit> {
        let is_operators = self.url.as_ref() == Some(repository) && self.branch == *branch;
        self.commit.as_ref().filter(|_| is_operators)
    }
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

/// The operator's defaults for the fields that a request omits.
#[derive(Clone, Debug)]
pub struct Defaults {
    pub k3s_version: K3sVersion,
    pub supported_k3s: SupportedVersions,
    pub sizes: SizeDefaults,
    pub qa_sizes: SizeDefaults,
    pub gitops_repo_url: Option<RepositoryUrl>,
    pub gitops_branch: Line,
    /// The default is `clusters/<fqdn>`.
    pub gitops_path: Option<Line>,
    pub platform_hosts: Vec<PlatformHost>,
    pub addons: Addons,
    pub versions: PlatformVersions,
    /// Where Landfall calls clusters from.
    pub source_cidrs: Vec<IpNet>,
}

impl Defaults {
    /// Whether a deployment with this repository runs the operator's platform. An operator who
    /// names no repository has described those that the tenants bring.
    fn is_operators_platform(&self, repository: &RepositoryUrl) -> bool {
        (self.gitops_repo_url.as_ref()).is_none_or(|operators| operators == repository)
    }

    pub fn hosts_served_by(&self, repository: Option<&RepositoryUrl>) -> Vec<PlatformHost> {
        match repository.is_some_and(|it| self.is_operators_platform(it)) {
            true => self.platform_hosts.clone(),
            false => Vec::new(),
        }
    }
}

#[derive(Clone, Debug, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SizeDefaults {
    pub control_plane: Size,
    pub worker: Size,
}

impl SizeDefaults {
    pub fn of(&self, role: NodeRole) -> &Size {
        match role {
            NodeRole::ControlPlane => &self.control_plane,
            NodeRole::Worker => &self.worker,
        }
    }
}

impl Default for Platform {
    fn default() -> Self {
        Self::parse("").expect("the built-in platform is valid")
    }
}

impl Platform {
    pub fn parse(text: &str) -> Result<Self, String> {
        let (built_in, given) = (read(BUILT_IN)?, read(text.trim_start_matches('\u{feff}'))?);
        let mut table = built_in.clone();
        overlay(&mut table, given.clone());
        let mut platform: Self = serde_path_to_error::deserialize(table)
            .map_err(|error| format!("`{}`: {}", error.path(), error.inner().message()))?;
        platform.check_secret_names()?;
        platform.k3s.settle_range(&built_in, &given)?;
        if platform.gitops.commit.is_some() && platform.gitops.url.is_none() {
            return Err("`gitops.commit`: needs `gitops.url`, the repository that it pins".into());
        }
        Ok(platform)
    }

    pub fn defaults(&self) -> Defaults {
        Defaults {
            k3s_version: self.k3s.version.clone(),
            supported_k3s: SupportedVersions {
                oldest: self.k3s.min_version,
                newest: self.k3s.max_version,
            },
            sizes: self.sizes.clone(),
            qa_sizes: self.qa_sizes.clone(),
            gitops_repo_url: self.gitops.url.clone(),
            gitops_branch: self.gitops.branch.clone(),
            gitops_path: self.gitops.path.clone(),
            platform_hosts: self.gitops.hosts.clone(),
            addons: self.addons.defaults(),
            versions: self.offered_versions(),
            source_cidrs: self.source_cidrs.clone(),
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

impl K3s {
    /// Adjusts the k3s version bounds that the operator's file omits to fit the values that it sets.
    fn settle_range(&mut self, built_in: &Table, given: &Table) -> Result<(), String> {
        let names = |key| entry(given, "k3s", key).is_some();
        let replaces = |section, key| {
            entry(given, section, key).is_some_and(|own| Some(own) != entry(built_in, section, key))
        };
        let default = self.version.minor();
        if !names("max_version") {
            self.max_version = self.max_version.max(default);
        }
        if !names("min_version") {
            let has_own_charts =
                replaces("cilium", "chart_version") && replaces("gateway_api", "crds_url");
            let oldest = self.min_version.filter(|_| !has_own_charts);
            self.min_version = oldest.map(|oldest| oldest.min(default));
        }
        match self.min_version {
            Some(oldest) if oldest > default => Err(format!(
                "`k3s.min_version`: {oldest} is newer than `k3s.version`, {}",
                self.version
            )),
            Some(oldest) if oldest > self.max_version => Err(format!(
                "`k3s.max_version`: {} is older than `k3s.min_version`, {oldest}",
                self.max_version
            )),
            _ => Ok(()),
        }
    }
}

fn entry<'a>(table: &'a Table, section: &str, key: &str) -> Option<&'a Value> {
    table.get(section)?.get(key)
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

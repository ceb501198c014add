//! The parts of the API's replies that the commands show.
//!
//! States are text and unknown fields are ignored, so a newer service does not break this client.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, Utc};
use serde::Deserialize;
use serde::de::IgnoredAny;
use uuid::Uuid;

/// Text without control characters: a node's log must not be able to drive the terminal.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(from = "String")]
pub struct Text(String);

impl From<String> for Text {
    fn from(text: String) -> Self {
        let plain = console::strip_ansi_codes(&text);
        Self(plain.replace(|c: char| c.is_control() && !"\n\t".contains(c), ""))
    }
}

impl std::ops::Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl PartialEq<&str> for Text {
    fn eq(&self, other: &&str) -> bool {
        self.0 == *other
    }
}

impl std::fmt::Display for Text {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Deployment {
    pub id: Uuid,
    pub status: Text,
    #[serde(rename = "sovereignFQDN")]
    pub fqdn: Text,
    pub created_at: DateTime<Utc>,
    pub version: u32,
    pub warnings: Vec<Text>,
    pub cost: Cost,
    pub running_cost: Option<Cost>,
    pub operation: Operation,
    pub dns: Dns,
    pub regions: Vec<Region>,
    pub spec: Spec,
    /// An older service does not send this field.
    pub health: Option<Health>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Health {
    pub state: Text,
    checked_at: Option<DateTime<Utc>>,
    pub problems: Vec<HealthProblem>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct HealthProblem {
    pub code: Text,
    pub region: Option<Text>,
    pub subject: Option<Text>,
    pub detail: Text,
    pub repair_held_back: Option<Text>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Snapshot {
    pub name: Text,
    pub created_at: DateTime<Utc>,
    pub size_bytes: u64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Spec {
    k3s_version: Text,
    regions: Vec<RegionSpec>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct RegionSpec {
    key: Text,
    #[serde(default)]
    node_pools: BTreeMap<Text, IgnoredAny>,
}

impl Spec {
    pub fn pools_of(&self, region: &str) -> Vec<&str> {
        let regions = self.regions.iter().filter(|it| it.key == region);
        regions
            .flat_map(|it| it.node_pools.keys())
            .map(|name| &**name)
            .collect()
    }
}

impl Deployment {
    pub fn path(&self, below: &str) -> String {
        format!("/v1/deployments/{}{below}", self.id)
    }

    /// Returns the first label of the deployment's domain.
    pub fn name(&self) -> &str {
        self.fqdn.split('.').next().unwrap_or_default()
    }

    pub fn is_gone(&self) -> bool {
        self.status == "deleted" || self.status == "rolled-back"
    }

    /// Nothing, while it is unknown.
    pub fn known_health(&self) -> Option<&Health> {
        self.health
            .as_ref()
            .filter(|health| health.state != "unknown")
    }

    pub fn problems(&self) -> &[HealthProblem] {
        self.health.as_ref().map_or(&[], |health| &health.problems)
    }

    pub fn is_checked_since_operation(&self) -> bool {
        let checked = self.health.as_ref().and_then(|health| health.checked_at);
        checked
            .zip(self.operation.finished_at)
            .is_some_and(|(checked, finished)| checked > finished)
    }

    /// Those that its nodes were seen to run, or else that of the spec.
    pub fn k3s_versions(&self) -> String {
        let nodes = self.regions.iter().flat_map(|region| &region.nodes);
        let seen: BTreeSet<_> = nodes
            .filter_map(|node| node.k3s_version.as_deref())
            .collect();
        match seen.is_empty() {
            true => self.spec.k3s_version.to_string(),
            false => Vec::from_iter(seen).join(","),
        }
    }

    /// While an operation runs, what it is going to cost says more than the price of what exists.
    pub fn price(&self) -> &Cost {
        let settled = self
            .running_cost
            .as_ref()
            .filter(|_| self.operation.state != "running");
        settled.unwrap_or(&self.cost)
    }

    pub fn node_count(&self) -> usize {
        let standing = self.regions.iter().filter(|_| !self.is_gone());
        standing.map(|region| region.nodes.len()).sum()
    }
}

#[derive(Deserialize)]
pub struct Cost {
    pub currency: Text,
    pub hourly: Text,
    pub monthly: Text,
}

impl std::fmt::Display for Cost {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {} a month", self.monthly, self.currency)
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Operation {
    pub id: Uuid,
    pub kind: Text,
    pub state: Text,
    pub steps_done: u64,
    pub steps_total: u64,
    pub error: Option<Failure>,
    finished_at: Option<DateTime<Utc>>,
}

#[derive(Deserialize)]
pub struct Failure {
    pub code: Text,
    pub detail: Text,
    pub retryable: bool,
}

#[derive(Deserialize)]
pub struct Dns {
    pub state: Text,
    pub records: Vec<DnsRecord>,
    /// An older service does not send this field.
    #[serde(default)]
    pub standby: Vec<Text>,
}

#[derive(Deserialize)]
pub struct DnsRecord {
    pub name: Text,
    #[serde(rename = "type")]
    pub kind: Text,
    pub values: Vec<Text>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Region {
    pub key: Text,
    pub provider: Text,
    pub cloud_region: Text,
    pub status: Text,
    #[serde(rename = "loadBalancerIP")]
    pub load_balancer_ip: Option<Text>,
    #[serde(rename = "apiURL")]
    pub api_url: Option<Text>,
    pub waiting_for: Option<Text>,
    pub health: Option<Health>,
    pub nodes: Vec<Node>,
    #[serde(default)]
    pub containers: Vec<Container>,
    pub components: Vec<Component>,
}

#[derive(Deserialize)]
pub struct Container {
    pub name: Text,
    pub host: Option<Text>,
    pub address: Option<Text>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Node {
    pub name: Text,
    pub role: Text,
    pub pool: Option<Text>,
    #[serde(default)]
    pub autoscaled: bool,
    pub size: Option<Text>,
    #[serde(rename = "publicIP")]
    pub public_ip: Option<Text>,
    #[serde(rename = "privateIP")]
    pub private_ip: Option<Text>,
    pub status: Text,
    pub failure: Option<BootFailure>,
    pub host: Option<Text>,
    pub k3s_version: Option<Text>,
}

#[derive(Deserialize)]
pub struct BootFailure {
    pub step: Text,
    pub log: Text,
}

#[derive(Deserialize)]
pub struct Component {
    pub name: Text,
    pub version: Option<Text>,
    pub state: Text,
    pub message: Option<Text>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Event {
    pub operation_id: Uuid,
    pub time: DateTime<Utc>,
    pub level: Text,
    pub region: Option<Text>,
    pub message: Text,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    pub resources: Vec<Change>,
    pub cost: Cost,
    pub max_cost: Option<Cost>,
    pub warnings: Vec<Text>,
}

#[derive(Deserialize)]
pub struct Change {
    pub action: Text,
    pub kind: Text,
    pub name: Text,
    pub region: Option<Text>,
    pub size: Option<Text>,
    pub host: Option<Text>,
}

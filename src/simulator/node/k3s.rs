//! What a boot script tells k3s, and the kubelet that results.

use std::{collections::BTreeMap, net::Ipv4Addr};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Guest, script::Variables};
use crate::simulator::kubernetes::{Kubelet, SnapshotSettings};

/// The only labels of Kubernetes' own domains that a kubelet may give itself.
const SELF_ASSIGNED: [&str; 7] = [
    "node.kubernetes.io/",
    "kubelet.kubernetes.io/",
    "topology.kubernetes.io/region",
    "topology.kubernetes.io/zone",
    "kubernetes.io/hostname",
    "kubernetes.io/arch",
    "kubernetes.io/os",
];

pub struct K3sSettings {
    version: String,
    pub config: Config,
    first_start: Config,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Config {
    pub token: String,
    pub agent_token: Option<String>,
    /// The packaged components that are turned off.
    disable: Vec<String>,
    #[serde(alias = "node-label+")]
    node_label: Vec<String>,
    node_taint: Vec<String>,
    tls_san: Vec<String>,
    pub server: Option<String>,
    etcd_s3: bool,
    etcd_s3_config_secret: Option<String>,
    etcd_snapshot_schedule_cron: Option<String>,
}

impl K3sSettings {
    pub fn parse(script: &str) -> Result<Self> {
        Ok(Self {
            version: Variables::from_lines(script).required("K3S_VERSION")?,
            config: Config::parse(script, "K3S_CONFIG")?,
            first_start: Config::parse(script, "K3S_FIRST_START_CONFIG")?,
        })
    }

    pub(super) fn worker(&self, guest: &Guest, private: Ipv4Addr) -> Result<Kubelet> {
        let (machine, config) = (&guest.machine, &self.config);
        let names = config.tls_san.iter().filter_map(|name| name.parse().ok());
        Ok(Kubelet {
            machine: guest.id,
            name: machine.name.clone(),
            control_plane: false,
            version: self.version.clone(),
            architecture: if machine.is_arm { "arm64" } else { "amd64" },
            public: machine.address,
            private,
            api_addresses: names.collect(),
            provider_id: machine.provider_id.clone(),
            disabled: config.disable.clone(),
            labels: config.labels()?,
            first_labels: self.first_start.labels()?,
            taints: config.taints()?,
            snapshots: config.snapshots()?,
        })
    }
}

impl Config {
    /// These assignments span several lines.
    fn parse(script: &str, variable: &str) -> Result<Self> {
        let rest = script.split_once(&format!("\n{variable}="));
        let yaml = rest.and_then(|(_, rest)| shlex::Shlex::new(rest).next());
        match yaml.filter(|yaml| !yaml.is_empty()) {
            Some(yaml) => serde_saphyr::from_str(&yaml).context(variable.to_owned()),
            None => Ok(Self::default()),
        }
    }

    fn snapshots(&self) -> Result<Option<SnapshotSettings>> {
        let Some(secret) = self.etcd_s3_config_secret.clone().filter(|_| self.etcd_s3) else {
            return Ok(None);
        };
        let schedule = self
            .etcd_snapshot_schedule_cron
            .as_deref()
            .unwrap_or("0 */12 * * *");
        Ok(Some(SnapshotSettings {
            schedule: schedule.parse().context("etcd-snapshot-schedule-cron")?,
            secret,
        }))
    }

    fn labels(&self) -> Result<BTreeMap<String, String>> {
        let mut labels = BTreeMap::new();
        for label in &self.node_label {
            let (key, value) = label.split_once('=').unwrap_or((label, ""));
            let domain = format!(".{}", key.split_once('/').unwrap_or_default().0);
            let is_reserved = domain.ends_with(".kubernetes.io") || domain.ends_with(".k8s.io");
            ensure!(
                !is_reserved || SELF_ASSIGNED.iter().any(|own| key.contains(own)),
                "unknown 'kubernetes.io' or 'k8s.io' labels specified with --node-labels: [{key}]"
            );
            labels.insert(key.to_owned(), value.to_owned());
        }
        Ok(labels)
    }

    fn taints(&self) -> Result<Vec<Value>> {
        let taint = |text: &String| {
            let (pair, effect) = text.split_once(':').context("invalid taint spec")?;
            let mut taint = json!({"key": pair, "effect": effect});
            if let Some((key, value)) = pair.split_once('=') {
                (taint["key"], taint["value"]) = (json!(key), json!(value));
            }
            Ok(taint)
        };
        self.node_taint.iter().map(taint).collect()
    }
}

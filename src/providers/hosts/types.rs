//! The settings of hosts that the tenant already has, and what Landfall records about them.

use std::collections::BTreeMap;
use std::net::Ipv4Addr;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::boot::SshLogin;
use crate::input::{enum_schema, text_schema};
use crate::model::{
    FieldManager, NodeLabels, NodeRole, ProviderResource, RegionSpec, ResourceKind, SshPath,
    SshUser, checked_text, dotted_name, states,
};
use crate::providers::TaintField;

states!(
    /// What a host does. A `recovery` host is listed in inventories, and is never a node.
    HostRole {
        ControlPlane,
        Worker,
        Recovery,
    }
);
enum_schema!(HostRole);

/// A region of existing hosts, with defaults filled in and without the kubeconfig.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = HostsSpec)]
pub struct HostsSettings {
    pub nodes: BTreeMap<HostName, Host>,
    #[serde(flatten)]
    pub ssh: Ssh,
    #[schema(value_type = Option<String>)]
    pub api_address: Option<Ipv4Addr>,
    #[schema(value_type = Option<String>)]
    pub ingress_address: Option<Ipv4Addr>,
    /// The `server` of the kubeconfig, if a running cluster was adopted.
    pub adopted_server: Option<String>,
    pub node_label_field_manager: FieldManager,
    pub force_node_label_conflicts: bool,
    pub apply_flux_day_zero: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = ExistingHost)]
pub struct Host {
    #[schema(value_type = String)]
    pub ip: Ipv4Addr,
    pub role: HostRole,
    pub managed: bool,
    pub ignore_unavailable: bool,
    pub labels: BTreeMap<String, String>,
    #[serde(default)]
    pub taints: Vec<TaintField>,
    #[serde(flatten)]
    pub ssh: Ssh,
}

/// Only ever written to inventories: Landfall does not log in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Ssh {
    pub ssh_user: Option<SshUser>,
    pub ssh_port: Option<u16>,
    pub ssh_config_file: Option<SshPath>,
    pub ssh_identity_file: Option<SshPath>,
}

impl Host {
    /// Returns the host's node role, or `None` if Landfall does not manage the host.
    pub fn node_role(&self) -> Option<NodeRole> {
        match self.role {
            HostRole::ControlPlane if self.managed => Some(NodeRole::ControlPlane),
            HostRole::Worker if self.managed => Some(NodeRole::Worker),
            _ => None,
        }
    }
}

impl HostsSettings {
    /// Call this only for a region of existing hosts whose block has been read.
    pub fn of(region: &RegionSpec) -> &Self {
        region
            .settings()
            .expect("a region of existing hosts has its block")
    }

    /// Returns the address that DNS points at. Control planes are considered in the
    /// order of their names.
    pub fn ingress(&self) -> Option<Ipv4Addr> {
        let first = || self.first_node().map(|host| host.ip);
        self.ingress_address.or_else(first)
    }

    /// Where the API of a cluster that Landfall builds will answer.
    pub fn api(&self) -> Option<Ipv4Addr> {
        self.api_address
            .or_else(|| self.first_node().map(|host| host.ip))
    }

    fn first_node(&self) -> Option<&Host> {
        let nodes = self
            .nodes
            .values()
            .filter(|host| host.role != HostRole::Recovery);
        nodes.min_by_key(|host| (host.role, !host.managed))
    }

    pub fn count(&self, role: NodeRole) -> usize {
        let hosts = self.nodes.values();
        hosts.filter(|host| host.node_role() == Some(role)).count()
    }
}

impl Ssh {
    /// Returns the SSH login, with `defaults` for whatever is not set.
    pub fn login(&self, defaults: &Self) -> SshLogin {
        let (own, defaults) = (self.clone(), defaults.clone());
        SshLogin {
            user: own.ssh_user.or(defaults.ssh_user),
            port: own.ssh_port.or(defaults.ssh_port),
            config_file: own.ssh_config_file.or(defaults.ssh_config_file),
            identity_file: own.ssh_identity_file.or(defaults.ssh_identity_file),
        }
    }
}

impl ProviderResource for NodeLabels {
    fn kind(&self) -> ResourceKind {
        ResourceKind::NodeLabels
    }

    fn runs_node(&self) -> bool {
        false
    }
}

checked_text!(
    /// A node's name in Kubernetes: DNS labels, at most 63 characters in all.
    HostName,
    |text| {
        let name = text.strip_suffix('.').unwrap_or(text);
        dotted_name(name, 63).map_err(|why| format!("a node's name {why}"))
    }
);
text_schema!(HostName);

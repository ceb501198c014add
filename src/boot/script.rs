//! Boot scripts: a few assignments in front of the fixed functions in `templates/boot`.

use std::net::Ipv4Addr;

use askama::Template;
use ipnet::Ipv4Net;
use serde_json::Value;

use super::shell::{Variables, assignments};
use super::{Inputs, k3s, known, kube_vip, unrenderable};
use crate::model::{Node, NodeRole, PlatformChart, Region, Secret, StepError, to_yaml};

#[derive(Template)]
#[template(path = "boot/node.sh", escape = "none")]
struct NodeScript {
    variables: String,
    profile: BootProfile,
}

/// A provider's part of the boot script.
pub struct BootProfile {
    /// Shell code that defines `wait_for_network`.
    pub network: &'static str,
    /// More shell functions.
    pub functions: String,
    /// `harden` and `install` name the shell functions that carry out those two steps.
    pub harden: &'static str,
    pub install: &'static str,
}

impl Default for BootProfile {
    /// The default profile suits a new machine on the tenant's network.
    fn default() -> Self {
        Self {
            network: include_str!("../../templates/boot/own/network.sh"),
            functions: String::new(),
            harden: "harden",
            install: "install_k3s",
        }
    }
}

/// How a node finds its cluster.
pub(super) enum JoinMode {
    /// The node initializes a new cluster.
    Initialize,
    Join(String),
    /// The node initialized the cluster and is its only member, so k3s resumes from its own data.
    Resume,
}

impl JoinMode {
    fn of(region: &Region, node: &Node) -> Result<Self, StepError> {
        let founder = region.is_founder(node);
        if founder && !region.kubeconfig_received {
            return Ok(Self::Initialize);
        }
        match region.control_plane_to_join(Some(node)) {
            None if founder => Ok(Self::Resume),
            other => {
                let address = other.and_then(|other| other.private_ip);
                known(address, "a control plane to join").map(Self::at)
            }
        }
    }

    fn at(address: Ipv4Addr) -> Self {
        Self::Join(format!("https://{address}:6443"))
    }

    fn join_url(&self) -> String {
        match self {
            Self::Join(url) => url.clone(),
            Self::Initialize | Self::Resume => String::new(),
        }
    }
}

/// The boot script of one node. It holds the secrets that the node's role needs, and no others.
pub fn script(inputs: &Inputs, node: &Node, profile: BootProfile) -> Result<String, StepError> {
    let region = inputs.region;
    let mode = JoinMode::of(region, node)?;
    let private_ip = known(node.private_ip, "the node's private address")?;
    let has_joined = node.boot.has_joined() || matches!(mode, JoinMode::Resume);
    let token = k3s::token(inputs, node.role);
    let mut variables = vec![
        ("NODE_NAME", node.name.clone()),
        ("NODE_ROLE", node.role.to_string()),
        (
            "CLUSTER_INIT",
            matches!(mode, JoinMode::Initialize).to_string(),
        ),
        ("API_URL", known(region.api_url(), "the API's address")?),
        ("JOIN_URL", mode.join_url()),
        ("JOIN_TOKEN", token.expose().to_owned()),
        ("HAS_JOINED", has_joined.to_string()),
        ("PRIVATE_RANGE", Ipv4Net::from(private_ip).to_string()),
        ("GATEWAY_API_URL", gateway_api_url(inputs)),
    ];
    let config = k3s::node_config(inputs, node, &mode)?;
    variables.extend(k3s_variables(inputs, node.role, &config));
    if !region.capabilities().has_load_balancer {
        variables.push(("KUBE_VIP", kube_vip::manifest(inputs, node)));
    }
    variables.push(("OTHER_SECRETS", other_secrets(inputs, node.role)));
    let script = NodeScript {
        variables: assignments(&variables)?,
        profile,
    };
    Ok(script.render().map_err(unrenderable)? + "\n")
}

fn gateway_api_url(inputs: &Inputs) -> String {
    let cilium = PlatformChart::Cilium;
    let offered = || inputs.platform.offered_version(cilium).crds_url;
    let url = inputs.version_of(cilium).crds_url.or_else(offered);
    url.unwrap_or_default()
}

/// Returns the script variables that all autoscaled workers share. Each worker finds its own
/// addresses at run time.
pub fn autoscaled_variables(inputs: &Inputs) -> Result<String, StepError> {
    let region = inputs.region;
    let balancer = known(region.addresses.private_api, "the API's private address")?;
    let mode = JoinMode::at(balancer);
    let mut variables = vec![
        ("JOIN_URL", mode.join_url()),
        // The autoscaler's servers take any free address of the network.
        (
            "PRIVATE_RANGE",
            Ipv4Net::new_assert(balancer, 16).trunc().to_string(),
        ),
        ("MESHED", region.meshed.to_string()),
    ];
    let config = k3s::common_config(inputs, NodeRole::Worker, &mode);
    variables.extend(k3s_variables(inputs, NodeRole::Worker, &config));
    assignments(&variables)
}

fn k3s_variables(inputs: &Inputs, role: NodeRole, config: &Value) -> Variables {
    let spec = &inputs.deployment.spec;
    let (unit, command) = match role {
        NodeRole::ControlPlane => ("k3s", "server"),
        NodeRole::Worker => ("k3s-agent", "agent"),
    };
    let upgrades = spec.enable_unattended_upgrades;
    let releases = &inputs.platform.k3s.releases_url;
    vec![
        (
            "K3S_VERSION",
            inputs.region.k3s_version_for(role, spec).to_string(),
        ),
        ("K3S_RELEASES_URL", releases.to_string()),
        ("K3S_UNIT", unit.to_owned()),
        ("K3S_COMMAND", command.to_owned()),
        ("FAIL2BAN", spec.enable_fail2ban.to_string()),
        ("UNATTENDED_UPGRADES", upgrades.to_string()),
        ("K3S_CONFIG", to_yaml(config)),
        ("K3S_REGISTRIES", to_yaml(&k3s::registries(inputs.platform))),
    ]
}

/// Lists the secrets that the script redacts from its logs besides the node's two tokens, one per line.
fn other_secrets(inputs: &Inputs, role: NodeRole) -> String {
    let mirrors = inputs.platform.mirrors.values();
    let logins = mirrors.filter_map(|mirror| mirror.auth.as_ref());
    let mut secrets: Vec<&Secret> = logins.map(|auth| &auth.password).collect();
    if role == NodeRole::ControlPlane {
        secrets.push(&inputs.join.agent);
    }
    let lines: Vec<_> = secrets.into_iter().map(Secret::expose).collect();
    lines.join("\n")
}

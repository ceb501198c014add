//! Boot scripts: a few assignments in front of the fixed functions in `templates/boot`.

use std::net::Ipv4Addr;

use askama::Template;
use ipnet::Ipv4Net;
use serde_json::Value;

use super::shell::{Variables, assignments};
use super::{Inputs, k3s, known, kube_vip, unrenderable};
use crate::domain::{Fault, Node, NodeRole, ProviderKind, Region, Secret, to_yaml};

#[derive(Template)]
#[template(path = "boot/node.sh", escape = "none")]
struct NodeScript {
    variables: String,
    provider: ProviderKind,
}

#[derive(Template)]
#[template(path = "boot/hetzner/autoscaled.sh", escape = "none")]
struct AutoscaledScript {
    variables: String,
}

/// How a node finds its cluster.
pub(super) enum Entry {
    /// It starts the cluster.
    Found,
    Join(String),
    /// It founded the cluster and is its only member; k3s carries on from its own data.
    Resume,
}

impl Entry {
    fn of(region: &Region, node: &Node) -> Result<Self, Fault> {
        let founder = region.is_founder(node);
        if founder && !region.kubeconfig_received {
            return Ok(Self::Found);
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
            Self::Found | Self::Resume => String::new(),
        }
    }
}

/// The boot script of one node. It holds the secrets that the node's role needs, and no others.
pub fn script(inputs: &Inputs, node: &Node) -> Result<String, Fault> {
    let region = inputs.region;
    let entry = Entry::of(region, node)?;
    let private_ip = known(node.private_ip, "the node's private address")?;
    let has_joined = node.boot.joined || matches!(entry, Entry::Resume);
    let token = k3s::token(inputs, node.role);
    let mut variables = vec![
        ("NODE_NAME", node.name.clone()),
        ("NODE_ROLE", node.role.to_string()),
        ("CLUSTER_INIT", matches!(entry, Entry::Found).to_string()),
        ("API_URL", known(region.api_url(), "the API's address")?),
        ("JOIN_URL", entry.join_url()),
        ("JOIN_TOKEN", token.expose().to_owned()),
        ("HAS_JOINED", has_joined.to_string()),
        ("PRIVATE_RANGE", Ipv4Net::from(private_ip).to_string()),
        (
            "GATEWAY_API_URL",
            inputs.platform.gateway_api.crds_url.to_string(),
        ),
    ];
    let config = k3s::node_config(inputs, node, &entry)?;
    variables.extend(k3s_variables(inputs, node.role, &config));
    if region.is_own_hardware() {
        variables.push(("KUBE_VIP", kube_vip::manifest(inputs, node)));
    }
    variables.push(("OTHER_SECRETS", other_secrets(inputs, node.role)));
    let script = NodeScript {
        variables: assignments(&variables)?,
        provider: region.provider(),
    };
    Ok(script.render().map_err(unrenderable)? + "\n")
}

/// The script of any autoscaled worker, which learns its own addresses when it runs.
pub(super) fn autoscaled(inputs: &Inputs) -> Result<String, Fault> {
    let region = inputs.region;
    let balancer = known(region.addresses.private_api, "the API's private address")?;
    let entry = Entry::at(balancer);
    let mut variables = vec![
        ("JOIN_URL", entry.join_url()),
        // The autoscaler's servers take any free address of the network.
        (
            "PRIVATE_RANGE",
            Ipv4Net::new_assert(balancer, 16).trunc().to_string(),
        ),
        ("MESHED", region.meshed.to_string()),
    ];
    let config = k3s::common_config(inputs, NodeRole::Worker, &entry);
    variables.extend(k3s_variables(inputs, NodeRole::Worker, &config));
    let script = AutoscaledScript {
        variables: assignments(&variables)?,
    };
    Ok(script.render().map_err(unrenderable)? + "\n")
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

/// What the script strikes from its logs besides the node's two tokens, one a line.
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

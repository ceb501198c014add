//! Boot scripts: a few assignments in front of the fixed functions in `templates/boot`.

use askama::Template;
use ipnet::Ipv4Net;
use serde_json::Value;

use super::shell::{Variables, assignments};
use super::{Inputs, k3s, known, kube_vip, restore, unrenderable};
use crate::model::{
    AUTOSCALED_LABEL, Node, NodePool, NodeRole, PlatformChart, Region, Scheduling, Secret,
    StepError, api_url, to_yaml,
};

#[derive(Template)]
#[template(path = "boot/node.sh", escape = "none")]
struct NodeScript {
    variables: String,
    profile: BootProfile,
    restores: bool,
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
        if region.is_founded_by(node) {
            return Ok(Self::Initialize);
        }
        match region.control_plane_to_join(Some(node)) {
            None if founder => Ok(Self::Resume),
            other => {
                let address = other.and_then(|other| other.private_ip);
                known(address, "a control plane to join").map(|it| Self::Join(api_url(it)))
            }
        }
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
        (
            "API_URL",
            api_url(known(region.addresses.api, "the API's address")?),
        ),
        ("JOIN_URL", mode.join_url()),
        ("JOIN_TOKEN", token.expose().to_owned()),
        ("HAS_JOINED", has_joined.to_string()),
        ("PRIVATE_RANGE", Ipv4Net::from(private_ip).to_string()),
        ("GATEWAY_API_URL", gateway_api_url(inputs)),
    ];
    let config = k3s::node_config(inputs, node, &mode)?;
    variables.extend(k3s_variables(inputs, node.role, &config, &node.scheduling));
    if !region.capabilities().has_load_balancer {
        variables.push(("KUBE_VIP", kube_vip::manifest(inputs, node)));
    }
    let restore = match mode {
        JoinMode::Initialize => restore::variables(inputs)?,
        _ => Variables::new(),
    };
    let restores = !restore.is_empty();
    variables.extend(restore);
    variables.push(("OTHER_SECRETS", other_secrets(inputs, node.role, restores)));
    let script = NodeScript {
        variables: assignments(&variables)?,
        profile,
        restores,
    };
    Ok(script.render().map_err(unrenderable)? + "\n")
}

fn gateway_api_url(inputs: &Inputs) -> String {
    let cilium = PlatformChart::Cilium;
    let offered = || inputs.platform.offered_version(cilium).crds_url;
    let url = inputs.version_of(cilium).crds_url.or_else(offered);
    url.unwrap_or_default()
}

/// Returns the script variables that a pool's autoscaled workers share. Each finds its own addresses
/// at run time. There is no pool for an autoscaler that the tenant has installed.
pub fn autoscaled_variables(inputs: &Inputs, pool: Option<&NodePool>) -> Result<String, StepError> {
    let region = inputs.region;
    let balancer = known(region.addresses.private_api, "the API's private address")?;
    let control_planes = region.control_planes().filter(|node| node.is_desired());
    let addresses: Vec<_> = match inputs.deployment.spec.api_access {
        Some(_) => control_planes.filter_map(|node| node.private_ip).collect(),
        None => vec![balancer],
    };
    let urls: Vec<_> = addresses.into_iter().map(api_url).collect();
    let mut variables = vec![
        ("JOIN_URLS", urls.join(" ")),
        // The autoscaler's servers take any free address of the network.
        (
            "PRIVATE_RANGE",
            Ipv4Net::new_assert(balancer, 16).trunc().to_string(),
        ),
        ("MESHED", region.meshed.to_string()),
    ];
    let mut config = k3s::common_config(inputs, NodeRole::Worker);
    if let Some(pool) = pool {
        k3s::add_pool(&mut config, &pool.name, &pool.scheduling);
        k3s::append(
            &mut config,
            "node-label",
            [format!("{AUTOSCALED_LABEL}=true")],
        );
    }
    let scheduling = pool.map(|pool| pool.scheduling.clone()).unwrap_or_default();
    variables.extend(k3s_variables(
        inputs,
        NodeRole::Worker,
        &config,
        &scheduling,
    ));
    assignments(&variables)
}

fn k3s_variables(
    inputs: &Inputs,
    role: NodeRole,
    config: &Value,
    scheduling: &Scheduling,
) -> Variables {
    let spec = &inputs.deployment.spec;
    let (unit, command) = match role {
        NodeRole::ControlPlane => ("k3s", "server"),
        NodeRole::Worker => ("k3s-agent", "agent"),
    };
    let upgrades = spec.enable_unattended_upgrades;
    let releases = &inputs.platform.k3s.releases_url;
    let packages: Vec<_> = spec
        .node_settings
        .packages
        .iter()
        .map(|it| it.as_str())
        .collect();
    let first_start = k3s::first_start_config(scheduling).map(|it| to_yaml(&it));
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
        ("NODE_PACKAGES", packages.join(" ")),
        (
            "RESERVED_MEMORY_PERCENT",
            reserved_memory_percent(inputs, role).to_string(),
        ),
        ("K3S_CONFIG", to_yaml(config)),
        ("K3S_FIRST_START_CONFIG", first_start.unwrap_or_default()),
        ("K3S_REGISTRIES", to_yaml(&k3s::registries(inputs))),
    ]
}

/// What pods may not use, so that they are evicted before the kernel has to kill k3s. On a control
/// plane, k3s holds the API server and etcd.
fn reserved_memory_percent(inputs: &Inputs, role: NodeRole) -> u8 {
    let mut arguments = inputs.deployment.spec.node_settings.kubelet_args.iter();
    match role {
        _ if arguments.any(|it| ["system-reserved", "kube-reserved"].contains(&it.name())) => 0,
        NodeRole::ControlPlane => 25,
        NodeRole::Worker => 10,
    }
}

/// Lists the secrets that the script redacts from its logs besides the node's two tokens, one per line.
fn other_secrets(inputs: &Inputs, role: NodeRole, restores: bool) -> String {
    let mirrors = inputs.platform.mirrors.values();
    let logins = mirrors.filter_map(|mirror| mirror.auth.as_ref());
    let mut secrets: Vec<&Secret> = logins.map(|auth| &auth.password).collect();
    secrets.extend(
        inputs
            .credentials
            .registries
            .values()
            .map(|it| &it.password),
    );
    if role == NodeRole::ControlPlane {
        secrets.push(&inputs.join.agent);
    }
    if let Some(storage) = inputs.storage().filter(|_| restores) {
        secrets.extend([&storage.keys.access_key, &storage.keys.secret_key]);
    }
    let lines: Vec<_> = secrets.into_iter().map(Secret::expose).collect();
    lines.join("\n")
}

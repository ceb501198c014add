//! Inventories of a deployment's machines, for Ansible and for power and recovery tools.

use std::net::Ipv4Addr;

use serde_json::{Value, json};

use crate::input::enum_schema;
use crate::model::{Node, PoolName, Region, RegionKey, SshPath, SshUser, states, to_yaml};

states!(
    /// Which tool an inventory is for.
    InventoryFormat {
        Ansible,
        Nodes,
    }
);
enum_schema!(InventoryFormat);

const ROLES: [&str; 4] = ["control-plane", "worker", "recovery", "container"];

pub struct InventoryHost {
    pub name: String,
    pub role: &'static str,
    pub pool: Option<PoolName>,
    /// The address is unknown until the provider or DHCP has assigned it.
    pub address: Option<Ipv4Addr>,
    pub is_managed: bool,
    pub is_optional: bool,
    pub ssh: SshLogin,
}

#[derive(Default)]
pub struct SshLogin {
    pub user: Option<SshUser>,
    pub port: Option<u16>,
    pub config_file: Option<SshPath>,
    pub identity_file: Option<SshPath>,
}

impl InventoryHost {
    /// Describes a machine that Landfall has created.
    pub fn new(name: &str, role: &'static str, address: Option<Ipv4Addr>, user: &str) -> Self {
        Self {
            name: name.to_owned(),
            role,
            pool: None,
            address,
            is_managed: true,
            is_optional: false,
            ssh: SshLogin {
                user: user.parse().ok(),
                ..SshLogin::default()
            },
        }
    }

    pub fn of_nodes(region: &Region, user: &str) -> Vec<Self> {
        let host = |node: &Node| Self {
            pool: Some(node.pool.clone()),
            ..Self::new(
                &node.name,
                node.role.into(),
                node.public_ip.or(node.private_ip),
                user,
            )
        };
        region.nodes.iter().map(host).collect()
    }

    /// The port defaults to 22 only without an SSH config file, whose port a default would override.
    fn port(&self) -> Option<u16> {
        self.ssh
            .port
            .or(self.ssh.config_file.is_none().then_some(22))
    }
}

pub fn inventory(hosts: &[(&RegionKey, InventoryHost)], format: InventoryFormat) -> String {
    to_yaml(&match format {
        InventoryFormat::Ansible => ansible(hosts),
        InventoryFormat::Nodes => nodes(hosts),
    })
}

fn ansible(hosts: &[(&RegionKey, InventoryHost)]) -> Value {
    let group = |name: &str| name.replace('-', "_");
    let mut groups = json!({});
    for role in ROLES {
        groups[group(role)] = json!({"hosts": {}});
    }
    // Many playbooks for k3s know the control planes by this name.
    groups["master"] = json!({"children": {"control_plane": {}}});
    for (region, host) in hosts {
        let config = host.ssh.config_file.as_deref().and_then(path_argument);
        let mut variables = json!({});
        // A JSON merge patch drops the null values, so unset variables are left out.
        json_patch::merge(
            &mut variables,
            &json!({
                "ansible_host": host.address,
                "ansible_user": host.ssh.user,
                "ansible_port": host.port(),
                "ansible_ssh_private_key_file": host.ssh.identity_file,
                "ansible_ssh_common_args": config.map(|path| format!("-F {path}")),
                "landfall_managed": host.is_managed,
                "landfall_ignore_unavailable": host.is_optional,
            }),
        );
        groups[group(host.role)]["hosts"][&host.name] = variables;
        groups[format!("region_{}", group(region))]["hosts"][&host.name] = json!({});
        if let Some(pool) = &host.pool {
            groups[format!("pool_{}", group(pool))]["hosts"][&host.name] = json!({});
        }
    }
    json!({"all": {"children": groups}})
}

/// Ansible starts ssh without a shell, and ssh does not expand the `~` in the argument of `-F`.
fn path_argument(path: &str) -> Option<String> {
    let (home, rest) = path.split_at(path.find('/').unwrap_or(0));
    let is_home = |user: &str| user.is_empty() || user.parse::<SshUser>().is_ok();
    if home.strip_prefix('~').is_some_and(is_home) {
        let rest = shlex::try_quote(rest).ok()?;
        return Some(format!("{{{{ '{home}' | expanduser | quote }}}}{rest}"));
    }
    shlex::try_quote(path).ok().map(Into::into)
}

fn nodes(hosts: &[(&RegionKey, InventoryHost)]) -> Value {
    let mut nodes = json!({});
    for (region, host) in hosts {
        nodes[&host.name] = json!({
            "ip": host.address,
            "region": region,
            "role": host.role,
            "managed": host.is_managed,
            "ignoreUnavailable": host.is_optional,
            "sshUser": host.ssh.user,
            "sshPort": host.port(),
            "sshConfigFile": host.ssh.config_file,
            "sshIdentityFile": host.ssh.identity_file,
        });
    }
    json!({"nodes": nodes})
}

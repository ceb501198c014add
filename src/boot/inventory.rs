//! Inventories of a deployment's machines, for Ansible and for power and recovery tools.

use std::net::Ipv4Addr;

use serde_json::{Value, json};

use crate::domain::hosts::{Ssh, SshUser};
use crate::domain::{Deployment, Region, Site, states, to_yaml};

states!(
    /// Which tool an inventory is for.
    InventoryFormat {
        Ansible,
        Nodes,
    }
);

const CONTAINER: &str = "container";
const ROLES: [&str; 4] = ["control-plane", "worker", "recovery", CONTAINER];

struct Listing<'a> {
    name: &'a str,
    region: &'a Region,
    role: &'static str,
    /// Unknown until the provider or DHCP has handed it out.
    address: Option<Ipv4Addr>,
    managed: bool,
    ignore_unavailable: bool,
    ssh: Ssh,
}

pub fn inventory(deployment: &Deployment, format: InventoryFormat) -> String {
    let regions = deployment.regions.iter();
    let all: Vec<_> = regions
        .flat_map(|region| listings(deployment, region))
        .collect();
    to_yaml(&match format {
        InventoryFormat::Ansible => ansible(&all),
        InventoryFormat::Nodes => nodes(&all),
    })
}

fn listings<'a>(deployment: &'a Deployment, region: &'a Region) -> Vec<Listing<'a>> {
    let made = |name, role, address, user: &str| Listing {
        name,
        region,
        role,
        address,
        managed: true,
        ignore_unavailable: false,
        ssh: Ssh {
            ssh_user: user.parse().ok(),
            ..Ssh::default()
        },
    };
    let nodes = |user: &'static str| {
        region.nodes.iter().map(move |it| {
            made(
                &it.name,
                it.role.into(),
                it.public_ip.or(it.private_ip),
                user,
            )
        })
    };
    match &region.site {
        Site::Hetzner(_) => nodes("root").collect(),
        Site::Proxmox(site) => {
            let containers = site.containers.iter();
            let containers = containers.map(|it| {
                made(
                    &it.name,
                    CONTAINER,
                    it.address.map(|net| net.addr()),
                    "root",
                )
            });
            // Cloud-init gives the key to the image's default user.
            nodes("ubuntu").chain(containers).collect()
        }
        Site::Hosts(_) => {
            let spec = deployment.spec.hosts_region(&region.key);
            let hosts = spec
                .into_iter()
                .flat_map(|spec| spec.nodes.iter().map(move |it| (spec, it)));
            let listed = hosts.map(|(spec, (name, host))| Listing {
                managed: host.managed,
                ignore_unavailable: host.ignore_unavailable,
                ssh: host.ssh.or(&spec.ssh),
                ..made(name, host.role.into(), Some(host.ip), "")
            });
            listed.collect()
        }
    }
}

fn ansible(all: &[Listing]) -> Value {
    let group = |name: &str| name.replace('-', "_");
    let mut groups = json!({});
    for role in ROLES {
        groups[group(role)] = json!({"hosts": {}});
    }
    for it in all {
        let config = it.ssh.ssh_config_file.as_deref().and_then(path_argument);
        let mut variables = json!({});
        // A merge leaves out what is not set.
        json_patch::merge(
            &mut variables,
            &json!({
                "ansible_host": it.address,
                "ansible_user": it.ssh.ssh_user,
                "ansible_port": it.port(),
                "ansible_ssh_private_key_file": it.ssh.ssh_identity_file,
                "ansible_ssh_common_args": config.map(|path| format!("-F {path}")),
                "landfall_managed": it.managed,
                "landfall_ignore_unavailable": it.ignore_unavailable,
            }),
        );
        groups[group(it.role)]["hosts"][it.name] = variables;
        groups[format!("region_{}", group(&it.region.key))]["hosts"][it.name] = json!({});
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

fn nodes(all: &[Listing]) -> Value {
    let mut nodes = json!({});
    for it in all {
        nodes[it.name] = json!({
            "ip": it.address,
            "region": it.region.key,
            "role": it.role,
            "managed": it.managed,
            "ignoreUnavailable": it.ignore_unavailable,
            "sshUser": it.ssh.ssh_user,
            "sshPort": it.port(),
            "sshConfigFile": it.ssh.ssh_config_file,
            "sshIdentityFile": it.ssh.ssh_identity_file,
        });
    }
    json!({"nodes": nodes})
}

impl Listing<'_> {
    /// A default must not override what the tenant's SSH configuration says.
    fn port(&self) -> Option<u16> {
        self.ssh
            .ssh_port
            .or(self.ssh.ssh_config_file.is_none().then_some(22))
    }
}

//! How a region on the tenant's own machines differs from one in a cloud.

use std::net::Ipv4Addr;

use super::{Machine, Node, NodeRole, Region, Site, proxmox};

impl Region {
    /// Whether it is on the tenant's own network, with addresses that the tenant supplies.
    pub fn is_own_hardware(&self) -> bool {
        !matches!(self.site, Site::Hetzner(_))
    }

    pub(super) fn adopted_server(&self) -> Option<&String> {
        match &self.site {
            Site::Hosts(site) => site.adopted_server.as_ref(),
            _ => None,
        }
    }

    /// Whether the cluster ran before the deployment, so that Landfall installs nothing in it.
    pub fn is_adopted(&self) -> bool {
        self.adopted_server().is_some()
    }

    /// Whether the tenant starts each node's boot, at any time and in any order.
    pub fn enrols(&self) -> bool {
        matches!(self.site, Site::Hosts(_)) && !self.is_adopted()
    }

    /// What to look at first when a node has never called. An adopted cluster's nodes never do.
    pub fn silent_node_check(&self) -> Option<&'static str> {
        match self.site {
            Site::Hetzner(_) => Some("Check `cloud-init status --long` on it"),
            Site::Proxmox(_) => Some(
                "Check on its console that cloud-init has run and given it an address, which takes \
                 a template with netplan or ifupdown and the right `bridge`, `vlan` and `gateway`",
            ),
            Site::Hosts(_) if self.is_adopted() => None,
            Site::Hosts(_) => Some("Check that its enrolment command has been run"),
        }
    }

    /// The address that kube-vip keeps on a control plane that is up, if the region has several.
    pub fn shared_address(&self) -> Option<Ipv4Addr> {
        let runs_kube_vip =
            self.is_own_hardware() && !self.is_adopted() && self.control_planes().count() > 1;
        self.addresses.api.filter(|_| runs_kube_vip)
    }

    /// Notes a node that is about to get its boot script. `reported` is its word for its address.
    pub fn welcome(&mut self, name: &str, reported: Option<Ipv4Addr>) {
        let Some(node) = self.node_mut(name) else {
            return;
        };
        node.private_ip = node.private_ip.or(reported);
        let address = node.private_ip;
        if node.role == NodeRole::ControlPlane {
            self.founder.get_or_insert_with(|| name.to_owned());
            self.addresses.api = self.addresses.api.or(address);
            self.addresses.ingress = self.addresses.ingress.or(address);
        }
    }

    /// The nodes that the region cannot be ready without.
    pub fn needed_nodes(&self, is_ready: impl Fn(&Node) -> bool) -> Vec<&Node> {
        let up = self.control_planes().filter(|node| is_ready(node)).count();
        let has_quorum = 2 * up > self.control_planes().count();
        let is_needed = |node: &&Node| {
            !node.is_optional() || (node.role == NodeRole::ControlPlane && !has_quorum)
        };
        self.nodes.iter().filter(is_needed).collect()
    }

    /// A node whose seed image has to stay for now. No region is ready with one.
    pub fn still_seeded(&self) -> Option<&Node> {
        self.nodes.iter().find(|node| node.is_seeded())
    }

    /// Its VMs and then its containers, if it is on Proxmox.
    pub fn guests(&self) -> impl Iterator<Item = &proxmox::Machine> {
        let containers = match &self.site {
            Site::Proxmox(site) => &site.containers[..],
            _ => &[],
        };
        self.nodes.iter().filter_map(Node::guest).chain(containers)
    }

    pub fn guests_mut(&mut self) -> impl Iterator<Item = &mut proxmox::Machine> {
        let containers = match &mut self.site {
            Site::Proxmox(site) => &mut site.containers[..],
            _ => &mut [],
        };
        let vms = self
            .nodes
            .iter_mut()
            .filter_map(|node| match &mut node.machine {
                Machine::Proxmox(machine) => Some(machine),
                _ => None,
            });
        vms.chain(containers)
    }
}

impl Node {
    pub fn is_seeded(&self) -> bool {
        self.guest().is_some() && !self.boot.finished
    }

    pub fn is_optional(&self) -> bool {
        matches!(&self.machine, Machine::Hosts(host) if host.ignore_unavailable)
    }

    pub fn guest(&self) -> Option<&proxmox::Machine> {
        match &self.machine {
            Machine::Proxmox(machine) => Some(machine),
            _ => None,
        }
    }
}

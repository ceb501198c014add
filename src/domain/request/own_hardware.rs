//! The rules for regions on Proxmox or on existing hosts that reach beyond their own block.

use std::collections::HashSet;
use std::net::Ipv4Addr;

use super::regions::{RegionDraft, RegionRequest};
use crate::domain::input::{Faults, below};
use crate::domain::proxmox::{Access, Env};
use crate::domain::{
    Credentials, DeploymentId, Fqdn, NodeRole, ProviderKind, RegionSpec, hosts, shortened,
};

impl RegionRequest {
    /// Reads the block that is named after the region's provider, and refuses what is another's.
    pub(super) fn fill_provider(&self, draft: &mut RegionDraft, faults: &mut Faults) {
        let index = draft.index;
        let RegionDraft { spec, pointers, .. } = draft;
        let at = |provider| format!("{}/{provider}", pointers.base);
        let particular = [
            (
                ProviderKind::Hetzner,
                pointers.control_plane_size.clone(),
                self.control_plane_size.is_some(),
            ),
            (
                ProviderKind::Hetzner,
                pointers.worker_size.clone(),
                self.worker_size.is_some(),
            ),
            (
                ProviderKind::Proxmox,
                at(ProviderKind::Proxmox),
                self.proxmox.is_some(),
            ),
            (
                ProviderKind::Hosts,
                at(ProviderKind::Hosts),
                self.hosts.is_some(),
            ),
        ];
        for (owner, pointer, given) in particular {
            if given && owner != spec.provider {
                let provider = spec.provider;
                faults.add(
                    &pointer,
                    format!("is only for the provider `{owner}`, not `{provider}`"),
                );
            }
        }
        let base = at(spec.provider);
        match spec.provider {
            ProviderKind::Hetzner => {}
            ProviderKind::Proxmox => {
                let Some(request) = faults.require(&base, self.proxmox.clone()) else {
                    return;
                };
                let secret = request.secret(&base, faults);
                spec.proxmox = request.into_spec(spec, index, &base, faults);
                let endpoint = spec.proxmox.as_ref().map(|it| it.endpoint.clone());
                draft.proxmox = endpoint
                    .zip(secret)
                    .map(|(endpoint, secret)| Access { endpoint, secret });
            }
            ProviderKind::Hosts => {
                let Some(request) = faults.require(&base, self.hosts.clone()) else {
                    return;
                };
                draft.adopted = request.adoption(&base, faults);
                let server = draft.adopted.as_ref().map(|it| it.server.clone());
                let hosts = request.into_spec(server, index, &base, faults);
                spec.count_hosts(&hosts);
                spec.hosts = Some(hosts);
                let miscounts = [
                    (
                        pointers.worker_count.clone(),
                        self.worker_count.is_some_and(|it| it != spec.worker_count),
                    ),
                    (
                        format!("{}/haEnabled", pointers.base),
                        self.ha_enabled == Some(true) && !spec.ha_enabled,
                    ),
                ];
                for (pointer, differs) in miscounts {
                    if differs && !faults.touches(&base) {
                        faults.add(&pointer, "does not agree with `hosts.nodes`; leave it out");
                    }
                }
            }
        }
    }
}

impl RegionDraft {
    pub fn add_credentials(&self, to: &mut Credentials) {
        let key = || self.spec.key.clone();
        to.proxmox
            .extend(self.proxmox.clone().map(|access| (key(), access)));
        to.clusters
            .extend(self.adopted.clone().map(|access| (key(), access)));
    }
}

impl RegionSpec {
    fn count_hosts(&mut self, hosts: &hosts::Spec) {
        self.worker_count = hosts.count(NodeRole::Worker) as u32;
        self.ha_enabled = hosts.count(NodeRole::ControlPlane) > 1;
    }

    /// Gives a Proxmox region its default `env`, which the id and the region's index keep unique.
    pub fn name_guests(&mut self, id: DeploymentId, fqdn: &Fqdn) {
        let Some(proxmox) = self.proxmox.as_mut().filter(|it| it.env.is_none()) else {
            return;
        };
        let index = self.key.rfind('-').map_or("", |at| &self.key[at..]);
        let rest = format!("-{}{index}", id.short());
        let label = shortened(fqdn.first_label(), Env::MAX_LENGTH - rest.len());
        proxmox.env = format!("{label}{rest}").parse().ok();
    }

    /// The names that the tenant has chosen for machines, each with its pointer under `base`.
    fn chosen_names(&self, base: &str) -> Vec<(String, String)> {
        let mut names = Vec::new();
        if let Some(proxmox) = &self.proxmox {
            let prefix = proxmox.env.as_ref().map(|_| proxmox.vm_prefix());
            names.extend(prefix.map(|prefix| (format!("{base}/proxmox/env"), prefix)));
            let containers = proxmox.containers.iter().enumerate();
            names.extend(containers.map(|(index, it)| {
                (
                    format!("{base}/proxmox/containers/{index}/name"),
                    it.name.to_string(),
                )
            }));
        }
        let hosts = self.hosts.iter().flat_map(|it| it.nodes.keys());
        names.extend(hosts.map(|name| {
            (
                below(&format!("{base}/hosts/nodes"), name),
                name.to_string(),
            )
        }));
        names
    }

    /// The addresses that the tenant has given to the nodes that Landfall sets up.
    fn chosen_addresses(&self) -> Vec<Ipv4Addr> {
        let groups = self
            .proxmox
            .iter()
            .flat_map(|it| [&it.control_plane, &it.worker]);
        let built = self.hosts.iter().filter(|it| it.adopted_server.is_none());
        let hosts = built
            .flat_map(|it| it.nodes.values())
            .filter(|it| it.node_role().is_some());
        let listed = groups
            .flat_map(|group| &group.addresses)
            .map(|net| net.addr());
        listed.chain(hosts.map(|host| host.ip)).collect()
    }
}

/// Checks that regions, each with its pointer, keep out of each other's way. Routes and
/// inventories know a machine by its name alone, and a mesh knows a node by its address.
pub fn check_apart<'a>(
    regions: impl IntoIterator<Item = (&'a str, &'a RegionSpec)>,
    meshed: bool,
    faults: &mut Faults,
) {
    let (mut names, mut addresses) = (HashSet::new(), HashSet::new());
    for (base, region) in regions {
        for (pointer, name) in region.chosen_names(base) {
            if !names.insert(name) {
                faults.add(&pointer, "is in use in this deployment already");
            }
        }
        let mut own = region.chosen_addresses().into_iter();
        if let Some(twice) = own.find(|address| meshed && !addresses.insert(*address)) {
            let detail = format!(
                "has {twice} as another region does; a mesh needs unique, routable node addresses"
            );
            faults.add(&format!("{base}/{}", region.provider), detail);
        }
    }
}

//! Proxmox VE: virtual machines cloned from the tenant's template, and containers beside them.

mod client;
mod plan;
mod request;
mod types;

use askama::Template;

use self::plan::{hosting, layout, resources};
use self::types::{
    Access, Guest, Machine, NodeGuest, ProxmoxResource, ProxmoxSettings, RegionGuests, Site,
};
use super::{
    Environment, Formats, HelperMachine, Layout, NoRoom, Offers, Provider, ProviderClient,
    SettingsBlock,
};
use crate::boot::{BootProfile, InventoryHost};
use crate::model::{
    Capabilities, Deployment, Ledger, Node, NodePool, PlannedResource, ProviderKind, Region,
    RegionSpec, Resource, Spec,
};

pub use types::Name;

pub const PROXMOX: ProviderKind = ProviderKind {
    name: "proxmox",
    capabilities: Capabilities {
        makes_machines: true,
        sells_sizes: false,
        takes_token: false,
        has_load_balancer: false,
        has_volumes: false,
        has_firewall: false,
        uses_tenant_network: true,
        ejects_boot_image: true,
        replaces_machines_for_ssh_key: false,
        has_autoscaler: false,
        can_migrate: true,
    },
};

#[derive(Template)]
#[template(path = "boot/proxmox/seed.sh", escape = "none")]
struct SeedFunctions;

pub struct Proxmox;

impl Provider for Proxmox {
    fn kind(&self) -> ProviderKind {
        PROXMOX
    }

    fn formats(&self) -> Formats {
        Formats {
            settings: Formats::read::<ProxmoxSettings>,
            site: Formats::read::<Site>,
            machine: Formats::read::<Machine>,
            access: Formats::read::<Access>,
            ..Formats::with_resource::<ProxmoxResource>()
        }
    }

    fn connect(&self, environment: &Environment) -> anyhow::Result<Box<dyn ProviderClient>> {
        Ok(Box::new(client::ProxmoxClient::new(
            environment.egress.clone(),
            environment.pace,
        )))
    }

    fn settings_block(&self) -> Option<&dyn SettingsBlock> {
        Some(&request::Block)
    }

    fn lay_out(&self, region: &mut Region, layout: &Layout, warnings: &mut Vec<String>) {
        layout::lay_out(region, layout.region_spec, warnings);
    }

    fn choose_addresses(&self, region: &mut Region, wanted: &RegionSpec) {
        layout::choose_addresses(region, ProxmoxSettings::of(wanted));
    }

    fn new_node(
        &self,
        region: &Region,
        pool: &NodePool,
        layout: &Layout,
        is_used: &dyn Fn(&str) -> bool,
        _warnings: &mut Vec<String>,
    ) -> Result<Node, String> {
        layout::additional_node(
            region,
            ProxmoxSettings::of(layout.region_spec),
            pool,
            is_used,
        )
    }

    fn place(
        &self,
        deployment: &mut Deployment,
        before: &[Region],
        offers: &Offers,
    ) -> Result<Vec<String>, NoRoom> {
        hosting::place(deployment, before, offers)
    }

    fn region_resources(&self, deployment: &Deployment, region: &Region) -> Vec<PlannedResource> {
        resources::region_resources(&deployment.spec, region)
    }

    fn sync_from_ledger(&self, spec: &Spec, region: &mut Region, ledger: &Ledger) {
        layout::sync_from_ledger(region, spec.settings(&region.key), ledger);
    }

    fn host_of<'a>(&self, node: &'a Node) -> Option<&'a str> {
        node.guest()?.current_host().map(String::as_str)
    }

    fn size_of(&self, resource: &Resource) -> Option<String> {
        let Guest {
            cores,
            memory_mib,
            disk_gib,
            ..
        } = guest_of(resource)?;
        Some(format!("{cores} vCPU, {memory_mib} MiB, {disk_gib} GiB"))
    }

    fn planned_host(&self, resource: &Resource) -> Option<String> {
        Some(guest_of(resource)?.host.clone()).filter(|host| !host.is_empty())
    }

    fn helper_machines(&self, region: &Region) -> Vec<HelperMachine> {
        let describe = |container: &Machine| HelperMachine {
            name: container.name.clone(),
            host: container.current_host().cloned(),
            address: container.address.map(|network| network.addr()),
        };
        region
            .site
            .get::<Site>()
            .containers
            .iter()
            .map(describe)
            .collect()
    }

    fn migrate(&self, region: &mut Region, name: &str, target: &str) {
        for guest in region.guests_mut().filter(|guest| guest.name == name) {
            guest.host = Some(target.to_owned());
            guest.moving = true;
            guest.moves += 1;
        }
    }

    fn inventory(&self, _spec: &Spec, region: &Region) -> Vec<InventoryHost> {
        // Cloud-init gives the key to the image's default user.
        let mut hosts = InventoryHost::of_nodes(region, "ubuntu");
        for HelperMachine { name, address, .. } in self.helper_machines(region) {
            hosts.push(InventoryHost::new(&name, "container", address, "root"));
        }
        hosts
    }

    fn boot_profile(&self) -> BootProfile {
        BootProfile {
            functions: SeedFunctions.to_string(),
            install: "install_for_proxmox",
            ..BootProfile::default()
        }
    }

    fn silent_node_hint(&self) -> &'static str {
        "Check on its console that cloud-init has run and given it an address, which takes \
         a template with netplan or ifupdown and the right `bridge`, `vlan` and `gateway`"
    }
}

fn guest_of(resource: &Resource) -> Option<&Guest> {
    match resource.downcast()? {
        ProxmoxResource::Guest(guest) => Some(guest),
        ProxmoxResource::Unplanned(_) => None,
    }
}

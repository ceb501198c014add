//! Hosts that the tenant already has. Each is enrolled with a command, or their cluster is adopted.

mod client;
mod plan;
mod request;
mod types;

use self::types::HostsSettings;
use super::{Environment, Formats, Layout, Provider, ProviderClient, SettingsBlock};
use crate::boot::{BootProfile, Inputs, InventoryHost};
use crate::model::{
    Capabilities, Deployment, Ledger, Node, NodeLabels, NodePool, NodeRole, PlannedResource,
    ProviderKind, Region, Spec, StepError,
};
use crate::platform;
use crate::platform::ProviderObjects;

pub const HOSTS: ProviderKind = ProviderKind {
    name: "hosts",
    capabilities: Capabilities {
        makes_machines: false,
        sells_sizes: false,
        takes_token: false,
        has_load_balancer: false,
        has_volumes: false,
        has_firewall: false,
        uses_tenant_network: true,
        ejects_boot_image: false,
        replaces_machines_for_ssh_key: false,
        has_autoscaler: false,
        can_migrate: false,
    },
};

pub struct Hosts;

impl Provider for Hosts {
    fn kind(&self) -> ProviderKind {
        HOSTS
    }

    fn formats(&self) -> Formats {
        Formats {
            settings: Formats::read::<HostsSettings>,
            ..Formats::with_resource::<NodeLabels>()
        }
    }

    fn connect(&self, environment: &Environment) -> anyhow::Result<Box<dyn ProviderClient>> {
        Ok(Box::new(client::HostsClient {
            egress: environment.egress.clone(),
            pace: environment.pace,
        }))
    }

    fn settings_block(&self) -> Option<&dyn SettingsBlock> {
        Some(&request::Block)
    }

    fn lay_out(&self, region: &mut Region, layout: &Layout, warnings: &mut Vec<String>) {
        plan::lay_out(region, layout.region_spec, warnings);
    }

    fn new_node(
        &self,
        _region: &Region,
        _pool: &NodePool,
        _layout: &Layout,
        _is_used: &dyn Fn(&str) -> bool,
        _warnings: &mut Vec<String>,
    ) -> Result<Node, String> {
        Err("Landfall makes no machines here".into())
    }

    fn region_resources(&self, deployment: &Deployment, region: &Region) -> Vec<PlannedResource> {
        plan::region_resources(&deployment.spec, region)
    }

    fn sync_from_ledger(&self, spec: &Spec, region: &mut Region, _ledger: &Ledger) {
        plan::update_addresses(region, spec.settings(&region.key));
    }

    /// The inventory also lists the hosts that are not nodes.
    fn inventory(&self, spec: &Spec, region: &Region) -> Vec<InventoryHost> {
        let Some(settings) = spec.settings::<HostsSettings>(&region.key) else {
            return Vec::new();
        };
        let mut hosts = Vec::new();
        for (name, host) in &settings.nodes {
            hosts.push(InventoryHost {
                name: name.to_string(),
                role: host.role.into(),
                pool: host.node_role().map(NodeRole::standard_pool),
                address: Some(host.ip),
                is_managed: host.managed,
                is_optional: host.ignore_unavailable,
                ssh: host.ssh.login(&settings.ssh),
            });
        }
        hosts
    }

    /// The host's owner manages its sshd, so the profile only adds packages.
    fn boot_profile(&self) -> BootProfile {
        BootProfile {
            harden: "harden_packages",
            ..BootProfile::default()
        }
    }

    fn silent_node_hint(&self) -> &'static str {
        "Check that its enrolment command has been run"
    }

    /// An adopted cluster gets Flux's two objects if they are asked for, and nothing else.
    fn platform_objects(&self, inputs: &Inputs) -> Result<ProviderObjects, StepError> {
        let settings = inputs
            .deployment
            .spec
            .settings::<HostsSettings>(&inputs.region.key);
        let mut objects = ProviderObjects::default();
        if inputs.region.is_adopted()
            && settings.is_some_and(|settings| settings.apply_flux_day_zero)
        {
            objects.stages.extend(platform::flux_sync_stage(inputs)?);
        }
        Ok(objects)
    }
}

//! Hetzner Cloud: servers in a private network, behind a firewall and a load balancer.

mod addons;
mod autoscaler;
mod client;
mod plan;
mod platform;
mod types;

use ipnet::Ipv4Net;
use url::Url;

use self::plan::{growth, layout, resources, sizes};
use super::{
    Catalog, Environment, Formats, Layout, Offers, Price, Provider, ProviderClient, RegionDraft,
};
use crate::boot::{BootProfile, Inputs};
use crate::input::ValidationErrors;
use crate::model::{
    Capabilities, Deployment, Ledger, Node, NodePool, PlannedResource, PriceList, ProviderKind,
    Region, Resource, Size, Spec, StepError,
};
use crate::platform::ProviderObjects;
use crate::platform_file::SizeDefaults;

pub use types::{Machine, Site};

pub const HETZNER: ProviderKind = ProviderKind {
    name: "hetzner",
    capabilities: Capabilities {
        makes_machines: true,
        sells_sizes: true,
        takes_token: true,
        has_load_balancer: true,
        has_volumes: true,
        has_firewall: true,
        uses_tenant_network: false,
        ejects_boot_image: false,
        replaces_machines_for_ssh_key: true,
        has_autoscaler: true,
        can_migrate: false,
    },
};

#[derive(Clone, Debug, clap::Args)]
#[group(id = "hetzner-settings")]
pub struct Settings {
    /// Hetzner Cloud's API
    #[arg(long, env = "LANDFALL_HETZNER_URL", value_parser = crate::model::http_url)]
    #[arg(default_value = "https://api.hetzner.cloud/v1")]
    hetzner_url: Url,
}

pub struct Hetzner;

impl Provider for Hetzner {
    fn kind(&self) -> ProviderKind {
        HETZNER
    }

    fn formats(&self) -> Formats {
        Formats {
            site: Formats::read::<types::Site>,
            machine: Formats::read::<types::Machine>,
            ..Formats::with_resource::<types::HetznerResource>()
        }
    }

    fn connect(&self, environment: &Environment) -> anyhow::Result<Box<dyn ProviderClient>> {
        let url = &environment.settings.hetzner.hetzner_url;
        let client = client::HetznerClient::new(url, environment.budget.clone(), environment.pace)?;
        Ok(Box::new(client))
    }

    fn choose_sizes(
        &self,
        draft: &mut RegionDraft,
        defaults: &SizeDefaults,
        offers: &Offers,
        errors: &mut ValidationErrors,
        warnings: &mut Vec<String>,
    ) {
        // If there is no catalog, an error about the token has already been recorded.
        if let Some(catalog) = offers.catalog(HETZNER) {
            sizes::choose(draft, defaults, catalog, errors, warnings);
        }
    }

    fn check_size(
        &self,
        region: &Region,
        pool: &NodePool,
        offers: &Offers,
        warnings: &mut Vec<String>,
    ) -> Result<(), String> {
        growth::image_for(region, pool, offers, warnings).map(drop)
    }

    fn lay_out(&self, region: &mut Region, layout: &Layout, _warnings: &mut Vec<String>) {
        layout::lay_out(region, layout);
    }

    fn new_node(
        &self,
        region: &Region,
        pool: &NodePool,
        layout: &Layout,
        is_used: &dyn Fn(&str) -> bool,
        warnings: &mut Vec<String>,
    ) -> Result<Node, String> {
        growth::new_node(region, pool, is_used, layout.offers, warnings)
    }

    fn own_ranges(&self) -> Vec<(Ipv4Net, &'static str)> {
        vec![
            (plan::NETWORK, "the nodes' private network"),
            (plan::PUBLIC_GATEWAY.into(), "the gateway of every server"),
        ]
    }

    fn make_room(&self, region: &mut Region, offers: &Offers) -> Result<(), String> {
        growth::make_room(region, offers)
    }

    fn shared_resources(&self, deployment: &Deployment) -> Vec<PlannedResource> {
        resources::shared_resources(deployment)
    }

    fn region_resources(&self, deployment: &Deployment, region: &Region) -> Vec<PlannedResource> {
        resources::region_resources(&deployment.spec, region)
    }

    fn sync_from_ledger(&self, spec: &Spec, region: &mut Region, ledger: &Ledger) {
        layout::sync_from_ledger(spec, region, ledger);
    }

    fn node_prices(&self, region: &Region, size: &Size, catalog: &Catalog) -> Vec<Price> {
        sizes::node_prices(region, size, catalog)
    }

    fn prices(&self, region: &Region, catalog: &Catalog) -> Vec<Price> {
        sizes::prices(region, catalog)
    }

    fn price_list(&self, region: &Region, catalog: &Catalog) -> Option<PriceList> {
        sizes::price_list(region, catalog)
    }

    fn size_of(&self, resource: &Resource) -> Option<String> {
        match resource.downcast()? {
            types::HetznerResource::Server(server) => Some(server.size.to_string()),
            types::HetznerResource::LoadBalancer(balancer) => Some(balancer.kind.clone()),
            _ => None,
        }
    }

    fn boot_profile(&self) -> BootProfile {
        BootProfile {
            network: include_str!("../../../templates/boot/hetzner/network.sh"),
            ..BootProfile::default()
        }
    }

    fn platform_objects(&self, inputs: &Inputs) -> Result<ProviderObjects, StepError> {
        platform::objects(inputs)
    }
}

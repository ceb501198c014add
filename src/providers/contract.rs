//! The trait that every provider implements for planning. Nothing here does I/O.

use std::net::Ipv4Addr;

use ipnet::Ipv4Net;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Catalog, Environment, Offers, Price, ProviderClient, RegionDraft, SettingsBlock};
use crate::boot::{BootProfile, Inputs, InventoryHost};
use crate::input::ValidationErrors;
use crate::model::{
    Deployment, DeploymentId, Ledger, Node, NodePool, PlannedResource, PriceList, ProviderData,
    ProviderKind, ProviderResource, Region, RegionKey, RegionSpec, Resource, ResourceSpec, Size,
    Spec, StepError, Storable,
};
use crate::platform::ProviderObjects;
use crate::platform_file::SizeDefaults;

/// An infrastructure provider on which machines run.
///
/// A method gets only regions of its own provider, unless it takes the whole deployment. The
/// default implementations suit a provider that lacks the feature.
pub trait Provider: Sync {
    fn kind(&self) -> ProviderKind;

    /// Returns the deserializers for the provider's stored data.
    fn formats(&self) -> Formats;

    /// Makes the client that one replica uses. It must not call the provider yet.
    fn connect(&self, environment: &Environment) -> anyhow::Result<Box<dyn ProviderClient>>;

    /// The block of a region's request that is named after the provider.
    fn settings_block(&self) -> Option<&dyn SettingsBlock> {
        None
    }

    /// Checks a new region's location and sizes against the catalog, and fills in default sizes.
    fn choose_sizes(
        &self,
        _draft: &mut RegionDraft,
        _defaults: &SizeDefaults,
        _offers: &Offers,
        _errors: &mut ValidationErrors,
        _warnings: &mut Vec<String>,
    ) {
    }

    /// Checks a pool's new size against the catalog.
    fn check_size(
        &self,
        _region: &Region,
        _pool: &NodePool,
        _offers: &Offers,
        _warnings: &mut Vec<String>,
    ) -> Result<(), String> {
        Ok(())
    }

    /// Gives a new region its site, its nodes, the node that initializes the cluster, and the
    /// addresses that are already known.
    fn lay_out(&self, region: &mut Region, layout: &Layout, warnings: &mut Vec<String>);

    /// Sets the addresses that follow from the region's nodes, all of which are new.
    fn choose_addresses(&self, _region: &mut Region, _wanted: &RegionSpec) {}

    /// Returns one more node for `pool`. A cluster rejects a node name that it has seen before, so
    /// the name must be new to both the region and `is_used`.
    fn new_node(
        &self,
        region: &Region,
        pool: &NodePool,
        layout: &Layout,
        is_used: &dyn Fn(&str) -> bool,
        warnings: &mut Vec<String>,
    ) -> Result<Node, String>;

    /// The ranges that the provider itself uses in every region, each with what it is.
    fn own_ranges(&self) -> Vec<(Ipv4Net, &'static str)> {
        Vec::new()
    }

    /// Grows whatever limits how many nodes the region can have, or says why it cannot.
    fn make_room(&self, _region: &mut Region, _offers: &Offers) -> Result<(), String> {
        Ok(())
    }

    /// Gives each new machine a host, and checks that those which grow or move fit. `before` has
    /// the regions as they were before the change. Returns warnings.
    fn place(
        &self,
        _deployment: &mut Deployment,
        _before: &[Region],
        _offers: &Offers,
    ) -> Result<Vec<String>, NoRoom> {
        Ok(Vec::new())
    }

    /// Returns the resources that all of the deployment's regions at this provider share.
    fn shared_resources(&self, _deployment: &Deployment) -> Vec<PlannedResource> {
        Vec::new()
    }

    /// The resources of `region`, which has only the nodes that should have a machine now.
    fn region_resources(&self, deployment: &Deployment, region: &Region) -> Vec<PlannedResource>;

    /// Copies what the provider has assigned, such as addresses, from the ledger into the region,
    /// and records there whether nodes may boot.
    fn sync_from_ledger(&self, spec: &Spec, region: &mut Region, ledger: &Ledger);

    /// The price of each thing that one more node of this size adds.
    fn node_prices(&self, _region: &Region, _size: &Size, _catalog: &Catalog) -> Vec<Price> {
        Vec::new()
    }

    /// The price of each thing in the region that is billed by time, but for autoscaled nodes.
    fn prices(&self, _region: &Region, _catalog: &Catalog) -> Vec<Price> {
        Vec::new()
    }

    /// The prices of the sizes that the region has or may get.
    fn price_list(&self, _region: &Region, _catalog: &Catalog) -> Option<PriceList> {
        None
    }

    /// How large a planned machine or load balancer is, in the provider's words.
    fn size_of(&self, _resource: &Resource) -> Option<String> {
        None
    }

    /// The host that a planned machine is placed on.
    fn planned_host(&self, _resource: &Resource) -> Option<String> {
        None
    }

    /// The host that a node's machine was last seen on.
    fn host_of<'a>(&self, _node: &'a Node) -> Option<&'a str> {
        None
    }

    /// The region's machines that run no node.
    fn helper_machines(&self, _region: &Region) -> Vec<HelperMachine> {
        Vec::new()
    }

    /// Requests the migration of the machine `name`. It is called only for a provider that can migrate.
    fn migrate(&self, _region: &mut Region, _name: &str, _target: &str) {}

    /// The region's machines, with how to log in to each.
    fn inventory(&self, _spec: &Spec, region: &Region) -> Vec<InventoryHost> {
        InventoryHost::of_nodes(region, "root")
    }

    /// Returns the provider's part of a node's boot script.
    fn boot_profile(&self) -> BootProfile {
        BootProfile::default()
    }

    /// Returns a hint on what to check first when a node has never called back. It begins a sentence.
    fn silent_node_hint(&self) -> &'static str {
        "Check `cloud-init status --long` on it"
    }

    /// Returns the objects that the provider adds to the region's cluster.
    fn platform_objects(&self, _inputs: &Inputs) -> Result<ProviderObjects, StepError> {
        Ok(ProviderObjects::default())
    }
}

/// The inputs for laying out a new region.
pub struct Layout<'a> {
    pub id: DeploymentId,
    pub spec: &'a Spec,
    pub region_spec: &'a RegionSpec,
    pub offers: &'a Offers,
}

pub struct HelperMachine {
    pub name: String,
    pub host: Option<String>,
    pub address: Option<Ipv4Addr>,
}

/// A region whose machines do not fit on its hosts, with the figures that show why.
#[derive(Debug)]
pub struct NoRoom {
    pub region: RegionKey,
    pub why: String,
}

/// A placeholder for a kind of data that a provider does not store.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NoData {}

type Reader = fn(Value) -> serde_json::Result<ProviderData>;

/// Reads each kind of a provider's [`ProviderData`] from the JSON that it was stored as.
///
/// That JSON is part of the stored format: a field may be added with a default, but not renamed.
pub struct Formats {
    pub settings: Reader,
    pub site: Reader,
    pub machine: Reader,
    pub access: Reader,
    pub resource: fn(ProviderKind, Value) -> serde_json::Result<ResourceSpec>,
}

impl Formats {
    /// Returns the formats of a provider that stores only resources. Others override
    /// the fields they use.
    pub fn with_resource<T: ProviderResource + DeserializeOwned>() -> Self {
        Self {
            settings: Self::read::<NoData>,
            site: Self::read::<NoData>,
            machine: Self::read::<NoData>,
            access: Self::read::<NoData>,
            resource: |provider, json| Ok(ResourceSpec::of(provider, T::deserialize(json)?)),
        }
    }

    pub fn read<T: Storable + DeserializeOwned>(json: Value) -> serde_json::Result<ProviderData> {
        T::deserialize(json).map(ProviderData::new)
    }
}

//! A provider's own block in a region's request, such as `regions[].proxmox`.

use std::net::Ipv4Addr;

use ipnet::Ipv4Net;
use serde_json::Value;
use utoipa::ToSchema;
use utoipa::openapi::{RefOr, Schema};

use super::{Offers, RegionDraft};
use crate::input::ValidationErrors;
use crate::model::{Credentials, Deployment, DeploymentId, Fqdn, Region, RegionSpec, Spec};

/// Under this name a provider's stored settings keep its own fields of each node pool. Requests and
/// replies have them in the pool, and not in the block.
pub const POOLS_FIELD: &str = "pools";

/// How a block is read, validated and patched. `pointer` always locates the block in the request.
///
/// A patch is merged into the stored block and the result is read as for a create, so
/// both follow the same rules.
pub trait SettingsBlock {
    fn schemas(&self) -> BlockSchemas;

    /// Reads the block into the draft's settings and access.
    fn read(&self, block: Value, draft: &mut RegionDraft, errors: &mut ValidationErrors);

    /// Validates only the values that differ from `stored`. A rule belongs here if an earlier
    /// release accepted values that it rejects.
    fn check_new_values(
        &self,
        _draft: &RegionDraft,
        _stored: Option<&RegionSpec>,
        _errors: &mut ValidationErrors,
    ) {
    }

    /// Validates the block against the rest of the spec.
    fn check_spec(&self, _spec: &Spec, _errors: &mut ValidationErrors) {}

    /// Fills in the defaults that depend on the deployment's id or domain.
    fn fill_defaults(&self, _region: &mut RegionSpec, _id: DeploymentId, _fqdn: &Fqdn) {}

    /// Returns the machine names that the tenant has chosen, as pairs of pointer and name.
    fn chosen_names(&self, _region: &RegionSpec, _pointer: &str) -> Vec<(String, String)> {
        Vec::new()
    }

    /// The addresses that the tenant has chosen for the nodes that Landfall sets up.
    fn chosen_addresses(&self, _region: &RegionSpec) -> Vec<Ipv4Addr> {
        Vec::new()
    }

    /// What else the region's nodes and pods must reach on the tenant's network, such as its gateway.
    fn neighbours(&self, _region: &RegionSpec) -> Vec<Ipv4Addr> {
        Vec::new()
    }

    /// The tenant's networks that the nodes are in, as far as the block says.
    fn networks(&self, _region: &RegionSpec) -> Vec<Ipv4Net> {
        Vec::new()
    }

    /// The fields that only say how Landfall connects. They can be patched on a failed deployment.
    fn access_fields(&self) -> &'static [&'static str] {
        &[]
    }

    /// Returns the block as a create would send it, with `patch` merged in.
    fn patched(
        &self,
        stored: &RegionSpec,
        credentials: &Credentials,
        patch: &Value,
        pointer: &str,
        errors: &mut ValidationErrors,
    ) -> Option<Value>;

    /// Changes the region to fit the draft's settings, or refuses what cannot be changed.
    fn revise(
        &self,
        _region: &mut Region,
        _stored: &RegionSpec,
        _draft: &RegionDraft,
        _errors: &mut ValidationErrors,
        _warnings: &mut Vec<String>,
    ) {
    }

    /// Rejects new credentials that cannot see the region's machines. With those, a deletion would
    /// find nothing and report success.
    fn check_new_access(
        &self,
        _deployment: &Deployment,
        _draft: &RegionDraft,
        _offers: &Offers,
        _errors: &mut ValidationErrors,
    ) {
    }
}

/// A block's part of the OpenAPI document.
pub struct BlockSchemas {
    /// The names of its schemas in a request and in a reply.
    pub request: String,
    pub reply: String,
    /// Describes what a patch of the block does beyond setting fields.
    pub patch_note: &'static str,
    /// Those two schemas, and all that they refer to.
    pub components: Vec<(String, RefOr<Schema>)>,
}

impl BlockSchemas {
    pub fn of<Request: ToSchema, Reply: ToSchema>(patch_note: &'static str) -> Self {
        let (request, reply) = (Request::name().into_owned(), Reply::name().into_owned());
        let mut components = vec![
            (request.clone(), Request::schema()),
            (reply.clone(), Reply::schema()),
        ];
        Request::schemas(&mut components);
        Reply::schemas(&mut components);
        Self {
            request,
            reply,
            patch_note,
            components,
        }
    }
}

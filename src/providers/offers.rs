//! The catalogs and host capacity that were fetched from the providers for one request.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Catalog;
use crate::model::{DeploymentId, ProviderKind, RegionKey};

#[derive(Clone, Default)]
pub struct Offers {
    /// The catalogs are keyed by provider name.
    pub catalogs: BTreeMap<&'static str, Arc<Catalog>>,
    /// The hosts of each region whose machines Landfall places itself.
    pub hosts: BTreeMap<RegionKey, SharedHosts>,
}

/// Hosts on which other deployments may be placing machines too.
#[derive(Clone)]
pub struct SharedHosts {
    pub cluster: ClusterId,
    /// A snapshot of the hosts' capacity, in the provider's own type.
    pub survey: Arc<dyn Any + Send + Sync>,
    /// The machines that other deployments have placed on these hosts, which may not exist yet.
    pub claims: Vec<(DeploymentId, Value)>,
}

/// Tells whether two regions share a cluster, whichever token and member each of them calls.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ClusterId {
    /// The API's scheme, host and port. A server can claim any fingerprint, so another tenant's
    /// region counts only if this is the same too.
    pub origin: String,
    /// The fingerprints of the hosts' certificates.
    pub fingerprints: Vec<String>,
}

impl ClusterId {
    pub fn overlaps(&self, other: &Self) -> bool {
        self.fingerprints
            .iter()
            .any(|it| other.fingerprints.contains(it))
    }
}

impl Offers {
    pub fn catalog(&self, provider: ProviderKind) -> Option<&Catalog> {
        self.catalogs.get(provider.name).map(Arc::as_ref)
    }
}

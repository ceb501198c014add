//! Renders what nodes and clusters are given: user data, boot scripts and manifests.
//!
//! Everything here is a pure function of its inputs. YAML and JSON come from serializers, and
//! values enter a script only as the assignments that [`shell::assignments`] quotes.

mod enrolment;
mod inventory;
mod k3s;
mod kube_vip;
mod manifests;
mod script;
mod shell;
#[cfg(test)]
mod tests;
mod upgrade;
mod user_data;

pub use enrolment::enrolment_command;
pub use inventory::{InventoryFormat, inventory};
pub use manifests::{PlatformSecrets, flux_day_zero, manifests};
pub use script::script;
pub use upgrade::upgrade;
pub use user_data::{NodeIdentity, user_data};

use crate::domain::platform::Platform;
use crate::domain::{
    BucketName, Credentials, Deployment, ErrorCode, Fault, JoinTokens, Location, Region,
    StorageKeys,
};

/// What one region's scripts and manifests are made from.
pub struct Inputs<'a> {
    pub deployment: &'a Deployment,
    pub region: &'a Region,
    pub platform: &'a Platform,
    pub credentials: &'a Credentials,
    pub join: &'a JoinTokens,
    /// The URL of the bucket's service, if the deployment has a bucket.
    pub storage_endpoint: Option<&'a str>,
}

struct Storage<'a> {
    endpoint: &'a str,
    region: &'a Location,
    bucket: &'a BucketName,
    keys: &'a StorageKeys,
}

impl Inputs<'_> {
    fn storage(&self) -> Option<Storage<'_>> {
        let spec = &self.deployment.spec;
        Some(Storage {
            endpoint: self.storage_endpoint?,
            region: spec.object_storage_region.as_ref()?,
            bucket: spec.object_storage_bucket.as_ref()?,
            keys: self.credentials.object_storage.as_ref()?,
        })
    }
}

/// A value that the provider has handed out by the time that a region is open for boot.
fn known<T>(value: Option<T>, what: &str) -> Result<T, Fault> {
    value.ok_or_else(|| Fault::transient(ErrorCode::Internal, format!("{what} is not known yet")))
}

fn unrenderable(cause: impl std::fmt::Display) -> Fault {
    Fault::permanent(ErrorCode::Internal, format!("cannot render: {cause}"))
}

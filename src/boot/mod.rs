//! Renders what machines are given: user data, boot scripts and inventories.
//!
//! Everything here is a pure function of its inputs. YAML and JSON come from serializers, and
//! values enter a script only as the assignments that `shell::assignments` quotes.

mod enrolment;
mod inventory;
mod k3s;
mod kube_vip;
mod restore;
mod script;
mod shell;
mod user_data;

pub use enrolment::enrolment_command;
pub use inventory::{InventoryFormat, InventoryHost, SshLogin, inventory};
pub use k3s::{SNAPSHOT_SECRET, snapshot_settings};
pub use script::{BootProfile, autoscaled_variables, script};
pub use user_data::{NodeIdentity, cloud_config, user_data};

use crate::model::{
    Addons, BucketName, ChartVersion, Credentials, Deployment, ErrorCode, JoinTokens, Location,
    PlatformChart, Region, StepError, StorageKeys,
};
use crate::platform_file::Platform;

/// The inputs from which one region's scripts and manifests are rendered.
pub struct Inputs<'a> {
    pub deployment: &'a Deployment,
    pub region: &'a Region,
    pub platform: &'a Platform,
    pub credentials: &'a Credentials,
    pub join: &'a JoinTokens,
    /// The URL of the bucket's service, if the deployment has a bucket.
    pub storage_endpoint: Option<&'a str>,
}

pub struct Storage<'a> {
    pub endpoint: &'a str,
    pub region: &'a Location,
    pub bucket: &'a BucketName,
    pub keys: &'a StorageKeys,
}

impl Inputs<'_> {
    pub fn addons(&self) -> Addons {
        self.region.addons(&self.deployment.spec)
    }

    /// The version that is recorded for the region, or else the one that will be.
    pub fn version_of(&self, chart: PlatformChart) -> ChartVersion {
        let recorded = self.region.platform_versions.as_ref();
        let recorded = recorded.and_then(|versions| versions.get(chart)).cloned();
        recorded.unwrap_or_else(|| self.platform.offered_version(chart))
    }

    pub fn must_uninstall(&self, chart: PlatformChart) -> bool {
        self.region.must_uninstall(chart, &self.deployment.spec)
    }

    pub fn storage(&self) -> Option<Storage<'_>> {
        let spec = &self.deployment.spec;
        Some(Storage {
            endpoint: self.storage_endpoint?,
            region: spec.object_storage_region.as_ref()?,
            bucket: spec.object_storage_bucket.as_ref()?,
            keys: self.credentials.object_storage.as_ref()?,
        })
    }
}

/// Unwraps a value that the provider assigns before the region's nodes may boot.
pub fn known<T>(value: Option<T>, what: &str) -> Result<T, StepError> {
    value.ok_or_else(|| {
        StepError::transient(ErrorCode::Internal, format!("{what} is not known yet"))
    })
}

pub fn unrenderable(cause: impl std::fmt::Display) -> StepError {
    StepError::permanent(ErrorCode::Internal, format!("cannot render: {cause}"))
}

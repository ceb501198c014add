//! The bucket and the snapshots, as a create or a patch asks for them.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::input::ValidationErrors;
use crate::integrations::object_storage::DEFAULT_REGION;
use crate::model::{
    Backups, Bucket, BucketName, DeploymentId, Fqdn, Location, Schedule, Spec, StorageEndpoint,
};

pub const STORAGE_LOCATIONS: [&str; 3] = ["fsn1", "nbg1", "hel1"];
/// For each control plane. k3s keeps an object in etcd for every snapshot.
const MOST_SNAPSHOTS: usize = 1000;

/// It needs a bucket.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct BackupsRequest {
    /// Default: `0 */12 * * *`. A change replaces the control planes.
    schedule: Option<Schedule>,
    /// Default: 7.
    #[schema(minimum = 1, maximum = 365)]
    keep_days: Option<u16>,
}

/// The fields that say where the bucket is.
#[derive(Clone, Copy)]
pub struct BucketFields<'a> {
    pub endpoint: Option<&'a StorageEndpoint>,
    pub region: Option<&'a Location>,
    pub name: Option<&'a BucketName>,
}

impl BucketFields<'_> {
    pub fn are_set(self) -> bool {
        self.endpoint.is_some() || self.region.is_some() || self.name.is_some()
    }

    /// The region, if it and the name will do.
    pub fn check(self, errors: &mut ValidationErrors) -> Option<Location> {
        let region = storage_region(self.endpoint, self.region);
        let region = errors.check("/objectStorageRegion", region);
        let name = self.name.map_or(Ok(()), BucketName::check_unreserved);
        errors.check("/objectStorageBucket", name).and(region)
    }

    pub fn bucket(self, fqdn: &Fqdn, id: DeploymentId) -> Option<Bucket> {
        let derived = || BucketName::derived(fqdn, &id.short());
        Some(Bucket {
            endpoint: self.endpoint.cloned(),
            region: storage_region(self.endpoint, self.region).ok()?,
            name: self.name.cloned().unwrap_or_else(derived),
        })
    }
}

/// A service of the tenant's choice can have any region, or none.
pub fn storage_region(
    endpoint: Option<&StorageEndpoint>,
    region: Option<&Location>,
) -> Result<Location, String> {
    match (endpoint, region) {
        (Some(_), None) => DEFAULT_REGION.parse(),
        (None, None) => Err("is required".into()),
        (None, Some(region)) if !STORAGE_LOCATIONS.contains(&region.as_str()) => {
            Err(format!("must be one of {}", STORAGE_LOCATIONS.join(", ")))
        }
        (_, Some(region)) => Ok(region.clone()),
    }
}

/// Gives the spec its `new_bucket`, and what the request says of the snapshots.
pub fn apply_to(
    spec: &mut Spec,
    new_bucket: Option<Bucket>,
    request: Option<&BackupsRequest>,
    errors: &mut ValidationErrors,
) {
    if let Some(Bucket {
        endpoint,
        region,
        name,
    }) = new_bucket
    {
        spec.object_storage_endpoint = endpoint;
        spec.object_storage_region = Some(region);
        spec.object_storage_bucket = Some(name);
        spec.backups = Some(Backups::default());
    }
    let Some(request) = request else {
        return;
    };
    if spec.bucket().is_none() {
        return errors.add(
            "/backups",
            "needs a bucket: set objectStorageRegion and the two keys",
        );
    }
    let backups = spec.backups.get_or_insert_default();
    if let Some(schedule) = &request.schedule {
        backups.schedule = schedule.clone();
    }
    let keep_days = request.keep_days.unwrap_or(backups.keep_days);
    backups.keep_days = errors.within("/backups/keepDays", keep_days, 1..=365);
    let kept = backups.snapshots_kept();
    if kept > MOST_SNAPSHOTS {
        let why = format!(
            "would keep {kept} snapshots of each control plane, and the most is {MOST_SNAPSHOTS}"
        );
        errors.add("/backups/keepDays", why);
    }
}

//! The credentials that a request must bring, and their form.

use super::{CreateRequest, RegionDraft};
use crate::domain::input::Faults;
use crate::domain::{BucketName, Credentials, ProviderKind, Secret, StorageKeys};

pub const STORAGE_LOCATIONS: [&str; 3] = ["fsn1", "nbg1", "hel1"];

impl CreateRequest {
    pub fn credentials(&self, regions: &[RegionDraft], faults: &mut Faults) -> Credentials {
        let on_hetzner = |region: &RegionDraft| region.spec.provider == ProviderKind::Hetzner;
        let mut credentials = Credentials::default();
        // With no sound region at all, the default provider is the best guess.
        if regions.is_empty() || regions.iter().any(on_hetzner) {
            credentials.hetzner_token = token("/hetznerToken", &self.hetzner_token, faults);
            faults.require("/sshPublicKey", self.ssh_public_key.as_ref());
        }
        for draft in regions {
            draft.add_credentials(&mut credentials);
            if draft.spec.provider == ProviderKind::Proxmox {
                faults.require("/sshPublicKey", self.ssh_public_key.as_ref());
            }
        }
        if self.wants_bucket() {
            let keys = storage_keys(
                &self.object_storage_access_key,
                &self.object_storage_secret_key,
                faults,
            );
            let pointer = "/objectStorageRegion";
            let location = faults.require(pointer, self.object_storage_region.as_ref());
            let location = location.and_then(|name| faults.check(pointer, storage_location(name)));
            let bucket = self.object_storage_bucket.as_ref();
            let name = bucket.map_or(Ok(()), BucketName::check_unreserved);
            let name = faults.check("/objectStorageBucket", name);
            credentials.object_storage = location.and(name).and(keys);
        }
        credentials
    }

    fn wants_bucket(&self) -> bool {
        self.object_storage_region.is_some()
            || self.object_storage_access_key.is_some()
            || self.object_storage_secret_key.is_some()
            || self.object_storage_bucket.is_some()
    }
}

/// Checks that Object Storage is offered in `location`.
pub fn storage_location(location: &str) -> Result<(), String> {
    let known = STORAGE_LOCATIONS.contains(&location);
    known
        .then_some(())
        .ok_or_else(|| format!("must be one of {}", STORAGE_LOCATIONS.join(", ")))
}

/// A required credential that will travel in an HTTP header.
pub fn token(pointer: &str, given: &Option<Secret>, faults: &mut Faults) -> Option<Secret> {
    let token = faults.require(pointer, given.clone())?;
    let plain = Some(token).filter(Secret::is_token);
    faults.check(
        pointer,
        plain.ok_or("must be at most 512 ASCII characters, with no spaces inside"),
    )
}

/// Each of the two keys needs the other.
pub(super) fn storage_keys(
    access: &Option<Secret>,
    secret: &Option<Secret>,
    faults: &mut Faults,
) -> Option<StorageKeys> {
    let access = token("/objectStorageAccessKey", access, faults);
    let secret = token("/objectStorageSecretKey", secret, faults);
    Some(StorageKeys {
        access_key: access?,
        secret_key: secret?,
    })
}

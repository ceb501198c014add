//! One replica's store and adapters, which the service and the engine both work with.

mod buckets;
mod drift;
mod platform_keys;
mod region_secrets;
mod running_versions;
mod settings;

use std::sync::Arc;

use url::Url;

use crate::integrations::dns::Dns;
use crate::integrations::egress::Egress;
use crate::integrations::object_storage::ObjectStorage;
use crate::model::Pace;
use crate::platform_file::Platform;
use crate::providers::ProviderClients;
use crate::store::{Signals, Store};

pub use platform_keys::PlatformKeys;
pub use running_versions::running_versions;
pub use settings::Settings;

pub struct Backends {
    pub store: Store,
    pub signals: Signals,
    pub providers: ProviderClients,
    pub dns: Arc<dyn Dns>,
    pub storage: ObjectStorage,
    pub egress: Egress,
    pub platform: Platform,
    /// Where nodes call back.
    pub public_url: Url,
    pub pace: Pace,
}

//! One replica's store and adapters, which the service and the engine both work with.

mod platform_keys;
mod region_secrets;
mod settings;

use std::sync::Arc;

use url::Url;

pub use platform_keys::PlatformKeys;
pub use settings::Settings;

use crate::bucket::ObjectStorage;
use crate::dns::Dns;
use crate::domain::{Pace, Platform};
use crate::egress::Egress;
use crate::provider::Providers;
use crate::store::{Signals, Store};

pub struct Backends {
    pub store: Store,
    pub signals: Signals,
    pub providers: Providers,
    pub dns: Arc<dyn Dns>,
    pub storage: ObjectStorage,
    pub egress: Egress,
    pub platform: Platform,
    /// Where nodes call back.
    pub public_url: Url,
    pub pace: Pace,
}

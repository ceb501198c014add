//! The platform file's `[addons.*]` tables.

use serde::Deserialize;

use super::text::WebUrl;
use crate::model::{Addons, Line};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AddonSettings {
    pub storage: Addon,
    pub ingress: Addon,
    pub certificates: Addon,
    pub load_balancers: Addon,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Addon {
    /// Whether a create that does not name the add-on gets it.
    default: bool,
    pub chart_repository: WebUrl,
    pub chart_version: Line,
    pub crds_url: Option<WebUrl>,
}

/// The directories of the certificate authority.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Acme {
    pub url: WebUrl,
    pub staging_url: WebUrl,
}

impl AddonSettings {
    pub fn defaults(&self) -> Addons {
        Addons {
            storage: self.storage.default,
            ingress: self.ingress.default,
            certificates: self.certificates.default,
            load_balancers: self.load_balancers.default,
        }
    }
}

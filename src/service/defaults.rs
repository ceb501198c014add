//! What a create request gets for the fields that it leaves out.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Caller, Result, Service};
use crate::model::{ChartVersion, K3sVersion, Role};
use crate::platform_file::Defaults;

/// What the platform offers now.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Versions {
    /// The default. Any other release of a supported minor version can be asked for.
    k3s_version: K3sVersion,
    #[schema(example = "v1.33")]
    oldest_k3s: Option<String>,
    #[schema(example = "v1.36")]
    newest_k3s: String,
    charts: Vec<OfferedChart>,
}

#[derive(Serialize, ToSchema)]
struct OfferedChart {
    #[schema(example = "cilium")]
    name: String,
    #[schema(example = "1.20.4")]
    version: String,
}

impl Service {
    pub fn request_defaults(&self) -> Defaults {
        self.backends.platform.defaults()
    }

    pub fn versions(&self, caller: &Caller) -> Result<Versions> {
        caller.require(Role::Viewer)?;
        let Defaults {
            k3s_version,
            supported_k3s,
            versions,
            ..
        } = self.request_defaults();
        let offered = |ChartVersion { chart, version, .. }| OfferedChart {
            name: chart.to_string(),
            version,
        };
        Ok(Versions {
            k3s_version,
            oldest_k3s: supported_k3s.oldest.map(|minor| minor.to_string()),
            newest_k3s: supported_k3s.newest.to_string(),
            charts: versions.charts.into_iter().map(offered).collect(),
        })
    }
}

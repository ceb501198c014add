//! Where each chart comes from, and the version that new clusters and upgrades get.

use strum::VariantNames;

use super::Platform;
use super::addons::Addon;
use super::text::WebUrl;
use crate::model::{ChartVersion, Line, PlatformChart, PlatformVersions};

struct Source<'a> {
    repository: &'a WebUrl,
    version: &'a Line,
    crds_url: Option<&'a WebUrl>,
}

impl<'a> From<&'a Addon> for Source<'a> {
    fn from(addon: &'a Addon) -> Self {
        Self {
            repository: &addon.chart_repository,
            version: &addon.chart_version,
            crds_url: addon.crds_url.as_ref(),
        }
    }
}

impl Platform {
    fn source(&self, chart: PlatformChart) -> Source<'_> {
        match chart {
            PlatformChart::Cilium => Source {
                repository: &self.cilium.chart_repository,
                version: &self.cilium.chart_version,
                crds_url: Some(&self.gateway_api.crds_url),
            },
            PlatformChart::Flux => Source {
                repository: &self.flux.chart_repository,
                version: &self.flux.chart_version,
                crds_url: None,
            },
            PlatformChart::Storage => (&self.addons.storage).into(),
            PlatformChart::Ingress => (&self.addons.ingress).into(),
            PlatformChart::Certificates => (&self.addons.certificates).into(),
            PlatformChart::LoadBalancers => (&self.addons.load_balancers).into(),
            PlatformChart::Autoscaler => Source {
                repository: &self.autoscaler.chart_repository,
                version: &self.autoscaler.chart_version,
                crds_url: None,
            },
        }
    }

    pub fn chart_repository(&self, chart: PlatformChart) -> &str {
        self.source(chart).repository
    }

    pub fn offered_version(&self, chart: PlatformChart) -> ChartVersion {
        let source = self.source(chart);
        ChartVersion {
            chart,
            version: source.version.to_string(),
            crds_url: source.crds_url.map(ToString::to_string),
            has_new_crds: false,
        }
    }

    pub fn offered_versions(&self) -> PlatformVersions {
        let all = PlatformChart::VARIANTS.iter().flat_map(|name| name.parse());
        PlatformVersions {
            charts: all.map(|chart| self.offered_version(chart)).collect(),
        }
    }
}

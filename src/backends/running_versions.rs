//! The chart versions of a region that was made before Landfall recorded them.

use crate::integrations::kubernetes::Cluster;
use crate::model::{
    CILIUM_CHART, ChartVersion, FLUX_CHART, PlatformChart, PlatformVersions, StepError,
};

/// Reads them from the cluster's HelmCharts. Which CRDs it began with is not known.
pub async fn running_versions(cluster: &Cluster) -> Result<PlatformVersions, StepError> {
    let mut charts = Vec::new();
    for (chart, name) in [
        (PlatformChart::Cilium, CILIUM_CHART),
        (PlatformChart::Flux, FLUX_CHART),
    ] {
        let version = cluster.chart_version(name).await?;
        charts.extend(version.map(|version| ChartVersion {
            chart,
            version,
            crds_url: None,
            has_new_crds: false,
        }));
    }
    Ok(PlatformVersions { charts })
}

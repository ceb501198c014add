//! The optional parts of the platform, and the versions of its charts that a region runs.

use super::{Capabilities, FLUX_NAMESPACE, states};

/// Which add-ons are on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Addons {
    pub storage: bool,
    pub ingress: bool,
    pub certificates: bool,
    pub load_balancers: bool,
}

impl Addons {
    /// Those that work at a provider with these capabilities.
    pub fn supported_by(self, provider: Capabilities) -> Self {
        Self {
            storage: self.storage && provider.has_volumes,
            load_balancers: self.load_balancers && provider.has_load_balancer,
            ..self
        }
    }

    pub fn charts(self) -> impl Iterator<Item = PlatformChart> {
        let all = [
            (self.storage, PlatformChart::Storage),
            (self.ingress, PlatformChart::Ingress),
            (self.certificates, PlatformChart::Certificates),
            (self.load_balancers, PlatformChart::LoadBalancers),
        ];
        all.into_iter()
            .filter_map(|(is_on, chart)| is_on.then_some(chart))
    }
}

states!(
    /// A Helm chart that Landfall installs. An add-on's is named after what it gives.
    PlatformChart {
        Cilium,
        Flux,
        Storage,
        Ingress,
        Certificates,
        LoadBalancers,
        Autoscaler,
    }
);

impl PlatformChart {
    /// Where its pods run.
    pub fn namespace(self) -> &'static str {
        match self {
            Self::Flux => FLUX_NAMESPACE,
            Self::Ingress => "traefik",
            Self::Certificates => "cert-manager",
            Self::Cilium | Self::Storage | Self::LoadBalancers | Self::Autoscaler => "kube-system",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ChartVersion {
    pub chart: PlatformChart,
    pub version: String,
    /// The CRDs that go with this version, if Helm would not upgrade them.
    pub crds_url: Option<String>,
    /// Whether those differ from the ones that the cluster began with, so that a job must apply them.
    pub has_new_crds: bool,
}

/// A version for each of some charts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlatformVersions {
    pub charts: Vec<ChartVersion>,
}

impl PlatformVersions {
    pub fn get(&self, chart: PlatformChart) -> Option<&ChartVersion> {
        self.charts.iter().find(|it| it.chart == chart)
    }

    /// Gives each of the `wanted` charts that has no version yet the one in `offered`.
    pub fn pin(&mut self, wanted: &[PlatformChart], offered: &Self) {
        for &chart in wanted {
            if self.get(chart).is_none() {
                self.charts.extend(offered.get(chart).cloned());
            }
        }
    }

    pub fn retain(&mut self, wanted: &[PlatformChart]) {
        self.charts.retain(|it| wanted.contains(&it.chart));
    }

    /// The versions that a new cluster beside this one starts with.
    pub fn for_new_cluster(&self, wanted: &[PlatformChart]) -> Self {
        let mut versions = self.clone();
        versions.retain(wanted);
        for chart in &mut versions.charts {
            chart.has_new_crds = false;
        }
        versions
    }

    /// Moves every chart to its version in `offered`, or else changes nothing and says why.
    pub fn upgrade_to(&mut self, offered: &Self) -> Result<(), String> {
        let cilium = PlatformChart::Cilium;
        if let (Some(from), Some(to)) = (self.get(cilium), offered.get(cilium)) {
            check_cilium_step(&from.version, &to.version)?;
        }
        for current in &mut self.charts {
            if let Some(next) = offered.get(current.chart) {
                *current = ChartVersion {
                    has_new_crds: current.has_new_crds || current.crds_url != next.crds_url,
                    ..next.clone()
                };
            }
        }
        Ok(())
    }
}

/// Cilium supports an upgrade, and a rollback, only between neighbouring minor versions.
fn check_cilium_step(from: &str, to: &str) -> Result<(), String> {
    let major_and_minor = |version: &str| {
        let mut numbers = version.trim_start_matches('v').split('.');
        let mut next = || numbers.next()?.parse::<u32>().ok();
        next().zip(next())
    };
    let are_neighbours = major_and_minor(from)
        .zip(major_and_minor(to))
        .is_some_and(|(from, to)| from.0 == to.0 && from.1.abs_diff(to.1) <= 1);
    match are_neighbours || from == to {
        true => Ok(()),
        false => Err(format!(
            "would take Cilium from {from} to {to}, and it can move by one minor version at most; \
             Landfall's operator must offer each version in between first"
        )),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cilium_moves_by_one_minor_version_at_most() {
        for to in ["1.20.4", "1.20.0", "v1.21.7", "1.19.6", "1.21.0-rc.1"] {
            assert_eq!(check_cilium_step("1.20.4", to), Ok(()), "{to}");
        }
        for to in ["1.22.0", "1.18.12", "2.20.0", "~1", "latest"] {
            assert!(check_cilium_step("1.20.4", to).is_err(), "{to}");
        }
        assert_eq!(check_cilium_step("~1", "~1"), Ok(()));
    }
}

//! A deployment: one k3s cluster per region under one domain name.

use std::net::Ipv4Addr;

use chrono::{DateTime, Utc};

use super::{
    Cost, DeploymentId, DomainMode, Failure, Operation, OperationKind, OperationState, Phase,
    Region, RegionKey, RegionStatus, Spec, TenantId, Topology, states,
};

/// The names that point at a deployment's regions, besides the domain itself.
pub const RECORD_LABELS: [&str; 5] = ["*", "console", "api", "gitea", "harbor"];

states!(
    /// Where a deployment stands.
    Status {
        Provisioning,
        Bootstrapping,
        Ready,
        Updating,
        RollingBack,
        RolledBack,
        Failed,
        Deleting,
        Deleted,
    }
);

impl Status {
    /// Nothing is left at the providers, and the deployment holds no name and no quota.
    pub fn is_gone(self) -> bool {
        matches!(self, Self::RolledBack | Self::Deleted)
    }

    pub fn is_going_or_gone(self) -> bool {
        self.is_gone() || matches!(self, Self::RollingBack | Self::Deleting)
    }
}

states!(
    /// Where a deployment's name stands. `external` is a domain of the tenant's own.
    DnsState {
        Reserved,
        Committed,
        Released,
        External,
    }
);

#[derive(Clone, Debug, PartialEq, sqlx::FromRow)]
pub struct Deployment {
    pub id: DeploymentId,
    pub tenant_id: TenantId,
    pub status: Status,
    #[sqlx(json)]
    pub spec: Spec,
    /// Counts changes to the spec.
    pub version: i32,
    /// In the order of `spec.regions`.
    #[sqlx(json)]
    pub regions: Vec<Region>,
    pub dns: DnsState,
    #[sqlx(json)]
    pub cost: Cost,
    #[sqlx(json)]
    pub warnings: Vec<String>,
    /// The latest one.
    #[sqlx(json)]
    pub operation: Operation,
    pub created_at: DateTime<Utc>,
    pub updated_at: DateTime<Utc>,
    /// When nothing was left of it, by deletion or rollback.
    pub ended_at: Option<DateTime<Utc>>,
}

impl Deployment {
    /// One whose create has yet to begin.
    pub fn new(
        id: DeploymentId,
        tenant_id: TenantId,
        spec: Spec,
        regions: Vec<Region>,
        cost: Cost,
        now: DateTime<Utc>,
    ) -> Self {
        Self {
            id,
            tenant_id,
            status: Status::Provisioning,
            dns: match spec.sovereign_domain_mode {
                DomainMode::Pool => DnsState::Reserved,
                DomainMode::Byo => DnsState::External,
            },
            spec,
            version: 1,
            regions,
            cost,
            warnings: Vec::new(),
            operation: Operation::new(OperationKind::Create, Phase::Provision, now),
            created_at: now,
            updated_at: now,
            ended_at: None,
        }
    }

    pub fn region(&self, key: &RegionKey) -> Option<&Region> {
        self.regions.iter().find(|region| region.key == *key)
    }

    pub fn region_mut(&mut self, key: &RegionKey) -> Option<&mut Region> {
        self.regions.iter_mut().find(|region| region.key == *key)
    }

    /// What a region is called in the kubeconfigs that users get.
    pub fn context_name(&self, region: &RegionKey) -> String {
        format!("{}-{region}", self.spec.fqdn.first_label())
    }

    /// Where in the bucket a region's etcd snapshots go.
    pub fn snapshot_folder(&self, region: &RegionKey) -> String {
        format!("{}/{region}", self.id)
    }

    /// During an update, the most that stand at once.
    pub fn node_count(&self) -> usize {
        self.regions.iter().map(Region::peak_nodes).sum()
    }

    /// The names of its DNS records. There are none until there is an address to point at.
    pub fn record_names(&self) -> Vec<String> {
        if self.record_values().is_empty() || self.status.is_gone() {
            return Vec::new();
        }
        let fqdn = &self.spec.fqdn;
        let below = RECORD_LABELS.map(|label| format!("{label}.{fqdn}"));
        std::iter::once(fqdn.to_string()).chain(below).collect()
    }

    /// The regions that its names lead to while all are healthy. A standby must get no traffic.
    pub fn serving_regions(&self) -> Vec<&Region> {
        let regions = self.regions.iter().filter(|it| it.takes_traffic());
        match self.spec.bcp_topology {
            Topology::ActiveActive => regions.collect(),
            Topology::ActiveHotstandby | Topology::SingleRegion => regions.take(1).collect(),
        }
    }

    pub fn record_values(&self) -> Vec<Ipv4Addr> {
        distinct_addresses(self.serving_regions())
    }

    /// What the records can be pointed at when the serving region is down, in the order of failover.
    pub fn standby_addresses(&self) -> Vec<Ipv4Addr> {
        if self.record_names().is_empty() {
            return Vec::new();
        }
        let serving = self.record_values();
        let mut addresses = distinct_addresses(self.regions.iter().filter(|it| it.takes_traffic()));
        addresses.retain(|address| !serving.contains(address));
        addresses
    }

    pub fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// Records why the operation cannot succeed, on the region that it concerns too.
    pub fn blame(&mut self, failure: Failure) {
        if let Some(region) = failure.region.as_ref().and_then(|key| self.region_mut(key)) {
            region.status = RegionStatus::Failed;
        }
        self.operation.error = Some(failure);
    }

    /// Marks that nothing is left, or that the tenant has given up on what is.
    pub fn end(&mut self, status: Status, outcome: OperationState, now: DateTime<Utc>) {
        self.status = status;
        self.ended_at = Some(now);
        self.cost = Cost::nothing(&self.cost.currency);
        self.operation.finish(outcome, now);
        if self.dns != DnsState::External {
            self.dns = DnsState::Released;
        }
    }
}

fn distinct_addresses<'a>(regions: impl IntoIterator<Item = &'a Region>) -> Vec<Ipv4Addr> {
    let mut addresses = Vec::new();
    for region in regions {
        addresses.extend(
            region
                .addresses
                .ingress
                .filter(|ip| !addresses.contains(ip)),
        );
    }
    addresses
}
